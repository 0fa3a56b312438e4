"""The phases of Robots on a Conveyor Belt, as belts before and after them.

A belt lists the durability at positions 1 to 2N, and * marks a robot.
"""

import pytest

from engine.puzzles.conveyor_belt import CONVEYOR_BELT
from engine.puzzles.conveyor_belt.rules import Rules
from engine.puzzles.conveyor_belt.setup import Setup


def belt(picture):
    marks = picture.split()
    state = Rules().start(Setup(tuple(int(mark.rstrip("*")) for mark in marks), 1))
    state.robots = sum(1 << at for at, mark in enumerate(marks) if "*" in mark)
    state.worn = sum(1 << at for at, left in enumerate(state.durability) if not left)
    return state


PHASES = {
    "robots ride, and nothing wears": (Rules.turn, "1* 2 3 4 5 0", "0 1* 2 3 4 5"),
    "one that rides to the exit leaves": (Rules.turn, "1 2* 3 4 5 6", "6 1 2 3 4 5"),
    "the one ahead makes room": (Rules.walk, "5* 5* 5 5 5 5 5 5", "5 4* 4* 5 5 5 5 5"),
    "a worn plate holds up a queue": (Rules.walk, "5* 5* 0 5 5 5 5 5", "5* 5* 0 5 5 5 5 5"),
    "a robot walks only once": (Rules.walk, "5* 5 5 5 5 5 5 5", "5 4* 5 5 5 5 5 5"),
    "walking to the exit wears it": (Rules.walk, "5 0* 1 5 5 5", "5 0 0 5 5 5"),
    "loading wears the entry": (Rules.load, "1 5 5 5", "0* 5 5 5"),
    "a worn entry takes no robot": (Rules.load, "0 5 5 5", "0 5 5 5"),
}


@pytest.mark.parametrize(("rule", "before", "after"), PHASES.values(), ids=PHASES)
def test_a_phase(rule, before, after):
    got, wanted = belt(before), belt(after)
    rule(Rules(), got)
    assert (got.durability, got.robots, got.worn) == (wanted.durability, wanted.robots, wanted.worn)


def test_the_count_may_jump_past_k():
    run = CONVEYOR_BELT.play(Setup((1, 1, 1, 1, 1, 2), 1))
    assert (run.answer, run.chart_value(run.last)) == ("2", 2)
