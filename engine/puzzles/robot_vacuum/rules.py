"""The rules of Robot Vacuum, in the statement's order."""

from enum import StrEnum
from typing import NamedTuple

from engine.board.cells import SIDES, Cell, Direction, Shape, neighbour
from engine.board.grid import Grid
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY, WALL, Setup
from engine.simulation.rules import PhasedRules, Round


class Phase(StrEnum):
    CLEAN = "clean"
    LOOK = "look"
    TURN = "turn"
    ADVANCE = "advance"
    REVERSE = "reverse"


class Room(NamedTuple):
    """The state of a run: the floor and the robot."""

    shape: Shape
    floor: Grid
    cell: Cell
    heading: Direction
    cleaned: int = 0
    halted: bool = False

    def at(self, cell: Cell) -> int:
        """Returns a cell's value. The outside counts as a wall, for inputs with an open edge."""
        return self.floor[cell] if self.shape.has(cell) else WALL


class Rules(PhasedRules[Setup, Room]):
    """A round is Clean if needed, then Look, and then either Turn and Advance, or Reverse."""

    def start(self, setup: Setup) -> Room:
        return Room(setup.shape, setup.room, setup.cell, setup.heading)

    def is_over(self, setup: Setup, room: Room) -> bool:
        return room.halted

    def play_round(self, setup: Setup, room: Room) -> Round[Room]:
        if room.at(room.cell) == DIRTY:
            yield Phase.CLEAN, (room := self.clean(room))
        yield Phase.LOOK, room
        if self.sees_dirt(room, room.cell):
            yield Phase.TURN, (room := self.turn(room))
            yield Phase.ADVANCE, self.advance(room)
        else:
            yield Phase.REVERSE, self.reverse(room)

    # 1. Clean

    def clean(self, room: Room) -> Room:
        """A dirty cell under the robot becomes clean, and counts."""
        return room._replace(floor=room.floor.changed({room.cell: CLEAN}), cleaned=room.cleaned + 1)

    # 2. Look

    def sees_dirt(self, room: Room, cell: Cell) -> bool:
        """The robot checks all four neighbours, the one behind it too."""
        return any(room.at(neighbour(cell, side)) == DIRTY for side in SIDES)

    # 3. Turn

    def turn(self, room: Room) -> Room:
        """The robot turns once, even if the cell ahead was dirty."""
        return room._replace(heading=self.turned(room.heading))

    def turned(self, heading: Direction) -> Direction:
        """A turn is a quarter turn to the left."""
        return heading.rotated(-90)

    # 4. Advance

    def advance(self, room: Room) -> Room:
        """The robot steps into the cell that it faces only if that is dirty."""
        ahead = self.step(room.cell, room.heading)
        return room._replace(cell=ahead) if room.at(ahead) == DIRTY else room

    def step(self, cell: Cell, way: Direction) -> Cell:
        """A step leads to the next cell in its direction. North is up."""
        return neighbour(cell, way)

    # 5. Reverse

    def reverse(self, room: Room) -> Room:
        """The robot backs up, or halts if the cell behind it is blocked."""
        behind = self.step(room.cell, room.heading.rotated(180))
        return self.halt(room) if self.blocks(room.at(behind)) else self.back_up(room, behind)

    def blocks(self, value: int) -> bool:
        """Only a wall blocks the robot: a clean cell is still floor."""
        return value == WALL

    def back_up(self, room: Room, behind: Cell) -> Room:
        """Backing up keeps the heading, and cleans nothing."""
        return room._replace(cell=behind)

    def halt(self, room: Room) -> Room:
        """The robot stops for good, whatever is still dirty."""
        return room._replace(halted=True)

    def answer(self, room: Room) -> str:
        """The answer is the number of cells cleaned."""
        return str(room.cleaned)
