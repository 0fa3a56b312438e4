"""Shark Elementary School, problem 21608."""

from engine.prints.boards import Board, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.shark_school.cases import CASES
from engine.puzzles.shark_school.events import SchoolExplainer
from engine.puzzles.shark_school.facts import FACTS
from engine.puzzles.shark_school.mistakes import MISTAKES
from engine.puzzles.shark_school.rules import Phase, Rules
from engine.puzzles.shark_school.setup import STEP_LIMIT, read_setup
from engine.simulation.phased import Phased

_PRINTS = grid_prints(
    boards=(Board("seats", lambda room: room.seats),),
    phase_words={
        Phase.COUNT: "count|before|탐색",
        Phase.CHOOSE: "choose|선택",
        Phase.SIT: "sit|seat|배치|착석",
        Phase.SCORE: "score|만족",
    },
    patterns=((3,), (3, 4), (4,), (1,)),
    varying=True,
)


SHARK_SCHOOL = Puzzle(
    slug="shark-school",
    number=21608,
    names=("Shark Elementary School", "Shark School", "상어 초등학교"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(SchoolExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
)
