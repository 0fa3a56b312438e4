from random import Random

from hypothesis import strategies as st

from tests.support.boards import board
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


@st.composite
def inputs(draw):
    size, most = draw(st.sampled_from([3, 5, 7, 9])), draw(st.sampled_from([9, 99, 1000]))
    return _desert(Random(draw(st.integers(0, 10**6))), size, most)


def _desert(random, size, most):
    sand = [random.choices(range(most + 1), k=size) for _ in range(size)]
    sand[size // 2][size // 2] = 0
    return as_text([[size], *sand])


def largest():
    return _desert(Random(1), 499, 1000)


_SMALL = "3\n0 20 0\n99 0 0\n0 150 7\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "3\n0 0 0\n0 0 0\n0 0 0\n": "0",
        "3\n1 1 0\n6 0 6\n4 9 2\n": "29",
        "3\n19 9 999\n299 0 999\n299 9 49\n": "2503",
        "3\n19 999 19\n299 0 49\n49 19 99\n": "1287",
    },
    edits={
        "remainder-is-55-percent": [("c + dc, left)", "c + dc, lifted * 55 // 100)")],
        "rounds-to-nearest": [("lifted * percent // 100", "(lifted * percent + 50) // 100")],
        "shares-of-what-is-left": [("lifted * percent", "left * percent")],
        "remainder-outside-is-lost": [
            ("c + dc, left)", "c + dc, left * (0 <= r + dr < n and 0 <= c + dc < n))")
        ],
        "last-cell-not-scattered": [("    scatter()\n", "    if r or c:\n        scatter()\n")],
        "vertical-pattern-reversed": [("r + ahead * dr", "r - ahead * dr")],
    },
    shown_after=("move",),
    limits={"size": Limit(*(board([size], size, size, 0) for size in (499, 501, 801)))},
    heaviest={"random": largest()},
    input_problems={
        board([4], 4, 4, 0): "Line 1: N is 4, but it must be odd",
        board([3], 3, 3, 5): "Line 3: The centre holds 5 instead of 0.",
    },
    tabs=[
        (_SMALL, "1", "(2, -1) 99 × 5% → 4 off the board"),
        (_SMALL, "1", "(2, 0) α = 99 − 36 = 63 off the board"),
        (_SMALL, "1&tab=cell&row=1&column=1", "sand 6"),
    ],
    frozen_links=[
        FrozenLink(
            "/r/tornado/1M-YyUDAyUDDgsrRUAFEGCoamBgrmXAAd8d1291d?step=1",
            "260",
            "The tornado moves left to (2, 1), and lifts 99",
        )
    ],
    frozen_tests="6428cbf43ee8c128",
    frozen_mistakes=(
        "remainder-is-55-percent rounds-to-nearest shares-of-what-is-left "
        "remainder-outside-is-lost last-cell-not-scattered vertical-pattern-reversed"
    ),
)
