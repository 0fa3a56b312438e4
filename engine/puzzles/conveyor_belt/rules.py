"""The rules of Robots on a Conveyor Belt, in the statement's order."""

from collections import deque
from collections.abc import Callable, Mapping
from enum import StrEnum

from engine.puzzles.conveyor_belt.belt import Belt
from engine.puzzles.conveyor_belt.setup import Setup
from engine.simulation.in_place import InPlaceRules

ENTRY = 0


class Phase(StrEnum):
    TURN = "turn"
    WALK = "walk"
    LOAD = "load"


class Rules(InPlaceRules[Setup, Belt]):
    """A round is what the statement calls a step. Phase p of round k is step 3(k - 1) + p."""

    def start(self, setup: Setup) -> Belt:
        plates = len(setup.durability)
        ends = 1 << self.exit(setup), 1 << plates - 1
        numbers = deque([0] * plates)
        return Belt(setup, deque(setup.durability), numbers, *ends, 2 * setup.most_rounds)

    def exit(self, setup: Setup) -> int:
        """The exit is the last position of the upper side."""
        return setup.length - 1

    def phases(self) -> Mapping[str, Callable[[Belt], None]]:
        return {Phase.TURN: self.turn, Phase.WALK: self.walk, Phase.LOAD: self.load}

    # 1. Turn

    def turn(self, belt: Belt) -> None:
        """Every plate moves one position forward. A robot that is carried to the exit leaves."""
        self.turn_plates(belt)
        self.carry(belt)
        belt.robots &= ~belt.exit

    def turn_plates(self, belt: Belt) -> None:
        belt.round += 1
        belt.walked = 0
        belt.durability.rotate()
        belt.worn = belt.forward(belt.worn)

    def carry(self, belt: Belt) -> None:
        """Each robot rides on its plate."""
        belt.numbers.rotate()
        belt.robots = belt.forward(belt.robots)

    # 2. Walk

    def walk(self, belt: Belt) -> None:
        """The oldest robot, which is furthest ahead, walks first. One at the exit leaves."""
        waiting = belt.robots
        while walkers := waiting & belt.walkers:
            place = walkers.bit_length() - 1
            self.step(belt, place)
            waiting &= (1 << place) - 1
        belt.robots &= ~belt.exit

    def step(self, belt: Belt, place: int) -> None:
        """A robot moves onto the next plate."""
        ahead = (place + 1) % len(belt.numbers)
        belt.robots ^= 1 << place | 1 << ahead
        belt.walked |= 1 << place
        belt.numbers[ahead] = belt.numbers[place]
        self.wear_by_walking(belt, ahead)

    def wear_by_walking(self, belt: Belt, place: int) -> None:
        """The plate that a robot walks onto loses 1, even at the exit."""
        wear(belt, place)

    # 3. Load

    def load(self, belt: Belt) -> None:
        """A new robot goes onto the plate at the entry, unless that is worn out. It loses 1."""
        if not (belt.worn | belt.robots) & 1 << ENTRY:
            belt.robots |= 1 << ENTRY
            belt.numbers[ENTRY] = belt.loaded = belt.loaded + 1
            wear(belt, ENTRY)

    # 4. End check

    def is_over(self, belt: Belt) -> bool:
        """The run ends once K or more plates are worn out."""
        return belt.worn.bit_count() >= belt.setup.goal or belt.round > belt.last_round

    def answer(self, belt: Belt) -> str:
        """The answer is the number of the last round."""
        return str(belt.round) if belt.round <= belt.last_round else f">{belt.last_round}"


def wear(belt: Belt, place: int) -> None:
    belt.wear += 1
    belt.durability[place] -= 1
    if not belt.durability[place]:
        belt.worn |= 1 << place
