from random import Random

from hypothesis import strategies as st

from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


@st.composite
def inputs(draw):
    rows, columns = draw(st.integers(6, 8)), draw(st.integers(6, 8))
    random, most = Random(draw(st.integers(0, 10**6))), draw(st.sampled_from([9, 60, 1000]))
    dust = [random.choices(range(most + 1), k=columns) for _ in range(rows)]
    return _room(dust, draw(st.integers(3, rows - 3)), draw(st.integers(1, 15)))


def _room(dust, upper, seconds):
    dust[upper - 1][0] = dust[upper][0] = -1
    return as_text([(len(dust), len(dust[0]), seconds), *dust])


def _dusty(size, seconds):
    random = Random(1)
    return _room([random.choices(range(1001), k=size) for _ in range(size)], size // 3, seconds)


def largest():
    return _dusty(50, 1000)


_SMALL = _room([[0] * 6, [30, 7, 0, 0, 0, 0], *([0] * 6 for _ in range(4))], 3, 1)
_LOST = "\n            else:\n                room[r][c] -= share"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        (
            "6 6 5\n1 2 2 4 3 4\n3 0 4 1 3 3\n-1 4 3 3 1 1\n-1 4 1 1 2 4\n3 2 0 3 2 0\n2 3 "
            "0 2 1 3\n"
        ): "53",
        (
            "6 6 20\n5 5 4 4 4 5\n4 5 4 5 4 6\n-1 6 6 5 4 4\n-1 6 5 4 5 6\n6 4 4 6 4 5\n4 "
            "6 4 4 4 4\n"
        ): "25",
        (
            "6 6 10\n4 4 5 5 6 5\n4 4 4 4 6 6\n-1 6 6 5 4 6\n-1 5 5 5 4 5\n4 6 5 4 6 6\n4 "
            "5 6 6 4 6\n"
        ): "79",
        (
            "6 6 2\n0 3 0 0 0 0\n0 0 0 22 0 0\n-1 0 0 0 0 0\n-1 0 0 13 0 0\n0 7 0 18 26 0\n"
            "0 0 0 0 0 0\n"
        ): "88",
    },
    edits={
        "dust-comes-back": [("carried = 0", "carried = room[loop[-1][0]][0]")],
        "spreads-in-place": [("[row[:] for row in room]", "room")],
        "always-four-shares": [("room[r][c] -= share", "room[r][c] -= share" + _LOST)],
        "spreads-into-purifier": [
            (
                "room[r][c] -= share",
                "room[r][c] -= share" + _LOST + " * (0 <= y < n and 0 <= x < m)",
            )
        ],
        "lower-loop-reversed": [("n - 1, 1):", "n - 1, 1)[::-1]:")],
        "counts-the-purifier": [("room[r][c] for r, c in cells", "map(sum, room)")],
    },
    shown_after=("blow",),
    limits={"seconds": Limit(_dusty(70, 2000), _dusty(70, 2001), _dusty(200, 90_000))},
    input_problems={
        _SMALL.replace("-1", "0"): "The room has no purifier.",
        _SMALL.replace("30 7", "30 -1"): "Line 3: Exactly two cells must hold -1",
        _room([[0] * 6 for _ in range(6)], 1, 1): "Line 2: The purifier needs two rows above it",
    },
    tabs=[
        (_SMALL, "1", "(2, 1) 30 − 2×6 + 1 = 19"),
        (_SMALL, "2", "Upper loop (3, 2) … (2, 1) −19"),
        (_SMALL, "2&tab=cell&row=2&column=1", "brings it the dust from (1, 1)."),
    ],
    frozen_links=[
        FrozenLink(
            "/r/fine-dust/1M1MwUzDiMlCAQSNzLmMEz4BL1xAXB0KbmiBxIBIA62f3260c?step=1",
            "88",
            "All at once, each cell hands a fifth of its dust to each neighbour",
        )
    ],
    frozen_tests="348e626a2da76638",
    frozen_mistakes=(
        "dust-comes-back spreads-in-place always-four-shares spreads-into-purifier "
        "lower-loop-reversed counts-the-purifier"
    ),
)
