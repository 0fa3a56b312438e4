from random import Random

from hypothesis import strategies as st

from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text


@st.composite
def inputs(draw):
    exponent, most = draw(st.integers(2, 3)), draw(st.sampled_from([1, 3, 9, 100]))
    return _glacier(Random(draw(st.integers(0, 10**6))), exponent, draw(st.integers(1, 9)), most)


def _glacier(random, exponent, casts, most=100):
    ice = [random.choices(range(most + 1), k=2**exponent) for _ in range(2**exponent)]
    return as_text([(exponent, casts), *ice, random.choices(range(exponent + 1), k=casts)])


def largest():
    return _glacier(Random(1), 6, 1000)


_SMALL = "2 1\n1 3 2 0\n2 5 4 1\n0 6 3 2\n4 1 0 3\n1\n"
_QUARTERS = """    if (half := side // 2) == 0:
        return ice[r][c]
    return ice[r - i + (1 - j // half) * half + i % half][c - j + i // half * half + j % half]"""


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "2 1\n1 1 0 3\n1 2 0 1\n2 1 3 2\n1 0 2 0\n2\n": "13\n7",
        "2 1\n1 0 0 2\n3 0 0 1\n2 3 1 2\n1 1 1 0\n0\n": "11\n6",
        "2 2\n1 4 4 2\n6 1 7 8\n2 5 4 7\n1 6 5 6\n1 1\n": "61\n15",
        "2 2\n1 0 8 7\n9 8 5 2\n5 9 6 3\n0 1 7 6\n2 1\n": "64\n10",
    },
    edits={
        "melts-in-place": [
            (
                "in [(r, c) for r, c in cells if ice[r][c] and len(icy_around(r, c)) < 3]",
                "in (at for at in cells if ice[at[0]][at[1]] and len(icy_around(*at)) < 3)",
            )
        ],
        "melts-below-zero": [("ice[r][c] and ", "")],
        "turns-counter-clockwise": [("side - 1 - j][c - j + i]", "j][c - j + side - 1 - i]")],
        "quarters-do-not-turn": [("    return ice[r - i + side - 1 - j][c - j + i]", _QUARTERS)],
        "level-zero-skipped": [("if ice[r][c] and", "if level and ice[r][c] and")],
        "lone-cell-is-no-cluster": [("max(largest, size)", "max(largest, size * (size > 1))")],
    },
    shown_after=("melt",),
    limits={
        "casts": Limit(
            *(_glacier(Random(1), *sizes) for sizes in [(6, 2000), (6, 2001), (6, 90_000)])
        )
    },
    input_problems={
        _SMALL[:-2] + "3": "Line 6: A level L must be from 0 to 2",
        _SMALL[:-1] + " 1": "Line 6: Expected one line with a level for each cast (Q is 1)",
    },
    tabs=[
        (_SMALL, "1", "(1, 1) → (1, 2) ice 1 (1, 2) → (2, 2) ice 3"),
        (_SMALL, "2", "(1, 1) 2 → 1 off the board off the board 1 5"),
        (_SMALL, "3", "(1, 1) … a cluster of"),
        (_SMALL, "1&tab=cell&row=1&column=1", "(2, 1) → (1, 1) ice 2"),
    ],
    frozen_links=[
        FrozenLink(
            "/r/firestorm/1M1Iw5jJUMFYwUjDgMlIwVTBRMOQyUDADiXAB2QoGYHmQLAA4dc58da0?step=2",
            "11\n3",
            "9 icy cells have fewer than three icy neighbours, so each loses 1.",
        )
    ],
    frozen_tests="7d6e79f9f0da35b4",
    frozen_mistakes=(
        "melts-in-place melts-below-zero turns-counter-clockwise quarters-do-not-turn "
        "level-zero-skipped lone-cell-is-no-cluster"
    ),
)
