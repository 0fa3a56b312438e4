"""The vocabulary that every puzzle shares: cells and directions."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from itertools import product

Cell = tuple[int, int]
"""(row, column), counted from 1 at the top left."""


class Direction(Enum):
    """The eight ways to a neighbouring cell, clockwise."""

    UP = (-1, 0)
    UP_RIGHT = (-1, 1)
    RIGHT = (0, 1)
    DOWN_RIGHT = (1, 1)
    DOWN = (1, 0)
    DOWN_LEFT = (1, -1)
    LEFT = (0, -1)
    UP_LEFT = (-1, -1)

    def __init__(self, rows: int, columns: int) -> None:
        self.rows = rows
        self.columns = columns

    # Enum hashes its name in Python, which is slow for a key in the innermost loops.
    __hash__ = object.__hash__

    @property
    def degrees(self) -> int:
        """The angle clockwise from up."""
        return 45 * _CLOCKWISE.index(self)

    def rotated(self, degrees: int) -> Direction:
        """The direction after turning clockwise; a negative angle turns counter-clockwise."""
        return _CLOCKWISE[(self.degrees + degrees) // 45 % 8]


_CLOCKWISE = tuple(Direction)


def neighbour(cell: Cell, direction: Direction) -> Cell:
    """The next cell in a direction, on the board or not."""
    return cell[0] + direction.rows, cell[1] + direction.columns


def on_board(cell: Cell, size: int) -> bool:
    return 1 <= cell[0] <= size and 1 <= cell[1] <= size


def all_cells(size: int) -> list[Cell]:
    """In reading order."""
    return list(product(range(1, size + 1), range(1, size + 1)))


def rows_of(values: Mapping[Cell, int], size: int) -> list[list[int]]:
    """A square board with 0 wherever there is no value."""
    lines = range(1, size + 1)
    return [[values.get((row, column), 0) for column in lines] for row in lines]
