from random import Random

from hypothesis import strategies as st

from tests.support.boards import spells
from tests.support.kits import FrozenLink, Kit, Limit
from tests.support.strategies import as_text, grids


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


_SMALL = "4 2\n3 0 0 1\n0 2 0 0\n0 0 0 5\n1 0 2 0\n3 2\n6 1\n"


KIT = Kit(
    inputs=inputs(),
    largest=largest(),
    answers={
        "5 4\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n3 1\n5 1\n7 2\n1 1\n": "4",
        "2 9\n3 1\n4 2\n2 7\n2 28\n2 48\n7 42\n2 11\n7 1\n5 15\n2 46\n4 1\n": "18",
        "5 3\n1 1 0 0 0\n1 1 0 0 1\n1 1 0 1 0\n1 1 1 1 1\n0 0 0 0 0\n3 26\n5 25\n1 4\n": "28",
        (
            "6 2\n0 4 4 3 0 4\n1 2 4 0 1 4\n1 2 1 2 2 0\n2 2 3 3 0 1\n0 2 4 0 2 4\n2 0 2 4 2 "
            "0\n7 1\n4 2\n"
        ): "93",
        (
            "4 2\n100 100 100 100\n100 100 100 100\n100 100 100 100\n100 100 100 100\n6 1\n3 2\n"
        ): "1612",
    },
    edits={
        "copy-wraps": [("0 <= y < n and 0 <= x < n and water[y][x]", "water[y % n][x % n]")],
        "copy-before-all-rain": [("    for r, c in landed:\n        copy_to", "        copy_to")],
        "bars-old-cells": [("set(landed)", "set(clouds)")],
        "rain-never-forgotten": [("barred = set(landed)", "barred |= set(landed)")],
        "cloud-needs-three": [(">= 2", "> 2")],
        "total-before-last-clouds": [
            ("sum(map(sum, water))", "sum(map(sum, water)) + 2 * len(clouds)")
        ],
    },
    shown_after=("form",),
    limits={
        "rounds": Limit(
            spells(70, 200, 9), spells(70, 201, 9), spells(200, 200, 9), fits_another_puzzle=True
        )
    },
    input_problems={
        "2 1\n0 101\n0 0\n1 1": "Line 2: An amount of water is “101”",
        "2 1\n0 0\n0 0\n1 1\n\n2 2 2": "Line 6: Expected the end of the input",
    },
    tabs=[
        (_SMALL, "1", "(3, 1) → (1, 1) (3, 2) → (1, 2)"),
        (_SMALL, "2", "(1, 1) 3 → 4 (1, 2) 0 → 1"),
        (_SMALL, "3", "in this round. (1, 1) 4 (1, 2) 1"),
        (_SMALL, "4", "(1, 1) +1 off the board off the board off the board 3"),
        (_SMALL, "5", "New clouds (3, 4) 5 → 3 (4, 3) 2 → 0"),
        (
            _SMALL,
            "5&tab=cell&row=1&column=1",
            "It had rain in this round, so it cannot form a cloud.",
        ),
        (_SMALL, "5&tab=cell&row=3&column=4", "It gave 2 for its cloud."),
    ],
    frozen_links=[
        FrozenLink(
            "/r/rain-dance/1M1Ew4jJWMABCQy4DBSMQi8sAzDflMlQAiwDljbjMgPIAa682c658?step=4",
            "10",
            "Each marked cell gains 1 for each diagonal neighbour with water, 4 in all.",
        ),
    ],
    frozen_tests="3630da064d235b80",
    frozen_mistakes=(
        "copy-wraps copy-before-all-rain bars-old-cells rain-never-forgotten cloud-needs-three "
        "total-before-last-clouds"
    ),
)
