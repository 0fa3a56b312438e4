"""Wizard Shark and the Firestorm, problem 20058."""

from engine.prints.boards import Board, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.firestorm.cases import CASES
from engine.puzzles.firestorm.events import FirestormExplainer
from engine.puzzles.firestorm.facts import FACTS
from engine.puzzles.firestorm.mistakes import MISTAKES
from engine.puzzles.firestorm.rules import Phase, Rules
from engine.puzzles.firestorm.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(Board("ice", lambda glacier: glacier.ice),),
    phase_words={
        Phase.ROTATE: "rotat|turn|회전",
        Phase.MELT: "melt|녹|감소",
        Phase.MEASURE: "measure|final|덩어리",
    },
    patterns=((2,), (1, 2), (1,), (2, 3), (3,)),
    varying=True,
)


FIRESTORM = Puzzle(
    slug="firestorm",
    number=20058,
    names=("Firestorm", "파이어스톰"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(FirestormExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
    answer_lines=2,
)
