from hypothesis import strategies as st

from tests.kits import Kit
from tests.strategies import as_text


@st.composite
def inputs(draw):
    size = draw(st.integers(2, 5))
    dark = [(r, c) for r in range(size) for c in range(size) if (r + c) % 2 == 0]
    cells = draw(st.lists(st.sampled_from(dark), min_size=2, max_size=6, unique=True))
    rows = [
        [cells.index((r, c)) + 1 if (r, c) in cells else 0 for c in range(size)]
        for r in range(size)
    ]
    headings = [draw(st.integers(1, 4)) for _ in cells]
    orders = [draw(st.permutations([1, 2, 3, 4])) for _ in range(4 * len(cells))]
    return as_text([(size, len(cells), draw(st.integers(1, 9))), *rows, headings, *orders])


def largest():
    """200 sharks, the most that can last, each going back and forth on two cells of its own."""
    rows = [[0 if c % 2 else 10 * r + c // 2 + 1 for c in range(20)] for r in range(20)]
    return as_text([(20, 200, 1000), *rows, [1] * 200, *[(4, 1, 2, 3)] * 800])


_CHOICE = "r, c, facing = choose(s, *sharks[s])"
KIT = Kit(
    "adult_shark.py",
    {
        "plays-second-1001": [("< 1000", "< 1001")],
        "stops-before-1000": [("< 1000", "< 999")],
        "fades-before-choosing": [
            ("    scents = faded()\n", ""),
            ("second += 1", "second += 1; scents = faded()"),
        ],
        "one-at-a-time": [(_CHOICE, f"{_CHOICE}; scents[r, c] = s, k")],
        "scents-leave-too": [("if left > 1", "if left > 1 and owner in sharks")],
        "fallback-keeps-heading": [("return y, x, way", "return y, x, facing if wanted else way")],
    },
    inputs(),
    largest(),
    shown_after=("mark",),
)
