"""The phases of Fishing King, in a pool of 3 rows and 4 columns. A shark is its input line."""

import pytest

from engine.board.cells import Direction
from engine.puzzles.fishing_king import FISHING_KING
from engine.puzzles.fishing_king.events import Swam
from engine.puzzles.fishing_king.rules import Rules


def pool(*sharks):
    return Rules().start(FISHING_KING.read("\n".join([f"3 4 {len(sharks)}", *sharks])))


SWIMS = {
    "3 is right": ("1 1 2 3 1", [(1, 1), (1, 3)], Direction.RIGHT, 0),
    "it may end facing the edge": ("1 2 2 3 1", [(1, 2), (1, 4)], Direction.RIGHT, 0),
    "turning costs no step": ("1 4 1 3 1", [(1, 4), (1, 3)], Direction.LEFT, 1),
    "it need not turn to leave an edge": ("1 2 1 2 1", [(1, 2), (2, 2)], Direction.DOWN, 0),
    "it bounces twice": ("2 2 4 1 1", [(2, 2), (1, 2), (3, 2), (2, 2)], Direction.UP, 2),
    "whole laps change nothing": ("1 2 601 3 1", [(1, 2), (1, 3)], Direction.RIGHT, 200),
    "speed 0 never turns": ("1 1 0 1 1", [(1, 1), (1, 1)], Direction.UP, 0),
}


@pytest.mark.parametrize(("shark", "route", "heading", "bounces"), SWIMS.values(), ids=SWIMS)
def test_swim(shark, route, heading, bounces):
    before = pool(shark)
    after, journey = Rules().swim(before), Swam(before).journey(0)
    assert (after.cells(), after.heading(0)) == (route[-1:], heading)
    assert (journey.route, journey.bounces) == (route, bounces)


def test_the_catch_is_the_nearest_in_the_anglers_column():
    after = Rules().catch(Rules().walk(pool("3 1 0 1 9", "2 1 0 1 4", "1 2 0 1 7")))
    assert (after.caught, after.sizes()) == (4, {(3, 1): 9, (1, 2): 7})


def test_only_sharks_that_stop_together_meet():
    swapping, meeting = ("1 1 1 3 1", "1 2 1 4 2"), ("3 1 1 3 5", "3 2 0 1 3", "2 2 1 2 4")
    after = Rules().eat(Rules().swim(pool(*swapping, *meeting)))
    assert (after.caught, len(after.sharks)) == (0, 3)
    assert after.sizes() == {(1, 2): 1, (1, 1): 2, (3, 2): 5}
