"""The geometry that every board shares."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from engine.board.cells import Cell, Direction, Shape
from webapp.presentation.scene import WHOLE_UP_TO, WINDOW_SPAN

CELL = 100
"""The side of a cell, in the units in which pieces are drawn."""

_AREA_SPAN, _AREA_STRIDE = 32, 4

Point = tuple[int, int]


def centre(cell: Cell) -> Point:
    row, column = cell
    return column * CELL - CELL // 2, row * CELL - CELL // 2


def towards(point: Point, direction: Direction, distance: int) -> Point:
    return point[0] + direction.columns * distance, point[1] + direction.rows * distance


def points(many: Iterable[Point]) -> str:
    """Formats points as SVG's `points` attribute expects them."""
    return " ".join([f"{x},{y}" for x, y in many])


def ruler(count: int, size: int, base: int) -> list[int]:
    """Returns the numbers to show beside rows or columns: all, or as many round ones as fit."""
    every = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, size) if size <= 16 * gap)
    return [number for number in range(base, count + base) if number % every == 0]


class Window(NamedTuple):
    """The square part of a board that is shown."""

    top: int
    left: int
    span: int
    rows: range
    columns: range
    """`rows` and `columns` are the board's rows and columns that lie within the window."""

    def has(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns

    def cells(self) -> Iterable[Cell]:
        return product(self.rows, self.columns)


def window_on(cell: Cell, shape: Shape) -> Window:
    """Returns the part of the board to show around a cell.

    The window moves in jumps, so that the picture holds still between them.
    """
    span = max(shape) if max(shape) <= WHOLE_UP_TO else WINDOW_SPAN
    rows, columns = (
        range(1, count + 1)[max(min((line - 4) // 6 * 6, count - span), 0) :][:span]
        for line, count in zip(cell, shape, strict=True)
    )
    return Window(rows[0], columns[0], span, rows, columns)


def area_around(cell: Cell, shape: Shape, whole_up_to: int) -> Window:
    """Returns the whole board or, if it is too large to send, the part of it around a cell.

    The part holds all that the player shows when it is zoomed in on that cell.
    """
    span = max(shape) if max(shape) <= whole_up_to else _AREA_SPAN
    rows, columns = (
        range(1, count + 1)[max(min(start, count - span), 0) :][:span]
        for line, count in zip(cell, shape, strict=True)
        for start in [(line + 1 - span // 2) // _AREA_STRIDE * _AREA_STRIDE]
    )
    return Window(rows[0], columns[0], span, rows, columns)
