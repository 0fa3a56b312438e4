"""The rules of Robot Vacuum, in the statement's order."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from engine.grid import SIDES, Cell, Direction, Shape, neighbour
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY, WALL, Setup
from engine.rounds import Round, in_order
from engine.values import Grid


class Phase(StrEnum):
    CLEAN = "clean"
    LOOK = "look"
    TURN = "turn"
    ADVANCE = "advance"
    REVERSE = "reverse"


class Room(NamedTuple):
    shape: Shape
    floor: Grid
    cell: Cell
    heading: Direction
    cleaned: int = 0
    halted: bool = False

    def at(self, cell: Cell) -> int:
        """Where an input leaves its edge open, the outside is a wall."""
        return self.floor[cell] if self.shape.has(cell) else WALL


def place(setup: Setup) -> Room:
    return Room(setup.room.shape, setup.room, setup.cell, setup.heading)


def one_round(rules: Rules, room: Room) -> Round[Room]:
    if room.halted:
        return
    if room.at(room.cell) == DIRTY:
        room = rules.clean(rules, room)
        yield Phase.CLEAN, room
    yield Phase.LOOK, room
    then = (Phase.TURN, Phase.ADVANCE) if sees_dirt(room, room.cell) else (Phase.REVERSE,)
    yield from in_order(rules, room, then)


# 1. Clean


def clean(rules: Rules, room: Room) -> Room:
    """A dirty cell under the robot becomes clean, and counts."""
    return room._replace(floor=room.floor.changed({room.cell: CLEAN}), cleaned=room.cleaned + 1)


# 2. Look


def sees_dirt(room: Room, cell: Cell) -> bool:
    """All four neighbours are checked, the one behind too."""
    return any(room.at(neighbour(cell, side)) == DIRTY for side in SIDES)


# 3. Turn


def turn(rules: Rules, room: Room) -> Room:
    """One quarter turn to the left, even if the cell ahead was dirty."""
    return room._replace(heading=room.heading.rotated(rules.quarter_turn))


# 4. Advance


def advance(rules: Rules, room: Room) -> Room:
    """The robot steps into the cell that it faces only if that is dirty."""
    ahead = rules.step(room.cell, room.heading)
    return room._replace(cell=ahead) if room.at(ahead) == DIRTY else room


# 5. Reverse


def reverse(rules: Rules, room: Room) -> Room:
    """The robot steps back and keeps its heading, unless it is blocked."""
    behind = rules.step(room.cell, room.heading.rotated(180))
    return rules.halt(room) if rules.blocks(room.at(behind)) else rules.back_up(room, behind)


def blocks(value: int) -> bool:
    """Only a wall does: a clean cell is still floor."""
    return value == WALL


def back_up(room: Room, behind: Cell) -> Room:
    return room._replace(cell=behind)


def halt(room: Room) -> Room:
    """For good, whatever is still dirty."""
    return room._replace(halted=True)


@dataclass(frozen=True, slots=True)
class Rules:
    clean: Callable[[Rules, Room], Room] = clean
    turn: Callable[[Rules, Room], Room] = turn
    quarter_turn: int = -90
    step: Callable[[Cell, Direction], Cell] = neighbour
    advance: Callable[[Rules, Room], Room] = advance
    reverse: Callable[[Rules, Room], Room] = reverse
    blocks: Callable[[int], bool] = blocks
    back_up: Callable[[Room, Cell], Room] = back_up
    halt: Callable[[Room], Room] = halt
