"""The rules of Wizard Shark and the Firestorm, in the statement's order."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from engine.board.cells import Cell, Shape, neighbours_on
from engine.board.grid import Grid
from engine.puzzles.firestorm.setup import Setup
from engine.simulation.rules import PhasedRules, Round

ENOUGH_NEIGHBOURS = 3

Cluster = Sequence[Cell]


class Phase(StrEnum):
    ROTATE = "rotate"
    MELT = "melt"
    MEASURE = "measure"


class Glacier(NamedTuple):
    """The state of a run: the ice and, at the end, its clusters."""

    ice: Grid
    cast: int = 0
    level: int = 0
    clusters: Sequence[Cluster] | None = None
    """The clusters, from the largest, once they have been measured."""


class Rules(PhasedRules[Setup, Glacier]):
    """Phase p of cast k is step 2(k - 1) + p. One more round has only Measure."""

    def start(self, setup: Setup) -> Glacier:
        return Glacier(setup.ice)

    def is_over(self, setup: Setup, glacier: Glacier) -> bool:
        return glacier.clusters is not None

    def play_round(self, setup: Setup, glacier: Glacier) -> Round[Glacier]:
        if glacier.cast == len(setup.levels):
            yield Phase.MEASURE, glacier._replace(clusters=self.clusters(glacier.ice))
            return
        cast, level = glacier.cast + 1, setup.levels[glacier.cast]
        yield Phase.ROTATE, Glacier(ice := self.rotate(glacier.ice, level), cast, level)
        yield Phase.MELT, Glacier(self.melt(ice) if self.melts_at(level) else ice, cast, level)

    # 1. Rotate

    def rotate(self, ice: Grid, level: int) -> Grid:
        """The board is tiled with blocks of side 2 to the power L, and each turns in its place."""
        size = len(ice.rows)
        turned = _picker(self, size, 2**level)(tuple(chain.from_iterable(ice.rows)))
        return Grid(tuple(turned[at : at + size] for at in range(0, size**2, size)))

    def source(self, row: int, column: int, side: int) -> tuple[int, int]:
        """A block turns clockwise. This is where its new amount comes from, counting from 0."""
        return side - 1 - column, row

    def sources(self, size: int, side: int) -> list[Cell]:
        """Returns the cell from which each cell of the board gets its amount."""
        found = []
        for row, column in Shape.square(size).cells():
            within = (row - 1) % side, (column - 1) % side
            down, across = self.source(*within, side)
            found.append((row - within[0] + down, column - within[1] + across))
        return found

    # 2. Melt

    def melts_at(self, level: int) -> bool:
        """Ice melts after every cast, even one of level 0, which turns nothing."""
        return True

    def melt(self, ice: Grid) -> Grid:
        """All at once, each icy cell with fewer than three icy neighbours loses 1."""
        return Grid.of(
            [
                amount - 1 if around < ENOUGH_NEIGHBOURS and amount > 0 else amount
                for amount, around in zip(*line, strict=True)
            ]
            for line in zip(ice.rows, icy_neighbours(ice), strict=True)
        )

    # 3. Measure

    def clusters(self, ice: Grid) -> Sequence[Cluster]:
        """Icy cells that a chain of icy neighbours joins are a cluster. So is one on its own."""
        around, unseen = neighbours_on(ice.shape), {cell for cell, left in ice.items() if left > 0}
        clusters = []
        for first in filter(unseen.__contains__, ice.shape.cells()):
            unseen.remove(first)
            cluster = [first]
            for cell in cluster:
                cluster += filter(unseen.__contains__, around[cell])
                unseen.difference_update(around[cell])
            clusters.append(cluster)
        return sorted(clusters, key=len, reverse=True)

    def answer(self, glacier: Glacier) -> str:
        """The answer is all the ice that is left, and then the cells of the largest cluster."""
        return f"{glacier.ice.total}\n{max(map(len, glacier.clusters or [()]))}"


def icy_neighbours(ice: Grid) -> list[bytes]:
    """Counts each cell's icy neighbours. The outside is not icy.

    Each row is one number with a byte for each cell, so that a sum counts a whole row at once.
    """
    size = len(ice.rows)
    icy = [0, *(int.from_bytes([amount > 0 for amount in row]) for row in ice.rows), 0]
    rows = zip(icy, icy[1:], icy[2:], strict=False)
    return [(up + down + (row << 8) + (row >> 8)).to_bytes(size + 1)[1:] for up, row, down in rows]


@lru_cache(maxsize=64)
def _picker(rules: Rules, size: int, side: int) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Returns a function that turns the blocks of a board whose amounts are in reading order."""
    return itemgetter(*((row - 1) * size + column - 1 for row, column in rules.sources(size, side)))
