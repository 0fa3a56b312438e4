"""The geometry that every board shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.grid import Cell, Direction
from webapp.languages import later

CELL = 100
"""The side of a cell, in the units in which pieces are drawn."""

_WHOLE_UP_TO = 16
_WINDOW_SPAN = 12

Point = tuple[int, int]

DIRECTION_NAMES = {
    Direction.UP: later("up"),
    Direction.UP_RIGHT: later("up-right"),
    Direction.RIGHT: later("right"),
    Direction.DOWN_RIGHT: later("down-right"),
    Direction.DOWN: later("down"),
    Direction.DOWN_LEFT: later("down-left"),
    Direction.LEFT: later("left"),
    Direction.UP_LEFT: later("up-left"),
}
# Without the selector, a phone would draw the diagonal ones as emoji.
ARROWS = {
    direction: arrow + "\N{VARIATION SELECTOR-15}"
    for direction, arrow in zip(Direction, "↑↗→↘↓↙←↖", strict=True)
}


@dataclass(frozen=True)
class Scene:
    """One step, ready for a puzzle's templates. Each puzzle adds its own fields."""

    size: int
    lines: Sequence[int]
    """The lines of the input that are now in effect."""
    focus: Cell
    """Where to look on a board that is too large to show whole."""

    @property
    def zoomable(self) -> bool:
        return self.size > 10


def centre(cell: Cell) -> Point:
    row, column = cell
    return column * CELL - CELL // 2, row * CELL - CELL // 2


def towards(point: Point, direction: Direction, distance: int) -> Point:
    return point[0] + direction.columns * distance, point[1] + direction.rows * distance


def points(many: Iterable[Point]) -> str:
    """A list of points as SVG writes it."""
    return " ".join([f"{x},{y}" for x, y in many])


def ruler(size: int, base: int) -> list[int]:
    """The numbers beside the board: all of them, or as many round ones as stay legible."""
    every = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, size) if size <= 16 * gap)
    return [number for number in range(base, size + base) if number % every == 0]


class Window(NamedTuple):
    """The square part of a board that is shown."""

    top: int
    left: int
    span: int


def window_on(cell: Cell, size: int) -> Window:
    """It moves in jumps, so that the picture holds still between them."""
    span = size if size <= _WHOLE_UP_TO else _WINDOW_SPAN
    top, left = (min(max((line - 4) // 6 * 6, 0), size - span) + 1 for line in cell)
    return Window(top, left, span)
