"""The phases of Rain Dance, as boards before and after them.

A number is a cell's water. * marks a cloud, and ' a cell that had rain in this round.
"""

import pytest

from engine.board.cells import EIGHT_NUMBERED
from engine.board.grid import Grid
from engine.puzzles.rain_dance import RAIN_DANCE
from engine.puzzles.rain_dance.rules import Rules, Sky
from engine.reading.spells import Spell


def sky(picture, *spells):
    rows = [row.split() for row in picture.split("/")]
    water = Grid.of((int(mark.rstrip("*'")) for mark in row) for row in rows)
    clouds, rained = (
        [at for at in water.shape.cells() if sign in rows[at[0] - 1][at[1] - 1]] for sign in "*'"
    )
    return Sky(water, clouds, spells, round=1, rained=rained, remembered=rained)


def visible(sky):
    return sky.water, sorted(sky.clouds), sorted(sky.rained)


DRIFTS = {
    "direction 1 is left": ("0 0 0 / 0 0* 0 / 0 0 0", 1, 1, "0 0 0 / 0* 0 0 / 0 0 0"),
    "the numbers run clockwise": ("0 0 0 / 0 0* 0 / 0 0 0", 4, 1, "0 0 0* / 0 0 0 / 0 0 0"),
    "clouds wrap round an edge": ("0* 0 0 / 0* 0 0 / 0 0 0", 3, 1, "0* 0 0 / 0 0 0 / 0* 0 0"),
    "and round a corner": ("0* 0 0 / 0 0 0 / 0 0 0", 2, 1, "0 0 0 / 0 0 0 / 0 0 0*"),
    "they may go round many times": ("0* 0 0 / 0 0 0 / 0 0 0", 1, 50, "0 0* 0 / 0 0 0 / 0 0 0"),
}
PHASES = {
    "rain adds 1 under each cloud": (Rules.rain, "0* 5* / 0 5", "1* 6* / 0 5"),
    "the clouds go, and their cells are remembered": (Rules.clear, "1* 6* / 0 5", "1' 6' / 0 5"),
    "a wet diagonal adds 1, however wet, and loses nothing": (
        Rules.copy,
        "9 5 1 / 5 1' 5 / 0 5 2",
        "9 5 1 / 5 4' 5 / 0 5 2",
    ),
    "copying does not wrap": (Rules.copy, "1' 0 0 / 0 0 7 / 0 7 7", "1' 0 0 / 0 0 7 / 0 7 7"),
    "a neighbour with only this round's rain counts": (Rules.copy, "1' 0 / 0 1'", "2' 0 / 0 2'"),
    "a cell with 2 or more pays 2 for a cloud": (Rules.form, "0 1 / 2 7", "0 1 / 0* 5*"),
    "a cell that had rain forms none": (Rules.form, "9' 9 / 2' 0", "9 7* / 2 0"),
}


def test_four_clouds_start_in_the_bottom_left_corner():
    start = Rules().start(RAIN_DANCE.read("3 1\n1 2 3\n4 5 6\n7 8 9\n1 1\n"))
    assert visible(start) == visible(sky("1 2 3 / 4* 5* 6 / 7* 8* 9"))


@pytest.mark.parametrize(("before", "way", "distance", "after"), DRIFTS.values(), ids=DRIFTS)
def test_drift(before, way, distance, after):
    drifted = Rules().drift(sky(before, Spell(EIGHT_NUMBERED[way], distance)))
    assert visible(drifted) == visible(sky(after))


@pytest.mark.parametrize(("rule", "before", "after"), PHASES.values(), ids=PHASES)
def test_a_phase(rule, before, after):
    assert visible(rule(Rules(), sky(before))) == visible(sky(after))


def test_the_answer_is_the_water_and_clouds_count_for_nothing():
    assert Rules().answer(sky("1 2* / 0* 4")) == "7"
