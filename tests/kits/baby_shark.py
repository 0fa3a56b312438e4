from random import Random

from hypothesis import strategies as st

from tests.kits import Kit
from tests.strategies import as_text, grids


@st.composite
def inputs(draw):
    size = draw(st.integers(2, 8))
    rows = draw(grids(size, size, st.sampled_from([1, 1, 0, 0, 2, 2, 3, 4, 5, 6])))
    rows[draw(st.integers(0, size - 1))][draw(st.integers(0, size - 1))] = 9
    return as_text([[size], *rows])


def largest():
    """Every cell has a fish, and all get eaten."""
    random = Random(1)
    rows = [random.choices([1, 1, 1, 2, 2, 3, 4, 5, 6], k=20) for _ in range(20)]
    rows[9][8:11] = 1, 9, 1
    return as_text([[20], *rows])


KIT = Kit(
    "baby_shark.py",
    {
        "first-found-wins": [("min(found)", "found[0]")],
        "nine-stays": [("\nsea[r][c] = 0", "")],
        "through-larger-fish": [(" and sea[to[0]][to[1]] <= size", "")],
        "grows-by-fish-size": [("if meals == size", "if True"), ("size + 1, 0", "size + eaten, 0")],
        "equal-fish-blocks": [("<= size", "< size")],
        "meals-not-reset": [("size + 1, 0", "size + 1, meals")],
    },
    inputs(),
    largest(),
    shown_after=("eat",),
)
