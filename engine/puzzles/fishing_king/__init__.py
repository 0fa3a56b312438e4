"""Fishing King, problem 17143."""

from engine.prints.boards import Board, any_phases, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.fishing_king.cases import CASES
from engine.puzzles.fishing_king.events import FishingExplainer
from engine.puzzles.fishing_king.facts import FACTS
from engine.puzzles.fishing_king.mistakes import MISTAKES
from engine.puzzles.fishing_king.rules import Phase, Rules
from engine.puzzles.fishing_king.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(Board("sizes", lambda pool: pool.grid()),),
    phase_words={
        Phase.WALK: "walk|before|낚시왕",
        Phase.CATCH: "catch|fish|잡|낚시",
        Phase.SWIM: "swim|move|이동",
        Phase.EAT: "eat|먹",
    },
    patterns=any_phases(tuple(Phase), quiet=(Phase.WALK, Phase.SWIM)),
)


FISHING_KING = Puzzle(
    slug="fishing-king",
    number=17143,
    names=("Fishing King", "낚시왕"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(FishingExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
