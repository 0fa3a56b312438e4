"""Baby Shark, problem 16236."""

from engine.prints.boards import Board, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.baby_shark.cases import CASES
from engine.puzzles.baby_shark.events import BabySharkExplainer
from engine.puzzles.baby_shark.facts import FACTS
from engine.puzzles.baby_shark.mistakes import MISTAKES
from engine.puzzles.baby_shark.rules import Phase, Rules
from engine.puzzles.baby_shark.setup import SHARK, STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(
        Board("fish-and-shark", lambda tank: tank.fish.changed({tank.shark: SHARK})),
        Board("fish", lambda tank: tank.fish),
    ),
    phase_words={
        Phase.SEARCH: "search|bfs|탐색",
        Phase.CHOOSE: "choos|target|선택",
        Phase.SWIM: "swim|move|이동",
        Phase.EAT: "eat|ate|먹",
        Phase.GROW: "grow|성장",
    },
    # A program may print after each meal, before each search, or on reaching the fish.
    patterns=((4,), (1,), (3,)),
    varying=True,
    pieces=lambda tank: (tank.shark,),
)


BABY_SHARK = Puzzle(
    slug="baby-shark",
    number=16236,
    names=("Baby Shark", "아기 상어"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(BabySharkExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
