"""The phases of Fireballs, on a board of side 4. A fireball is (mass, speed, direction)."""

import pytest

from engine.puzzles.fireballs.rules import Rules
from engine.puzzles.fireballs.setup import Fireball, Setup

FLIGHTS = {
    "0 is up": (1, 0, (1, 2)),
    "the numbers run clockwise": (1, 3, (3, 3)),
    "it wraps round a corner": (2, 7, (4, 4)),
    "and may go round many times": (999, 6, (2, 3)),
}
SPLITS = {
    "one alone stays whole": ([(3, 9, 5)], [(3, 9, 5)]),
    "all even go straight": ([(7, 1, 0), (7, 4, 2)], [(2, 2, way) for way in (0, 2, 4, 6)]),
    "so do all odd": ([(5, 1, 1), (1, 1, 7)], [(1, 1, way) for way in (0, 2, 4, 6)]),
    "a mix with an even sum does not": (
        [(5, 1, 1), (5, 1, 3), (5, 9, 2)],
        [(3, 3, way) for way in (1, 3, 5, 7)],
    ),
    "a mass under 5 burns out": ([(2, 1, 0), (2, 1, 0)], []),
}


def sky(*balls):
    return Rules().start(Setup(4, 1, tuple(((2, 2), Fireball(*ball)) for ball in balls)))


@pytest.mark.parametrize(("speed", "direction", "end"), FLIGHTS.values(), ids=FLIGHTS)
def test_fly(speed, direction, end):
    assert Rules().fly(sky((1, speed, direction))).cells == [end]


@pytest.mark.parametrize(("met", "pieces"), SPLITS.values(), ids=SPLITS)
def test_split(met, pieces):
    assert Rules().split(sky(*met)) == sky(*pieces)
