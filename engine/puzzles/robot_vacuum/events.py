"""What the robot did in a phase, and what it saw."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.grid import Cell, Direction, neighbour
from engine.puzzles.robot_vacuum.rules import Phase, Room, Rules


class Sight(NamedTuple):
    way: Direction
    cell: Cell
    value: int


@dataclass(frozen=True)
class Cleaned:
    cell: Cell


@dataclass(frozen=True)
class Looked:
    sights: tuple[Sight, ...]
    """In the order in which turning would face them: left, behind, right, ahead."""


@dataclass(frozen=True)
class Turned:
    before: Direction


@dataclass(frozen=True)
class Tried:
    """A step forwards or backwards."""

    start: Cell
    target: Sight
    moved: bool


Event = Cleaned | Looked | Turned | Tried


def sights(room: Room) -> tuple[Sight, ...]:
    ways = (room.heading.rotated(-90 * turns) for turns in range(1, 5))
    return tuple(Sight(way, at := neighbour(room.cell, way), room.at(at)) for way in ways)


def explain(rules: Rules, phase: str, before: Room, after: Room) -> Iterator[Event]:
    match phase:
        case Phase.CLEAN:
            yield Cleaned(after.cell)
        case Phase.LOOK:
            yield Looked(sights(after))
        case Phase.TURN:
            yield Turned(before.heading)
        case _:
            way = before.heading.rotated(180 if phase == Phase.REVERSE else 0)
            target = rules.step(before.cell, way)
            yield Tried(before.cell, Sight(way, target, before.at(target)), after.cell == target)
