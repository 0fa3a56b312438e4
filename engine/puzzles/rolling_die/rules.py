"""The rules of Rolling the Die, in the statement's order."""

from enum import StrEnum
from typing import NamedTuple

from engine.board.cells import Cell, Direction, neighbour
from engine.board.grid import Grid
from engine.puzzles.rolling_die.setup import WAYS, Setup
from engine.simulation.rules import PhasedRules, Round

CYCLES = {
    Direction.RIGHT: ("top", "east", "bottom", "west"),
    Direction.LEFT: ("top", "west", "bottom", "east"),
    Direction.UP: ("top", "north", "bottom", "south"),
    Direction.DOWN: ("top", "south", "bottom", "north"),
}
"""For each way to tip the die, the faces whose numbers each move on to the next."""


class Phase(StrEnum):
    IGNORE = "ignore"
    TIP = "tip"
    COPY = "copy"


class Faces(NamedTuple):
    """The number on each face of the die, by where the face points."""

    top: int = 0
    bottom: int = 0
    north: int = 0
    south: int = 0
    east: int = 0
    west: int = 0


class Table(NamedTuple):
    """The state of a run: the map, the die and what has been printed."""

    map: Grid
    cell: Cell
    faces: Faces = Faces()
    command: int = 0
    """How many commands have been taken up."""
    way: Direction = Direction.RIGHT
    printed: str = ""


def sources(way: Direction) -> dict[str, str]:
    """Returns, for each face that a tip changes, the face whose number it gets."""
    cycle = CYCLES[way]
    return {face: cycle[at - 1] for at, face in enumerate(cycle)}


class Rules(PhasedRules[Setup, Table]):
    """A round is one command. It is either Ignore alone, or Tip and Copy."""

    def start(self, setup: Setup) -> Table:
        return Table(setup.map, self.first_cell(setup))

    def first_cell(self, setup: Setup) -> Cell:
        """x is the row, and y is the column."""
        return setup.start

    def is_over(self, setup: Setup, table: Table) -> bool:
        return table.command == len(setup.commands)

    def play_round(self, setup: Setup, table: Table) -> Round[Table]:
        way = self.heading(setup.commands[table.command])
        table = table._replace(command=table.command + 1, way=way)
        if setup.shape.has(ahead := neighbour(table.cell, way)):
            yield from self.roll(table._replace(cell=ahead))
        else:
            yield Phase.IGNORE, self.ignore(table)

    def heading(self, command: int) -> Direction:
        """1 is east, 2 is west, 3 is north and 4 is south."""
        return WAYS[command]

    # 1. Edge check

    def ignore(self, table: Table) -> Table:
        """A command that leads off the map changes nothing, and prints nothing."""
        return table

    def roll(self, table: Table) -> Round[Table]:
        yield Phase.TIP, (table := self.tip(table))
        yield Phase.COPY, self.print_top(self.copy(table))

    # 2. Tip

    def tip(self, table: Table) -> Table:
        """Four of the numbers move on to the next face."""
        old = table.faces._asdict()
        moved = {face: old[source] for face, source in sources(table.way).items()}
        return table._replace(faces=table.faces._replace(**moved))

    # 3. Copy

    def copy(self, table: Table) -> Table:
        """Only one of the two happens, so it is not a swap."""
        return self.take(table) if table.map[table.cell] else self.give(table)

    def give(self, table: Table) -> Table:
        """A cell that holds 0 gets the bottom face's number, and the face keeps it too."""
        return table._replace(map=table.map.changed({table.cell: table.faces.bottom}))

    def take(self, table: Table) -> Table:
        """Otherwise the bottom face gets the cell's number, and the cell becomes 0."""
        faces = table.faces._replace(bottom=table.map[table.cell])
        return table._replace(map=table.map.changed({table.cell: 0}), faces=faces)

    # 4. Print

    def print_top(self, table: Table) -> Table:
        return table._replace(printed=f"{table.printed}{table.faces.top}\n")

    def answer(self, table: Table) -> str:
        """The answer has a line for each command that was carried out."""
        return table.printed.rstrip()
