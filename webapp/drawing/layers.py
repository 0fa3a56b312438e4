"""Packs each layer of a board into one SVG element, so a frame needs no element for each cell.

The macros in templates/_layers.svg draw the layers.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from engine.board.cells import Cell, Direction, Shape
from webapp.drawing.geometry import CELL, Window, centre, towards

Kind = TypeVar("Kind")

_DIGIT_EMS = 0.6
_LABELS_A_TEXT = 256
"""The time that resvg takes for one text grows with the square of its length."""


def strips(cells: Iterable[Cell]) -> str:
    """Returns an SVG path whose stroke covers the cells, measured in cells.

    Neighbours in a row share one strip.
    """
    parts = ["M0-.5"]
    pen_row = pen_column = length = 0
    for row, column in sorted(cells):
        if row != pen_row or column != pen_column + 1:
            parts.append(f"h{length}m{column - 1 - pen_column} {row - pen_row}")
            length = 0
        pen_row, pen_column, length = row, column, length + 1
    return f"{''.join(parts)}h{length}" if length else ""


def strips_by_kind(kinds: Iterable[tuple[Cell, Kind]]) -> dict[Kind, str]:
    cells: dict[Kind, list[Cell]] = {}
    for cell, kind in kinds:
        cells.setdefault(kind, []).append(cell)
    return {kind: strips(each) for kind, each in cells.items()}


def outlines(groups: Iterable[Iterable[Cell]]) -> str:
    """Returns an SVG path along the outer edges of each group of cells, measured in cells."""
    across: set[Cell] = set()
    down: set[Cell] = set()
    for group in map(set, groups):
        across |= group ^ {(row + 1, column) for row, column in group}
        down |= group ^ {(row, column + 1) for row, column in group}
    return "".join(
        [
            *(f"M{column - 1} {row - 1}h1" for row, column in sorted(across)),
            *(f"M{column - 1} {row - 1}v1" for row, column in sorted(down)),
        ]
    )


class Glyphs(NamedTuple):
    """The labels of many cells as one SVG text, with a position for each character."""

    text: str
    xs: str
    ys: str


def fitted_size(labels: Mapping[Cell, object], size: int, room: int) -> int:
    """Returns the largest font size, up to `size`, at which the longest label fits in `room`."""
    longest = max(map(len, map(str, labels.values())), default=1)
    return min(size, int(room / (_DIGIT_EMS * longest)))


def glyphs(
    labels: Mapping[Cell, object], size: int, window: Window | None, rows: range | None
) -> list[Glyphs]:
    """Lays out the labels that are in view, in as few texts as will draw quickly."""
    shown = [each for each in labels.items() if window is None or window.has(each[0])]
    shown = [each for each in shown if each[0][0] in rows] if rows else shown
    starts = range(0, len(shown), _LABELS_A_TEXT)
    return [_glyphs(shown[at : at + _LABELS_A_TEXT], size) for at in starts]


def _glyphs(labels: Iterable[tuple[Cell, object]], size: int) -> Glyphs:
    texts, xs, ys = [], [], []
    advance = _DIGIT_EMS * size
    for cell, label in labels:
        text, (x, y) = str(label), centre(cell)
        texts.append(text)
        xs += [str(round(x + advance * (at - (len(text) - 1) / 2))) for at in range(len(text))]
        ys += [str(y)] * len(text)
    return Glyphs("".join(texts), " ".join(xs), " ".join(ys))


def packed(labels: Mapping[Cell, object], area: Shape | Window) -> str:
    """Joins every cell's label with commas, in reading order, for static/js/player/labels.js."""
    return ",".join([str(labels.get(cell, "")) for cell in area.cells()]) if labels else ""


def wrapped_route(start: Cell, move: tuple[Direction, int], size: int) -> str:
    """Returns the SVG path of a move that may leave at one edge and return at the opposite one."""
    way, distance = move
    side, point = size * CELL, centre(start)
    parts = [f"M{point[0]} {point[1]}"]
    for _ in range(min(distance % size or size, distance)):
        edge, ahead = towards(point, way, CELL // 2), towards(point, way, CELL)
        point = ahead[0] % side, ahead[1] % side
        if point != ahead:
            entry = towards(point, way, -CELL // 2)
            parts.append(f"L{edge[0]} {edge[1]}M{entry[0]} {entry[1]}")
    return "".join([*parts, f"L{point[0]} {point[1]}"])
