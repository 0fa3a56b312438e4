"""The state of Wizard Shark and the Tornado."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from engine.board.cells import Cell, Direction, Shape


@dataclass(slots=True)
class Desert:
    """The sand and the tornado."""

    size: int
    sand: "array[int]"
    """The sand on each cell, in reading order.

    A cell never comes to hold ten times the most that any began with, so 16 bits are enough.
    """
    row: int
    column: int
    way: Direction = Direction.UP
    """The direction of the latest move. The first leg turns from this one."""
    offsets: Sequence[int] = ()
    """How far along `sand` each part lands on this leg."""
    legs: int = 0
    left: int = 0
    """The moves that are left of this leg."""
    lifted: int = 0
    parts: Sequence[int] = ()
    """The nine shares of the sand that was last lifted, and its remainder."""
    outside: int = 0

    @property
    def cell(self) -> Cell:
        return self.row, self.column

    @property
    def shape(self) -> Shape:
        return Shape.square(self.size)

    def copy(self) -> Self:
        return replace(self, sand=self.sand[:])

    def __getitem__(self, cell: Cell) -> int:
        return self.sand[(cell[0] - 1) * self.size + cell[1] - 1]

    def rows(self) -> Sequence[Sequence[int]]:
        return [self.sand[at : at + self.size] for at in range(0, len(self.sand), self.size)]
