"""The known mistakes of Wizard Shark and the Firestorm. Each overrides one of the rules."""

from collections.abc import Sequence

from typing_extensions import override

from engine.board.cells import neighbours_on
from engine.board.grid import Grid
from engine.puzzles.firestorm.rules import ENOUGH_NEIGHBOURS, Cluster, Rules, icy_neighbours
from engine.simulation.rules import Mistake


class MeltsInPlace(Rules):
    @override
    def melt(self, ice: Grid) -> Grid:
        left = ice.occupied()
        icy, around = set(left), neighbours_on(ice.shape)
        for cell in left:
            if len(icy.intersection(around[cell])) < ENOUGH_NEIGHBOURS:
                left[cell] -= 1
                icy -= set() if left[cell] else {cell}
        return ice.changed(left)


class MeltsBelowZero(Rules):
    @override
    def melt(self, ice: Grid) -> Grid:
        return Grid.of(
            [amount - (around < ENOUGH_NEIGHBOURS) for amount, around in zip(*line, strict=True)]
            for line in zip(ice.rows, icy_neighbours(ice), strict=True)
        )


class TurnsCounterClockwise(Rules):
    @override
    def source(self, row: int, column: int, side: int) -> tuple[int, int]:
        return column, side - 1 - row


class QuartersDoNotTurn(Rules):
    @override
    def source(self, row: int, column: int, side: int) -> tuple[int, int]:
        if not (half := side // 2):
            return row, column
        down, across = super().source(row // half, column // half, 2)
        return down * half + row % half, across * half + column % half


class LevelZeroSkipped(Rules):
    @override
    def melts_at(self, level: int) -> bool:
        return level > 0


class LoneCellIsNoCluster(Rules):
    @override
    def clusters(self, ice: Grid) -> Sequence[Cluster]:
        return [cluster for cluster in super().clusters(ice) if len(cluster) > 1]


MISTAKES = (
    Mistake("melts-in-place", MeltsInPlace, "2 1\n1 1 1 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0\n"),
    Mistake("melts-below-zero", MeltsBelowZero, "2 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0\n"),
    Mistake(
        "turns-counter-clockwise",
        TurnsCounterClockwise,
        "2 1\n0 1 0 1\n1 1 0 0\n0 0 0 0\n0 0 0 0\n1\n",
    ),
    Mistake(
        "quarters-do-not-turn", QuartersDoNotTurn, "2 1\n0 0 2 0\n2 0 0 0\n0 0 0 0\n0 0 0 0\n2\n"
    ),
    Mistake("level-zero-skipped", LevelZeroSkipped, "2 1\n0 0 0 0\n0 0 0 0\n1 0 0 0\n0 0 0 0\n0\n"),
    Mistake(
        "lone-cell-is-no-cluster",
        LoneCellIsNoCluster,
        "2 1\n0 0 0 0\n0 0 0 0\n2 0 0 0\n0 0 0 0\n0\n",
        passes_samples=True,
    ),
)
