"""A board with a number on every cell."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, compress

from engine.board.cells import Cell, Shape

_CHANGES_TO_SHARE = 3
"""With more changes than this for each row, few rows would be left to share."""


@dataclass(frozen=True, slots=True)
class Grid:
    """An immutable board of numbers.

    A changed copy shares its unchanged rows with the original, so a timeline can keep every copy.
    """

    rows: tuple[tuple[int, ...], ...]

    @classmethod
    def of(cls, rows: Iterable[Iterable[int]]) -> Grid:
        return cls(tuple(map(tuple, rows)))

    @classmethod
    def filled(cls, shape: Shape, value: int = 0) -> Grid:
        return cls(((value,) * shape.columns,) * shape.rows)

    @classmethod
    def from_cells(cls, shape: Shape, value_of: Callable[[Cell], int]) -> Grid:
        """Returns a grid with a value for each cell, which is asked for in reading order."""
        columns = range(1, shape.columns + 1)
        return cls.of((value_of((row, at)) for at in columns) for row in range(1, shape.rows + 1))

    @property
    def shape(self) -> Shape:
        return Shape(len(self.rows), len(self.rows[0]))

    @property
    def total(self) -> int:
        return sum(map(sum, self.rows))

    def __getitem__(self, cell: Cell) -> int:
        """Returns the value of a cell, which must be on the board."""
        return self.rows[cell[0] - 1][cell[1] - 1]

    def count(self, value: int) -> int:
        return sum(row.count(value) for row in self.rows)

    def items(self) -> Iterator[tuple[Cell, int]]:
        """Yields each cell with its value, in reading order."""
        return zip(self.shape.cells(), chain.from_iterable(self.rows), strict=True)

    def where(self, value: int) -> list[Cell]:
        """Returns the cells that hold a value, in reading order."""
        return list(compress(self.shape.cells(), map(value.__eq__, chain.from_iterable(self.rows))))

    def occupied(self) -> dict[Cell, int]:
        """Returns the cells that are not 0, with their values."""
        return {cell: value for cell, value in self.items() if value}

    def changed(self, values: Mapping[Cell, int]) -> Grid:
        """Returns a copy in which some cells have new values."""
        if len(values) > _CHANGES_TO_SHARE * len(self.rows):
            lines = list(map(list, self.rows))
            for (row, column), value in values.items():
                lines[row - 1][column - 1] = value
            return Grid.of(lines)
        rows, edited = list(self.rows), dict[int, list[int]]()
        for (row, column), value in values.items():
            if row not in edited:
                edited[row] = list(rows[row - 1])
            edited[row][column - 1] = value
        for row, line in edited.items():
            rows[row - 1] = tuple(line)
        return Grid(tuple(rows))

    def plus(self, gains: Mapping[Cell, int]) -> Grid:
        """Returns a copy in which some cells have an amount added."""
        if len(gains) <= _CHANGES_TO_SHARE * len(self.rows):
            return self.changed({cell: self[cell] + gain for cell, gain in gains.items()})
        rows = list(map(list, self.rows))
        for (row, column), gain in gains.items():
            rows[row - 1][column - 1] += gain
        return Grid.of(rows)

    def without(self, row: int | None, column: int | None) -> Grid:
        """Returns a copy without a row, a column or both. What lies beyond moves up or left."""
        return Grid.of(
            (value for at, value in enumerate(line, 1) if at != column)
            for at, line in enumerate(self.rows, 1)
            if at != row
        )


def moved_up(cell: Cell, row: int | None, column: int | None) -> Cell:
    """Returns where a cell ends up after `Grid.without` removes this row and column."""
    return cell[0] - (0 < (row or 0) < cell[0]), cell[1] - (0 < (column or 0) < cell[1])
