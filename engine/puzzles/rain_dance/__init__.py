"""Wizard Shark and Rain Dance, problem 21610."""

from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.rain_dance.cases import CASES
from engine.puzzles.rain_dance.events import RainDanceExplainer
from engine.puzzles.rain_dance.facts import FACTS
from engine.puzzles.rain_dance.mistakes import MISTAKES
from engine.puzzles.rain_dance.rules import Phase, Rules
from engine.puzzles.rain_dance.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(Board("water", lambda sky: sky.water),),
    phase_words={
        Phase.DRIFT: "drift|move|이동",
        Phase.RAIN: "rain|비",
        Phase.CLEAR: "clear|사라|소멸",
        Phase.COPY: "copy|bug|복사",
        Phase.FORM: "form|make|new|생성",
    },
    patterns=any_phases(tuple(Phase), quiet=(Phase.DRIFT, Phase.CLEAR)),
    pieces=lambda sky: (*sky.clouds, *sky.remembered),
)


RAIN_DANCE = Puzzle(
    slug="rain-dance",
    number=21610,
    names=("Rain Dance", "비바라기"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(RainDanceExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
