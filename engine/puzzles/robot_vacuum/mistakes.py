"""The known mistakes of Robot Vacuum. Each overrides one of the rules."""

from typing_extensions import override

from engine.board.cells import Cell, Direction
from engine.board.search import rings
from engine.puzzles.robot_vacuum.rules import Room, Rules
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY, Setup
from engine.simulation.rules import Mistake


class CleanCellBlocks(Rules):
    @override
    def blocks(self, value: int) -> bool:
        return value != DIRTY


class TurnsRight(Rules):
    @override
    def turned(self, heading: Direction) -> Direction:
        return heading.rotated(90)


class NorthIsDown(Rules):
    @override
    def step(self, cell: Cell, way: Direction) -> Cell:
        return cell[0] - way.rows, cell[1] + way.columns


class StraightAheadFirst(Rules):
    @override
    def turn(self, room: Room) -> Room:
        is_dirty = room.at(self.step(room.cell, room.heading)) == DIRTY
        return room if is_dirty else super().turn(room)


class BackingCounts(Rules):
    @override
    def back_up(self, room: Room, behind: Cell) -> Room:
        return room._replace(cell=behind, cleaned=room.cleaned + 1)


class NeverHaltsEarly(Rules):
    @override
    def halt(self, room: Room) -> Room:
        """Resumes from a clean cell beside dirt, if any. Which one does not change the count."""
        earlier = rings(room.cell, room.shape, lambda cell: room.floor[cell] == CLEAN)
        resumed = next((at for ring in earlier for at in ring if self.sees_dirt(room, at)), None)
        return room._replace(cell=resumed) if resumed else super().halt(room)


class EastAndWestExchanged(Rules):
    @override
    def start(self, setup: Setup) -> Room:
        is_sideways = setup.heading in (Direction.LEFT, Direction.RIGHT)
        return super().start(setup)._replace(heading=setup.heading.rotated(180 * is_sideways))


MISTAKES = (
    Mistake(
        "clean-cell-blocks", CleanCellBlocks, "4 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 0 1 1\n1 1 1 1\n"
    ),
    Mistake("turns-right", TurnsRight, "4 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 1 1\n1 1 1 1 1\n"),
    Mistake(
        "north-is-down", NorthIsDown, "4 5\n1 2 1\n1 1 1 1 1\n1 0 0 1 1\n1 1 0 0 1\n1 1 1 1 1\n"
    ),
    Mistake(
        "straight-ahead-first",
        StraightAheadFirst,
        "4 5\n1 2 1\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n",
    ),
    Mistake("backing-counts", BackingCounts, "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n"),
    Mistake(
        "never-halts-early",
        NeverHaltsEarly,
        "4 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 1 1\n1 1 1 1 1\n",
    ),
    Mistake(
        "east-west-exchanged",
        EastAndWestExchanged,
        "4 5\n1 2 1\n1 1 1 1 1\n1 0 0 1 1\n1 1 0 0 1\n1 1 1 1 1\n",
        passes_samples=True,
    ),
)
