"""Printed boards of Robot Vacuum."""

from functools import lru_cache

from engine.prints.boards import Board, grid_prints
from engine.puzzles.robot_vacuum.rules import Phase
from engine.puzzles.robot_vacuum.setup import CLEAN
from engine.values import Grid


@lru_cache(maxsize=8)
def _cleaned(floor: Grid) -> Grid:
    return Grid.of((int(value == CLEAN) for value in row) for row in floor.rows)


PRINTS = grid_prints(
    shape=lambda setup: setup.room.shape,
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
    # After each Clean; in each round, after cleaning or at its end; after each Turn.
    patterns=((1,), (2,), (4, 5), (3,)),
    varying=True,
)
