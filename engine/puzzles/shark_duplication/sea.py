"""The state of Wizard Shark and Duplication, and the words that its rules use."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from typing import NamedTuple

from engine.board.cells import Cell, Direction
from engine.puzzles.shark_duplication.setup import Group

Fish = Mapping[Group, int]
"""How many fish each occupied (cell, heading) has."""


class Phase(StrEnum):
    CAST = "cast"
    SWIM = "swim"
    HUNT = "hunt"
    FADE = "fade"
    DUPLICATE = "duplicate"


class Barrier(Enum):
    """The reason why a fish may not enter a cell."""

    EDGE = "edge"
    SHARK = "shark"
    SMELL = "smell"


class Smell(NamedTuple):
    dated: int
    """The round in which it was left."""
    last_round: int
    """The last round in which it bars fish."""


class Path(NamedTuple):
    moves: tuple[Direction, ...]
    cells: tuple[Cell, ...]
    """The cell entered by each move."""


class Sea(NamedTuple):
    """The state of a run after one step."""

    round: int
    fish: Fish
    shark: Cell
    smells: Mapping[Cell, Smell]
    recorded: Fish
    """The duplicates that are waiting to land."""

    @property
    def population(self) -> int:
        """The number of fish on the board."""
        return sum(self.fish.values())


def per_cell(fish: Fish) -> dict[Cell, int]:
    """Returns the number of fish on each cell that has any."""
    totals: dict[Cell, int] = {}
    for (cell, _), count in fish.items():
        totals[cell] = totals.get(cell, 0) + count
    return totals
