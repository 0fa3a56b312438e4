"""The state of Adult Shark, and the words that its rules use."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.grid import Cell, neighbour
from engine.puzzles.adult_shark.setup import Setup, Shark
from engine.values import Grid


class Phase(StrEnum):
    CHOOSE = "choose"
    MOVE = "move"
    EVICT = "evict"
    FADE = "fade"
    MARK = "mark"


class Moves(dict[Shark, Sequence[Shark]]):
    """For a shark, what each move within the grid would make of it, the most preferred first.

    Remembered, because sharks go back and forth over the same few cells for up to 1,000 seconds.
    """

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def __missing__(self, shark: Shark) -> Sequence[Shark]:
        ways, shape = self._setup.preference(shark), self._setup.shape
        moved = (Shark(shark.number, neighbour(shark.cell, way), way) for way in ways)
        self[shark] = moves = [each for each in moved if shape.has(each.cell)]
        return moves


class Sea(NamedTuple):
    lifetime: int
    moves: Moves
    sharks: Sequence[Shark]
    """In order of number."""
    owners: Mapping[Cell, int]
    """Whose scent each scented cell has."""
    ends: Grid
    """After how many Fades in all each scent is gone. So a Fade need not touch every timer."""
    fades: int = 0
    second: int = 0
    chosen: Sequence[Shark] = ()
    """What Move will make of each shark."""

    def timer(self, cell: Cell) -> int:
        return self.ends[cell] - self.fades if cell in self.owners else 0

    def timers(self) -> dict[Cell, int]:
        return {cell: self.ends[cell] - self.fades for cell in self.owners}

    def shark_grid(self) -> Grid:
        """Where several share a cell, the one that will stay."""
        numbers = {shark.cell: shark.number for shark in reversed(self.sharks)}
        return Grid.filled(self.ends.shape).changed(numbers)
