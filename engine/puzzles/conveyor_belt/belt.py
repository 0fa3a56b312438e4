"""The state of Robots on a Conveyor Belt."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from engine.puzzles.conveyor_belt.setup import Setup

Places = int
"""A set of positions, counted from 0, as the bits of a number.

A run may have 200,000 rounds, and in this form a round need not look at each robot.
"""


@dataclass(slots=True)
class Belt:
    """The plates and the robots, by the positions at which they are now."""

    setup: Setup
    durability: deque[int]
    numbers: deque[int]
    """The number of the robot at each position that has one. They count up as they are loaded."""
    exit: Places
    end: Places
    """The last position, from which the loop leads back to the first."""
    last_round: int
    """Only a mistaken run gets this far."""
    robots: Places = 0
    worn: Places = 0
    walked: Places = 0
    """Where this round's walkers set out from."""
    round: int = 0
    loaded: int = 0
    wear: int = 0

    def copy(self) -> Self:
        return replace(self, durability=self.durability.copy(), numbers=self.numbers.copy())

    def forward(self, places: Places) -> Places:
        """Returns the positions that are one further along the loop."""
        return (places ^ self.end) << 1 | 1 if places >= self.end else places << 1

    @property
    def walkers(self) -> Places:
        """The robots before the exit whose next plate has no robot and is not worn out."""
        return self.robots & (self.exit - 1) & ~((self.robots | self.worn) >> 1)


def each_of(places: Places) -> Iterator[int]:
    """Yields the positions in a set, from the last to the first."""
    while places:
        place = places.bit_length() - 1
        places ^= 1 << place
        yield place
