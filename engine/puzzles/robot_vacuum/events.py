"""Explains the steps of Robot Vacuum: what the robot saw and did in each phase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell, Direction, neighbour
from engine.puzzles.robot_vacuum.rules import Phase, Room, Rules
from engine.puzzles.robot_vacuum.setup import Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


class Sight(NamedTuple):
    """A neighbouring cell as the robot sees it."""

    way: Direction
    cell: Cell
    value: int


@dataclass(frozen=True)
class Cleaned:
    cell: Cell


@dataclass(frozen=True)
class Looked:
    sights: tuple[Sight, ...]
    """The four neighbours, in the order that turning faces them: left, behind, right, ahead."""


@dataclass(frozen=True)
class Turned:
    before: Direction


@dataclass(frozen=True)
class Tried:
    """The robot tried to step forwards or backwards."""

    start: Cell
    target: Sight
    moved: bool


Event = Cleaned | Looked | Turned | Tried


def sights(room: Room) -> tuple[Sight, ...]:
    """Returns the robot's four neighbours: left, behind, right and ahead."""
    ways = (room.heading.rotated(-90 * turns) for turns in range(1, 5))
    return tuple(Sight(way, at := neighbour(room.cell, way), room.at(at)) for way in ways)


class RobotVacuumExplainer(Explainer[Setup, Rules, Room, Event]):
    def events(self, phase: str, before: Room, after: Room) -> Iterator[Event]:
        match phase:
            case Phase.CLEAN:
                yield Cleaned(after.cell)
            case Phase.LOOK:
                yield Looked(sights(after))
            case Phase.TURN:
                yield Turned(before.heading)
            case _:
                way = before.heading.rotated(180 if phase == Phase.REVERSE else 0)
                target = self.rules.step(before.cell, way)
                yield Tried(
                    before.cell, Sight(way, target, before.at(target)), after.cell == target
                )

    def marks(self, timeline: Timeline[Room, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.REVERSE)[:-1]:
            # Of several steps back in a row, only the first gets a mark.
            if timeline.phase_of(index - 2) != Phase.REVERSE:
                yield Mark(index, "reverse")
        yield Mark(timeline.last, "halt")

    def chart_value(self, room: Room) -> int:
        return room.cleaned

    def grid(self, room: Room) -> Sequence[Sequence[int]]:
        return room.floor.rows

    def content(self, room: Room, cell: Cell) -> object:
        robot = room.cell == cell and (room.heading, room.cleaned, room.halted)
        return room.floor[cell], robot
