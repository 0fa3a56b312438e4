"""The state of Fishing King, and the laps that its sharks swim."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from engine.board.cells import Cell, Direction, Shape
from engine.board.grid import Grid


# Slots are quicker to read than a named tuple, and each second reads them for every shark.
@dataclass(frozen=True, slots=True)
class Lap:
    """A round trip along a row or a column, with a place for each step of it."""

    cells: Sequence[Cell]
    headings: Sequence[Direction]
    """The way that a shark faces when it arrives at each place."""
    places: Mapping[tuple[Cell, Direction], int]
    """The place from which a shark goes on, if it is on a cell with a heading."""


@lru_cache(maxsize=512)
def lap_along(shape: Shape, line: int, is_row: bool, turning_steps: int) -> Lap:
    """Returns the lap of a row or a column. `turning_steps` are spent at each of its ends."""
    every, width = shape.cells(), shape.columns
    cells = every[(line - 1) * width : line * width] if is_row else every[line - 1 :: width]
    forth = Direction.RIGHT if is_row else Direction.DOWN
    back, skipped = forth.rotated(180), 1 - turning_steps
    spots = [(at, forth) for at in cells[skipped:]] + [(at, back) for at in cells[::-1][skipped:]]
    places = {spot: place for place, spot in enumerate(spots)}
    # At an edge, a shark that faces inward goes on as one that has yet to turn.
    places.setdefault((cells[0], forth), places[cells[0], back])
    places.setdefault((cells[-1], back), places[cells[-1], forth])
    return Lap([at for at, _ in spots], [way for _, way in spots], places)


@dataclass(frozen=True, slots=True)
class Shark:
    """What never changes about a shark."""

    size: int
    steps: int
    """How many steps it makes in a second."""
    lap: Lap
    speed: int
    first_heading: Direction
    number: int
    """Its place in the input, from 1."""


class Pool(NamedTuple):
    """The state of a run: the sharks, the angler and the catch."""

    shape: Shape
    sharks: Sequence[Shark]
    """Those that are left, from the smallest."""
    places: bytes
    """Where on its lap each of them is."""
    origins: bytes | None = None
    """Where they were before the latest Swim, if there has been one."""
    angler: int = 0
    caught: int = 0

    def cells(self, places: bytes | None = None) -> list[Cell]:
        pairs = zip(self.sharks, self.places if places is None else places, strict=True)
        return [shark.lap.cells[place] for shark, place in pairs]

    def heading(self, index: int) -> Direction:
        shark = self.sharks[index]
        has_swum = self.origins is not None and shark.steps
        return shark.lap.headings[self.places[index]] if has_swum else shark.first_heading

    def sizes(self) -> dict[Cell, int]:
        """Returns the size of the largest shark on each cell that has any."""
        return dict(zip(self.cells(), [shark.size for shark in self.sharks], strict=True))

    def grid(self) -> Grid:
        rows = [[0] * self.shape.columns for _ in range(self.shape.rows)]
        for (row, column), shark in zip(self.cells(), self.sharks, strict=True):
            rows[row - 1][column - 1] = shark.size
        return Grid.of(rows)

    def keeping(self, kept: Sequence[bool]) -> "Pool":
        """Returns the pool with only the sharks that are marked."""
        return self._replace(
            sharks=tuple(compress(self.sharks, kept)),
            places=bytes(compress(self.places, kept)),
            origins=self.origins and bytes(compress(self.origins, kept)),
        )
