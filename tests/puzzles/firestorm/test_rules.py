"""The phases of Wizard Shark and the Firestorm, as boards before and after them."""

import pytest

from engine.puzzles.firestorm.rules import Glacier, Rules
from tests.support.boards import grid_of

COUNTING = "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 16"
ROTATIONS = {
    0: COUNTING,
    1: "5 1 7 3 / 6 2 8 4 / 13 9 15 11 / 14 10 16 12",
    2: "13 9 5 1 / 14 10 6 2 / 15 11 7 3 / 16 12 8 4",
}
MELTS = {
    "only corners melt on a full board": ("1 1 1 / 1 1 1 / 1 1 1", "0 1 0 / 1 1 1 / 0 1 0"),
    "a hole exposes the sides": ("5 5 5 / 5 0 5 / 5 5 5", "4 4 4 / 4 0 4 / 4 4 4"),
    "rows do not wrap": ("0 0 5 / 5 5 5 / 5 0 0", "0 0 4 / 4 4 4 / 4 0 0"),
}
ANSWERS = {
    "no ice": ("0 0 / 0 0", "0\n0"),
    "corners do not join": ("7 0 / 0 7", "14\n1"),
    "cells count, and not ice": ("90 0 1 / 0 0 1 / 0 1 1", "94\n4"),
}


@pytest.mark.parametrize(("level", "after"), ROTATIONS.items())
def test_rotate(level, after):
    assert Rules().rotate(grid_of(COUNTING), level) == grid_of(after)


@pytest.mark.parametrize(("before", "after"), MELTS.values(), ids=MELTS)
def test_melt(before, after):
    assert Rules().melt(grid_of(before)) == grid_of(after)


@pytest.mark.parametrize(("picture", "answer"), ANSWERS.values(), ids=ANSWERS)
def test_measure(picture, answer):
    ice = grid_of(picture)
    assert Rules().answer(Glacier(ice, clusters=Rules().clusters(ice))) == answer
