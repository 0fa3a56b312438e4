"""Draws a board of amounts as a heat map. The macros are in templates/_heat.svg."""

import base64
import io
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageColor

from engine.board.cells import Cell
from webapp.drawing.geometry import Window
from webapp.drawing.layers import strips_by_kind

SHADED_UP_TO = 70
"""A larger board is a picture, and is drawn cell by cell only where someone zooms in."""
_MOST_PIXELS = 250
_WEAKEST, _STRONGEST = 0.12, 0.72


class Scale(NamedTuple):
    """The shades of a heat map. They are one colour over the floor, and so suit both themes."""

    colour: str
    levels: tuple[int, ...]
    """The least amount for each shade, from the weakest."""

    def opacity(self, amount: int) -> float:
        shade = bisect_right(self.levels, amount)
        share = (shade - 1) / (len(self.levels) - 1)
        return round(_WEAKEST + share * (_STRONGEST - _WEAKEST), 2) if shade else 0


@dataclass(frozen=True)
class HeatMap:
    rows: Sequence[Sequence[int]]
    scale: Scale

    def amounts(self, area: Window, zeros: bool) -> dict[Cell, int]:
        return {cell: amount for cell, amount in self._items(area) if amount or zeros}

    def shades(self, area: Window) -> list[tuple[float, str]]:
        """Returns the opacity and the path of each shade, even if it is empty."""
        levels = self.scale.levels
        paths = strips_by_kind((at, bisect_right(levels, n)) for at, n in self._items(area) if n)
        opacities = map(self.scale.opacity, levels)
        return [(opacity, paths.get(shade, "")) for shade, opacity in enumerate(opacities, 1)]

    @property
    def cells_a_pixel(self) -> int:
        """The side of the squares of cells that the picture averages."""
        return ceil(max(len(self.rows), len(self.rows[0])) / _MOST_PIXELS)

    def picture(self) -> str:
        """Returns the whole board as the data address of a PNG. Amounts must fit 16 bits."""
        data = b"".join(array("H", row).tobytes() for row in self.rows)
        amounts = Image.frombytes("I", (len(self.rows[0]), len(self.rows)), data, "raw", "I;16N")
        means, shade_of = amounts.reduce(self.cells_a_pixel), _shade_of_each(self.scale.levels)
        # `Image.point` would copy the whole table for each frame, which takes longer.
        pixels = bytes(map(shade_of.__getitem__, array("i", means.tobytes())))
        shades = Image.frombytes("L", means.size, pixels)
        opacities = [0, *map(self.scale.opacity, self.scale.levels)]
        shades.putpalette(ImageColor.getrgb(self.scale.colour) * len(opacities))
        file, alphas = io.BytesIO(), bytes(round(255 * each) for each in opacities)
        shades.save(file, "PNG", bits=4, transparency=alphas, compress_level=1)
        return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"

    def _items(self, area: Window) -> Iterator[tuple[Cell, int]]:
        first, end = area.columns[0], area.columns[-1]
        for row in area.rows:
            for column, amount in enumerate(self.rows[row - 1][first - 1 : end], first):
                yield (row, column), amount


@cache
def _shade_of_each(levels: tuple[int, ...]) -> list[int]:
    return [bisect_right(levels, amount) for amount in range(2**16)]
