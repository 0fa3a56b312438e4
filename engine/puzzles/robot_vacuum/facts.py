"""What a solution to Robot Vacuum keeps in its variables."""

from collections.abc import Collection

from engine.board.cells import Cell
from engine.puzzles.robot_vacuum.rules import Room
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY
from engine.simulation.facts import Fact, Kind


def _with_clean(room: Room, cells: Collection[Cell]) -> Room:
    floor = dict.fromkeys(room.floor.where(CLEAN), DIRTY) | dict.fromkeys(cells, CLEAN)
    return room._replace(floor=room.floor.changed(floor))


FACTS = (
    Fact("robot", Kind.POSITION, lambda it: it.cell, lambda it, at: it._replace(cell=at)),
    Fact("heading", Kind.HEADING, lambda it: it.heading, lambda it, to: it._replace(heading=to)),
    Fact("clean", Kind.CELLS, lambda it: it.floor.where(CLEAN), _with_clean),
    Fact("dirty", Kind.CELLS, lambda it: it.floor.where(DIRTY), form_of="clean"),
    Fact("count", Kind.COUNTER, lambda it: it.cleaned, usual_names="cnt|count|ans|res|clean"),
)
