from random import Random

from hypothesis import strategies as st

from tests.kits import Kit
from tests.strategies import as_text, grids


@st.composite
def inputs(draw):
    size = draw(st.integers(2, 7))
    water = draw(grids(size, size, st.integers(0, 3) | st.integers(0, 100)))
    moves = draw(st.lists(st.tuples(st.integers(1, 8), st.integers(1, 50)), min_size=1, max_size=9))
    return as_text([(size, len(moves)), *water, *moves])


def largest():
    random = Random(1)
    water = [[random.randint(0, 100) for _ in range(50)] for _ in range(50)]
    moves = [(random.randint(1, 8), random.randint(1, 50)) for _ in range(100)]
    return as_text([(50, 100), *water, *moves])


KIT = Kit(
    "rain_dance.py",
    {
        "copy-wraps": [("0 <= y < n and 0 <= x < n and water[y][x]", "water[y % n][x % n]")],
        "copy-before-all-rain": [("    for r, c in landed:\n        copy_to", "        copy_to")],
        "bars-old-cells": [("set(landed)", "set(clouds)")],
        "rain-never-forgotten": [("barred = set(landed)", "barred |= set(landed)")],
        "cloud-needs-three": [(">= 2", "> 2")],
        "total-before-last-clouds": [
            ("sum(map(sum, water))", "sum(map(sum, water)) + 2 * len(clouds)")
        ],
    },
    inputs(),
    largest(),
    shown_after=("form",),
)
