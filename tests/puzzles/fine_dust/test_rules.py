"""The phases of Goodbye, Fine Dust!, as rooms before and after them. A slash ends a row."""

import pytest

from engine.puzzles.fine_dust.rules import Rules
from engine.puzzles.fine_dust.setup import Setup
from tests.support.boards import grid_of

PHASES = {
    "a share is a fifth, rounded down": (
        Rules.spread,
        "0 0 0 / -1 0 0 / -1 0 0 / 0 0 14",
        "0 0 0 / -1 0 0 / -1 0 2 / 0 2 10",
    ),
    "the purifier gets no share": (
        Rules.spread,
        "0 0 0 / -1 25 0 / -1 0 0 / 0 0 0",
        "0 5 0 / -1 10 5 / -1 5 0 / 0 0 0",
    ),
    "all cells spread at once": (
        Rules.spread,
        "5 4 0 / -1 0 0 / -1 0 0 / 0 0 0",
        "4 5 0 / -1 0 0 / -1 0 0 / 0 0 0",
    ),
    "the loops run in opposite senses": (
        Rules.blow,
        "1 2 3 / -1 5 4 / -1 6 7 / 10 9 8",
        "2 3 4 / -1 0 5 / -1 0 6 / 9 8 7",
    ),
    "the inside of a loop stays": (
        Rules.blow,
        "0 0 0 / 7 9 0 / -1 0 0 / -1 0 0 / 0 0 0",
        "0 0 0 / 0 9 0 / -1 0 0 / -1 0 0 / 0 0 0",
    ),
}


@pytest.mark.parametrize(("rule", "before", "after"), PHASES.values(), ids=PHASES)
def test_a_phase(rule, before, after):
    assert rule(Rules(), Rules().start(Setup(grid_of(before), 1))) == grid_of(after)


def test_the_answer_leaves_the_purifier_out():
    assert Rules().answer(Rules().start(Setup(grid_of("1 2 / -1 3 / -1 0 / 0 4"), 1))) == "10"
