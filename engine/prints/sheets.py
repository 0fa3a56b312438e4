"""A board as it was printed, before anything is known of what its values mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from engine.grid import Cell, Shape

Row = tuple[str, ...]
Values = Mapping[Cell, str]
"""The cells that are not empty."""


class Placing(NamedTuple):
    shape: Shape
    origin: int
    """The index or number of the board's first row, and of its first column."""
    transposed: bool
    empty: str


@dataclass
class Sheet:
    """Either the rows of a grid, or the cells that a list names."""

    line: int
    rows: Sequence[Row] = ()
    named: Values = field(default_factory=dict)
    label: str = ""
    """What stands beside it on its own line."""
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    """The nearest lines on either side that belong to no board."""
    is_last: bool = False
    _placed: dict[Placing, Values] = field(default_factory=dict)

    def values(self, placing: Placing) -> Values:
        if placing not in self._placed:
            values = self._in_grid(placing) if self.rows else self._in_list(placing)
            if placing.transposed:
                values = {(column, row): value for (row, column), value in values.items()}
            self._placed[placing] = values
        return self._placed[placing]

    def _in_grid(self, placing: Placing) -> Values:
        (rows, columns), origin, _, empty = placing
        return {
            (row, column): value
            for row, printed in enumerate(self.rows[origin : origin + rows], start=1)
            for column, value in _occupied(printed, origin, columns, empty)
        }

    def _in_list(self, placing: Placing) -> Values:
        shift = 1 - placing.origin
        return {(row + shift, column + shift): value for (row, column), value in self.named.items()}


@lru_cache(maxsize=4096)
def _occupied(row: Row, origin: int, size: int, empty: str) -> list[tuple[int, str]]:
    """Cached, because most rows of a large board are the same from one print to the next."""
    numbered = enumerate(row[origin : origin + size], start=1)
    return [(column, value) for column, value in numbered if value != empty]
