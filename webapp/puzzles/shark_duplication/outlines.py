"""Draws many fish as one SVG path, which morphs and exports far faster than an element each."""

import cmath
import math
from collections.abc import Iterable
from functools import cache

from webapp.drawing.geometry import Point

_NOSE = -10
_CURVES = ((8 - 9j, 15 - 1.5j), (2 - 1j, 4.5 - 3j), (-1.5 + 4.5j, 9j), (-2.5 - 2j, -4.5 - 3j))
_BELLY = (-7 + 7.5j, -15 - 1.5j)
"""`_CURVES` and `_BELLY` outline a fish that faces left, starting from its nose.

Each curve is its control point and its end, written as x + yj.
"""
_ABOVE_THE_COUNT = -4.5j


def outlines(fish: Iterable[tuple[Point, int]]) -> str:
    """Returns one SVG path for all the fish, given each one's place and heading number."""
    return "".join(f"M{x} {y}{_outline(heading)}" for (x, y), heading in fish)


@cache
def _outline(heading: int) -> str:
    turn = cmath.rect(1, math.radians(45 * (heading - 1)))
    curves = (_written(point * turn) for curve in (*_CURVES, _BELLY) for point in curve)
    return f"m{_written(_NOSE * turn + _ABOVE_THE_COUNT)}q{' '.join(curves)}z".replace(" -", "-")


def _written(point: complex) -> str:
    return f"{round(point.real, 1) + 0:g} {round(point.imag, 1) + 0:g}"
