"""The vocabulary that every puzzle shares: cells and directions."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

Cell = tuple[int, int]
"""A position as (row, column), counted from 1 at the top left."""


class Direction(Enum):
    """The eight directions to a neighbouring cell, in clockwise order."""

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
        """The angle in degrees, measured clockwise from up."""
        return 45 * _CLOCKWISE.index(self)

    def rotated(self, degrees: int) -> Direction:
        """Returns this direction turned clockwise, or counter-clockwise by a negative angle."""
        return _CLOCKWISE[(self.degrees + degrees) // 45 % 8]


_CLOCKWISE = tuple(Direction)
SIDES = (Direction.UP, Direction.LEFT, Direction.RIGHT, Direction.DOWN)
"""The directions to a cell's four sides. Like `CORNERS`, they are in reading order."""
CORNERS = (Direction.UP_LEFT, Direction.UP_RIGHT, Direction.DOWN_LEFT, Direction.DOWN_RIGHT)

BY_STEP: Mapping[tuple[int, ...], Direction] = {(way.rows, way.columns): way for way in Direction}

FOUR_NUMBERED = {1: Direction.UP, 2: Direction.DOWN, 3: Direction.LEFT, 4: Direction.RIGHT}
EIGHT_NUMBERED = {number: Direction.LEFT.rotated(45 * (number - 1)) for number in range(1, 9)}
"""The two ways that inputs number directions. Of the eight, 1 is left and they run clockwise."""


class Shape(NamedTuple):
    """The size of a board."""

    rows: int
    columns: int

    @classmethod
    def square(cls, size: int) -> Shape:
        return cls(size, size)

    def has(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.columns

    def corners(self) -> Sequence[Cell]:
        return list(product((1, self.rows), (1, self.columns)))

    def cells(self) -> Sequence[Cell]:
        """Returns the cells in reading order."""
        return _cells(self)


@lru_cache(maxsize=16)
def _cells(shape: Shape) -> Sequence[Cell]:
    return tuple(product(range(1, shape.rows + 1), range(1, shape.columns + 1)))


def neighbour(cell: Cell, direction: Direction) -> Cell:
    """Returns the next cell in a direction, which may be off the board."""
    return cell[0] + direction.rows, cell[1] + direction.columns


def on_board(cell: Cell, size: int) -> bool:
    return 1 <= cell[0] <= size and 1 <= cell[1] <= size


def wrapped(cells: Iterable[Cell], way: Direction, distance: int, size: int) -> list[Cell]:
    """Returns where cells land after a move on a square board whose opposite edges are joined."""
    down, across = way.rows * distance - 1, way.columns * distance - 1
    every = Shape.square(size).cells()
    # Reuse the shape's own tuples, or a long run would keep a million equal ones.
    return [every[(row + down) % size * size + (column + across) % size] for row, column in cells]


def rows_of(values: Mapping[Cell, int], size: int) -> list[list[int]]:
    """Returns the rows of a square board, with 0 wherever a cell has no value."""
    lines = range(1, size + 1)
    return [[values.get((row, column), 0) for column in lines] for row in lines]


@lru_cache(maxsize=12)
def neighbours_on(shape: Shape) -> Mapping[Cell, Sequence[Cell]]:
    """Returns the cells that share a side with each cell of a board, in reading order."""
    beside = {cell: [neighbour(cell, side) for side in SIDES] for cell in shape.cells()}
    return {cell: tuple(filter(shape.has, others)) for cell, others in beside.items()}
