from random import Random

from hypothesis import strategies as st

from engine.puzzles.migration.waves import wave
from tests.support.boards import board
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text, grids


@st.composite
def inputs(draw):
    size, least = draw(st.integers(1, 6)), draw(st.integers(1, 12) | st.integers(1, 100))
    people = draw(grids(size, size, st.integers(0, 25) | st.integers(0, 100)))
    return as_text([(size, least, draw(st.integers(least, 100))), *people])


def largest():
    return wave(Random(1), 50, 2000).text()


_SMALL = "2 5 12\n20 30\n24 60\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "2 1 3\n1 0\n5 4\n": "1",
        "2 3 5\n4 8\n16 2\n": "2",
        "2 8 12\n0 30\n2 1\n": "0",
        "3 2 2\n4 5 6\n5 8 3\n6 9 7\n": "4",
    },
    edits={
        "counts-unions": [("days += 1", "days += len(unions)")],
        "marks-before-testing": [
            ("                gap =", "                seen.add((v, u))\n                gap =")
        ],
        "one-average-for-all": [("in unions:", "in [sum(unions, [])]:")],
        "limits-excluded": [("low <= gap <= high", "low < gap < high")],
        "rounds-up": [
            (
                "= sum(people[y][x] for y, x in cells) // len(cells)",
                "= -(-sum(people[y][x] for y, x in cells) // len(cells))",
            )
        ],
        "counts-the-quiet-day": [("print(days)", "print(days + 1)")],
        "new-values-on-the-same-day": [
            ("    seen.add((r, c))\n", "    seen = {(r, c)}\n"),
            (
                "unions.append(cells)",
                "unions.append(cells); seen.update(cells); level(cells)",
            ),
            ("in unions:", "in []:"),
        ],
        "only-right-and-down": [
            ("(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)", "(y + 1, x), (y, x + 1)")
        ],
    },
    shown_after=("level",),
    limits={"size": Limit(*(board([f"{n} 1 9"], n, n, 7, first=[9]) for n in (70, 71, 200)))},
    heaviest={"wave": wave(Random(1), 70, 4000).text()},
    input_problems={
        "1 9 3\n5": "L is 9 and R is 3, so no border can open.",
        "2 1 3\n0 101\n0 0": "Line 2: A population must be from 0 to 100",
    },
    tabs=[
        (_SMALL, "1", "(1, 1) · (1, 2) 30 − 20 = 10 opens"),
        (_SMALL, "2", "(1, 1) … 50 ÷ 2 → 25 20 + 30"),
        (_SMALL, "3", "50 ÷ 2 → 25"),
        (
            _SMALL,
            "1&tab=cell&row=2&column=1",
            "24 − 20 = 4 below L (2, 1) · (2, 2) 60 − 24 = 36 above R",
        ),
    ],
    frozen_links=[
        FrozenLink(
            "/r/migration/1M1YwVTA04jIyUDAGInMuIxMFMwMFExMuSwMFUwsFY0MuAAc4d84199?step=4",
            "2",
            "One border opens, because its gap is from 5 to 12.",
        )
    ],
    frozen_tests="081031c3e065aff1",
    frozen_mistakes=(
        "counts-unions marks-before-testing one-average-for-all limits-excluded rounds-up "
        "counts-the-quiet-day new-values-on-the-same-day only-right-and-down"
    ),
)
