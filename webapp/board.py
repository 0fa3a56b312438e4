"""The geometry that every board shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from engine.grid import Cell, Direction, Shape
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

    shape: Shape
    lines: Sequence[int]
    """The lines of the input that are now in effect."""
    focus: Cell
    """Where to look on a board that is too large to show whole."""

    has_lead: ClassVar[bool] = True
    """Whether its board marks one piece with `data-followed`, for the camera."""

    @property
    def size(self) -> int:
        """The side of the square field, in whose top left corner the board lies."""
        return max(self.shape)

    @property
    def detailed(self) -> bool:
        """Whether numbers and small signs can be read without a zoom."""
        return self.size <= _WHOLE_UP_TO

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


def ruler(count: int, size: int, base: int) -> list[int]:
    """The numbers beside some rows or columns: all, or as many round ones as stay legible."""
    every = next(gap for gap in (1, 2, 5, 10, 20, 50, 100, size) if size <= 16 * gap)
    return [number for number in range(base, count + base) if number % every == 0]


class Window(NamedTuple):
    """The square part of a board that is shown."""

    top: int
    left: int
    span: int
    rows: range
    columns: range
    """Those of the board that lie within it."""

    def has(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns


def window_on(cell: Cell, shape: Shape) -> Window:
    """It moves in jumps, so that the picture holds still between them."""
    span = max(shape) if max(shape) <= _WHOLE_UP_TO else _WINDOW_SPAN
    rows, columns = (
        range(1, count + 1)[max(min((line - 4) // 6 * 6, count - span), 0) :][:span]
        for line, count in zip(cell, shape, strict=True)
    )
    return Window(rows[0], columns[0], span, rows, columns)
