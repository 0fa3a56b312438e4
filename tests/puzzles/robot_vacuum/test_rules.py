"""One round of Robot Vacuum, as boards before and after it.

# is a wall, . is dirty and _ is clean. The robot is an arrow on a clean cell, or N, E, S or W on a
dirty one. The outside counts as a wall.
"""

import pytest

from engine.board.grid import Grid
from engine.puzzles.robot_vacuum.rules import Room, Rules
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY, HEADINGS, WALL

FLOORS = {"#": WALL} | dict.fromkeys(".NESW", DIRTY) | dict.fromkeys("_^>v<", CLEAN)
ROBOTS = dict(zip("NESW^>v<", HEADINGS * 2, strict=True))


def room(picture):
    rows = picture.split()
    floor = Grid.of(map(FLOORS.get, row) for row in rows)
    marks = zip(floor.shape.cells(), "".join(rows), strict=True)
    ((cell, heading),) = ((cell, ROBOTS[mark]) for cell, mark in marks if mark in ROBOTS)
    return Room(floor.shape, floor, cell, heading, cleaned=floor.count(CLEAN))


ROUNDS = {
    "a dirty cell is cleaned first": ("___ _N_ ___", "___ ___ _^_", "clean look reverse"),
    "it turns left and drives on to dirt": ("___ .^_ ___", "___ W__ ___", "look turn advance"),
    "it turns although the dirt is ahead": ("_._ _^_ ___", "_._ _<_ ___", "look turn advance"),
    "dirt behind it counts too": ("___ _^_ _._", "___ _<_ _._", "look turn advance"),
    "it turns only once in a round": ("___ #^. ___", "___ #<. ___", "look turn advance"),
    "left of east is north": ("_._ _>_ ___", "_N_ ___ ___", "look turn advance"),
    "left of west is south": ("___ _<_ _._", "___ ___ _S_", "look turn advance"),
    "left of south is east": ("___ _v. ___", "___ __E ___", "look turn advance"),
    "dirt on a diagonal is not seen": ("._. _^_ ._.", "._. ___ .^.", "look reverse"),
    "it backs up without turning or counting": ("_#_ _>_ _#_", "_#_ >__ _#_", "look reverse"),
}


@pytest.mark.parametrize(("before", "after", "phases"), ROUNDS.values(), ids=ROUNDS)
def test_one_round(before, after, phases):
    played = dict(Rules().play_round(None, room(before)))
    assert list(played) == phases.split()
    assert list(played.values())[-1] == room(after)


def test_a_wall_behind_halts_it_though_dirt_is_left():
    before = room(".__ _^_ _#_")
    assert dict(Rules().play_round(None, before))["reverse"] == before._replace(halted=True)
