from hypothesis import strategies as st

from tests.support.boards import board
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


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


def crowd(size, lifetime):
    """Returns the most sharks that can last, each going back and forth on two cells of its own."""
    count, half = size**2 // 2, size // 2
    rows = [[0 if c % 2 else half * r + c // 2 + 1 for c in range(size)] for r in range(size)]
    return as_text([(size, count, lifetime), *rows, [1] * count, *[(4, 1, 2, 3)] * 4 * count])


_CHOICE = "r, c, facing = choose(s, *sharks[s])"


def rivals(size):
    return board([f"{size} 2 9"], size, size, 0, "1 1", *["1 2 3 4"] * 8, first=[1, 0, 2])


_SMALL = (
    "3 2 5\n0 0 0\n0 2 0\n1 0 0\n1 3\n1 2 3 4\n4 2 3 1\n3 4 2 1\n4 1 3 2\n3 4 1 2\n1 4 2 "
    "3\n4 2 3 1\n2 1 4 3\n"
)


KIT = Kit(
    inputs=inputs(),
    largest=crowd(20, 1000),
    heaviest={"a crowd": crowd(30, 1_000_000)},
    answers={
        (
            "2 2 3\n1 2\n0 0\n4 4\n1 3 4 2\n3 4 2 1\n1 4 2 3\n1 3 4 2\n3 2 1 4\n2 4 1 3\n3 4 2 "
            "1\n3 2 4 1\n"
        ): "-1",
        (
            "3 3 8\n0 2 0\n3 0 1\n0 0 0\n3 2 2\n2 3 1 4\n2 1 4 3\n1 3 4 2\n2 4 1 3\n1 4 3 2\n2 "
            "4 1 3\n4 2 3 1\n1 2 4 3\n4 1 3 2\n4 3 1 2\n3 4 2 1\n3 2 4 1\n"
        ): "3",
        (
            "4 3 1\n0 2 0 0\n0 0 0 0\n0 0 0 1\n3 0 0 0\n4 2 1\n2 1 3 4\n3 4 2 1\n4 2 1 3\n1 2 "
            "4 3\n4 1 2 3\n2 4 3 1\n2 1 3 4\n1 4 3 2\n1 3 4 2\n4 3 2 1\n2 1 4 3\n2 1 4 3\n"
        ): "7",
        (
            "4 3 5\n1 0 0 0\n0 0 0 0\n3 0 2 0\n0 0 0 0\n2 4 1\n2 4 1 3\n3 2 4 1\n2 4 3 1\n1 3 "
            "2 4\n4 1 2 3\n1 2 4 3\n3 2 1 4\n2 4 1 3\n1 4 3 2\n3 2 4 1\n3 2 4 1\n2 1 3 4\n"
        ): "21",
        (
            "4 2 997\n0 0 0 0\n0 0 0 2\n1 0 0 0\n0 0 0 0\n3 4\n1 3 2 4\n1 2 4 3\n3 2 1 4\n1 3 "
            "2 4\n2 1 3 4\n1 4 2 3\n2 3 1 4\n4 1 2 3\n"
        ): "1000",
    },
    edits={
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
    shown_after=("mark",),
    limits={"board size": Limit(rivals(30), rivals(31), rivals(200))},
    input_problems={
        "2 2 1\n1 0\n0 1\n1 1": "Line 3: Shark 1 is on the board twice",
        "2 2 1\n1 0\n0 0\n1 1": "Line 3: Shark 2 is not on the board",
        "2 3 1\n1 2\n3 0\n1 1 1": "Line 2: Shark 1 starts with no empty cell",
        "2 2 1\n1 0\n0 2\n1 1\n1 2 3 3": "Line 5: A line of preferences must have",
    },
    tabs=[
        (_SMALL, "1", "Shark 1 no scent Shark 2 no scent"),
        (_SMALL, "2", "Shark 1 no scent Shark 2 no scent"),
        (_SMALL, "28", "(2, 2) Shark 1 stays, and shark 2 leaves."),
        (_SMALL, "24", "These disappear now: (2, 2) shark 2’s scent (3, 1) shark 1’s scent"),
        (_SMALL, "5", "Shark 1 (2, 1) lays a new scent Shark 2 (2, 3) lays a new scent"),
        (
            _SMALL,
            "5&tab=cell&row=3&column=1",
            "Unless it is renewed, this scent disappears in second 5.",
        ),
    ],
    frozen_links=[
        FrozenLink(
            (
                "/r/adult-shark/1PYrBDQAwCAL_TMEIVez-q_XiozEiyMXtq2MGbbTWl8O2"
                "49HsLeFxRaZ1b4aBW-JzMHyiBw29b4d7d9?step=18"
            ),
            "6",
            "No two sharks share a cell, so all of them",
        ),
    ],
    frozen_tests="585376ef6405179a",
    frozen_mistakes=(
        "plays-second-1001 stops-before-1000 fades-before-choosing one-at-a-time "
        "scents-leave-too fallback-keeps-heading"
    ),
)
