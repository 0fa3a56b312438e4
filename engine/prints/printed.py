"""A board as it was printed, before anything is known of what its values mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.board.cells import Cell, Shape

Row = tuple[str, ...]
Values = Mapping[Cell, str]
"""The printed value of each cell that is not empty."""


class Orientation(NamedTuple):
    """How printed rows or coordinates map on to the puzzle's board."""

    shape: Shape
    origin: int
    """The index or number of the board's first row, and of its first column."""
    transposed: bool
    empty: str
    """The value that is printed for an empty cell."""


@dataclass
class PrintedBoard:
    """One board in a program's output: the rows of a grid, or the cells that a list names."""

    line: int
    rows: Sequence[Row] = ()
    named: Values = field(default_factory=dict)
    label: str = ""
    """The text beside the board on its own line."""
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    """`before` and `after` hold the nearest lines on either side that belong to no board."""
    is_last: bool = False
    _placed: dict[Orientation, Values] = field(default_factory=dict)

    def values(self, orientation: Orientation) -> Values:
        """Returns the values of the cells that are not empty, under an orientation."""
        if orientation not in self._placed:
            values = self._in_grid(orientation) if self.rows else self._in_list(orientation)
            if orientation.transposed:
                values = {(column, row): value for (row, column), value in values.items()}
            self._placed[orientation] = values
        return self._placed[orientation]

    def _in_grid(self, orientation: Orientation) -> Values:
        (rows, columns), origin, _, empty = orientation
        return {
            (row, column): value
            for row, printed in enumerate(self.rows[origin : origin + rows], start=1)
            for column, value in _occupied(printed, origin, columns, empty)
        }

    def _in_list(self, orientation: Orientation) -> Values:
        shift = 1 - orientation.origin
        return {(row + shift, column + shift): value for (row, column), value in self.named.items()}


@lru_cache(maxsize=1024)
def _occupied(row: Row, origin: int, size: int, empty: str) -> list[tuple[int, str]]:
    """Returns the column and value of each cell in a row that is not empty.

    It is cached, because most rows of a large board are the same from one print to the next.
    """
    numbered = enumerate(row[origin : origin + size], start=1)
    return [(column, value) for column, value in numbered if value != empty]
