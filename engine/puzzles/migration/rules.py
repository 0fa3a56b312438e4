"""The rules of Population Movement, in the statement's order."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.puzzles.migration.setup import LAST_DAY, Setup
from engine.simulation.rules import PhasedRules, Round

Border = tuple[Cell, Cell]
"""Two neighbouring cells, in reading order."""
Union = Sequence[Cell]
"""The cells that open borders link, in reading order."""


class Phase(StrEnum):
    OPEN = "open"
    UNITE = "unite"
    LEVEL = "level"


class World(NamedTuple):
    """The state of a run: the populations, and the day's open borders and unions."""

    people: Grid
    gaps: range
    """The gaps that open a border."""
    stirred: Collection[Cell]
    """The cells beside which a border may open. Elsewhere nothing has changed since it was shut."""
    day: int = 0
    borders: Sequence[Border] = ()
    unions: Sequence[Union] = ()
    counted: int = 0
    settled: bool = False

    def gap(self, border: Border) -> int:
        return abs(self.people[border[0]] - self.people[border[1]])

    def total(self, union: Iterable[Cell]) -> int:
        rows = self.people.rows
        return sum([rows[row - 1][column - 1] for row, column in union])


class Rules(PhasedRules[Setup, World]):
    """A round is one day. The last has only Open, which opens nothing."""

    def start(self, setup: Setup) -> World:
        return World(setup.people, self.gaps(setup), setup.shape.cells())

    def is_over(self, setup: Setup, world: World) -> bool:
        return world.settled or world.day > LAST_DAY

    def play_round(self, setup: Setup, world: World) -> Round[World]:
        yield Phase.OPEN, (world := self.open(world._replace(day=world.day + 1, unions=())))
        if world.settled or world.day > LAST_DAY:
            return
        yield Phase.UNITE, (world := self.unite(world))
        if not world.settled:
            yield Phase.LEVEL, self.count(self.level(world))

    # 1. Open

    def gaps(self, setup: Setup) -> range:
        """A border opens if its gap is from L to R, both included."""
        return range(setup.least_gap, setup.greatest_gap + 1)

    def open(self, world: World) -> World:
        """All gaps are taken from the morning's populations. If none opens, the run is over."""
        rows, gaps, around = world.people.rows, world.gaps, borders_around(world.people.shape)
        borders = [
            border
            for border in set(chain.from_iterable(map(around.__getitem__, world.stirred)))
            for (row, column), (other_row, other_column) in [border]
            if abs(rows[row - 1][column - 1] - rows[other_row - 1][other_column - 1]) in gaps
        ]
        return world._replace(borders=sorted(borders), stirred=(), settled=not borders)

    # 2. Unite

    def unite(self, world: World) -> World:
        unions = self.unions(world)
        return world._replace(unions=unions, settled=not unions)

    def unions(self, world: World) -> Sequence[Union]:
        """Cells that a chain of open borders links form one union."""
        return linked([*world.borders, *(border[::-1] for border in world.borders)])

    # 3. Level

    def level(self, world: World) -> World:
        """Each union is levelled on its own: every cell in it gets the union's average."""
        levels = {
            cell: average
            for union in world.unions
            for average in [self.average(world.total(union), len(union))]
            for cell in union
        }
        stirred = tuple({*levels, *chain.from_iterable(world.borders)})
        return world._replace(people=world.people.changed(levels), stirred=stirred)

    def average(self, total: int, cells: int) -> int:
        """The average is rounded down, and the remainder is lost."""
        return total // cells

    def count(self, world: World) -> World:
        """A day counts once, however many unions it has."""
        return world._replace(counted=world.counted + 1)

    def answer(self, world: World) -> str:
        """The answer is the number of days on which people moved."""
        return str(world.counted) if world.settled else f">{LAST_DAY}"


def linked(crossings: Iterable[tuple[Cell, ...]]) -> list[Union]:
    """Grows a union from each cell in reading order, over crossings from one cell to another."""
    ahead: dict[Cell, list[Cell]] = {}
    for cell, other in crossings:
        ahead.setdefault(cell, []).append(other)
    unions: list[Union] = []
    taken: set[Cell] = set()
    for first in sorted(ahead):
        if first in taken:
            continue
        taken.add(first)
        union = [first]
        for cell in union:
            union += [other for other in ahead.get(cell, ()) if other not in taken]
            taken.update(ahead.get(cell, ()))
        if len(union) > 1:
            unions.append(sorted(union))
    return unions


@lru_cache(maxsize=12)
def borders_around(shape: Shape) -> Mapping[Cell, Sequence[Border]]:
    """Returns each cell's borders: above, to its left, to its right and below."""
    around: dict[Cell, list[Border]] = {cell: [] for cell in shape.cells()}
    for row, column in shape.cells():
        for other in filter(shape.has, [(row, column + 1), (row + 1, column)]):
            border = (row, column), other
            around[row, column].append(border)
            around[other].append(border)
    return around
