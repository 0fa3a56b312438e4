"""Keeps SVG patterns lined up with the cells.

resvg rounds a pattern's tile to whole pixels, so across a board the pattern would drift.
"""

import re
from itertools import product

from webapp.drawing.geometry import CELL

_PATTERN = re.compile(r'<pattern id="([\w-]+)" width="([0-9]+)"[^>]*>(.*?)</pattern>', re.DOTALL)
_MOST_REPEATS = 10
_UNNOTICED_PIXELS = 1.0


def without_drift(picture: str, cell_pixels: float, size: int) -> str:
    """Widens each tile to as many copies of itself as come nearest to a whole number of pixels."""

    def widened(found: re.Match[str]) -> str:
        name, width, content = found[1], int(found[2]), found[3]
        # A layer's tile is one unit wide, and is drawn around its centre.
        side, corner = (CELL, -CELL // 2) if width == 1 else (width, 0)
        count = _repeats(cell_pixels * side / CELL, size * CELL / side)
        places = product(range(0, count * side, side), repeat=2)
        copies = "".join(f'<use href="#{name}-once" x="{x}" y="{y}"/>' for x, y in places)
        return (
            f'<g id="{name}-once">{content}</g>'
            f'<pattern id="{name}" width="{count * width}" height="{count * width}" '
            f'viewBox="{corner} {corner} {count * side} {count * side}" '
            f'patternUnits="userSpaceOnUse">{copies}</pattern>'
        )

    return _PATTERN.sub(
        lambda found: widened(found) if f"url(#{found[1]})" in picture else "", picture
    )


def _repeats(tile_pixels: float, tiles: float) -> int:
    """Returns the fewest copies of a tile that hide the drift, or come closest to hiding it."""

    def drift(count: int) -> float:
        error = abs(count * tile_pixels - round(count * tile_pixels))
        return max(error * (tiles // count), _UNNOTICED_PIXELS)

    return min(range(1, _MOST_REPEATS + 1), key=drift)
