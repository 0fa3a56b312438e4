"""What a solution to Robots on a Conveyor Belt keeps in its variables."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from engine.puzzles.conveyor_belt.belt import Belt
from engine.simulation.facts import Fact, Kind


def _robots(belt: Belt) -> list[int]:
    return [belt.robots >> place & 1 for place in range(len(belt.numbers))]


def _by_plate(belt: Belt, by_position: Sequence[int]) -> list[int]:
    """Returns a line as a program has it that moves the entry and the exit, and not the plates."""
    line = deque(by_position)
    line.rotate(-belt.round)
    return list(line)


def _with_durability(belt: Belt, line: Sequence[int]) -> Belt:
    durability = deque([*line, *[0] * (len(belt.numbers) - len(line))])
    worn = sum(1 << place for place, left in enumerate(durability) if not left)
    return replace(belt, durability=durability, worn=worn)


def _with_robots(belt: Belt, line: Sequence[int]) -> Belt:
    return replace(belt, robots=sum(1 << place for place, robot in enumerate(line) if robot))


FACTS = (
    Fact("durability", Kind.LINE, lambda it: it.durability, _with_durability),
    Fact("plates", Kind.LINE, lambda it: _by_plate(it, it.durability), form_of="durability"),
    Fact("robots", Kind.LINE, _robots, _with_robots),
    Fact("riders", Kind.LINE, lambda it: _by_plate(it, _robots(it)), form_of="robots"),
    Fact("worn", Kind.COUNTER, lambda it: it.worn.bit_count(), usual_names="zero|cnt|count|brok"),
)
