"""Robot Vacuum, problem 14503."""

from functools import lru_cache

from engine.board.grid import Grid
from engine.prints.boards import Board, grid_prints
from engine.puzzle import Puzzle
from engine.puzzles.robot_vacuum.cases import CASES
from engine.puzzles.robot_vacuum.events import RobotVacuumExplainer
from engine.puzzles.robot_vacuum.facts import FACTS
from engine.puzzles.robot_vacuum.mistakes import MISTAKES
from engine.puzzles.robot_vacuum.rules import Phase, Rules
from engine.puzzles.robot_vacuum.setup import CLEAN, STEP_LIMIT, read_setup
from engine.simulation.phased import Phased


@lru_cache(maxsize=8)
def _cleaned(floor: Grid) -> Grid:
    return Grid.of((int(value == CLEAN) for value in row) for row in floor.rows)


_PRINTS = grid_prints(
    boards=(
        Board("room", lambda room: room.floor, flags=True),
        Board("cleaned", lambda room: _cleaned(room.floor), flags=True),
    ),
    phase_words={
        Phase.CLEAN: "clean|청소",
        Phase.LOOK: "look|check|탐색|확인",
        Phase.TURN: "turn|rotat|회전",
        Phase.ADVANCE: "advanc|forward|전진",
        Phase.REVERSE: "revers|back|후진",
    },
    # Prints may follow each Clean, each round's cleaning, each round's end, or each Turn.
    patterns=((1,), (2,), (4, 5), (3,)),
    varying=True,
    pieces=lambda room: (room.cell,),
)


ROBOT_VACUUM = Puzzle(
    slug="robot-vacuum",
    number=14503,
    names=("Robot Vacuum", "로봇 청소기"),
    read_setup=read_setup,
    rules=Rules,
    simulator=Phased(RobotVacuumExplainer),
    step_limit=STEP_LIMIT,
    mistakes=MISTAKES,
    cases=CASES,
    facts=FACTS,
    prints=_PRINTS,
    ambiguous_pairs=[
        # A table with east and west exchanged mirrors both the turns and the first heading.
        frozenset({"turns-right", "east-west-exchanged"}),
        # These undo each other, but for a first heading of north or south.
        frozenset({"turns-right", "north-is-down"}),
    ],
    origin=0,
)
