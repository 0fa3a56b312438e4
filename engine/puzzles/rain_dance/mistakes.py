"""The known mistakes of Wizard Shark and Rain Dance. Each overrides one of the rules."""

from collections.abc import Collection
from functools import lru_cache

from typing_extensions import override

from engine.board.cells import CORNERS, Cell, Shape, wrapped
from engine.puzzles.rain_dance.rules import CLOUD_COST, Diagonals, Rules, Sky
from engine.simulation.rules import Mistake


class CopyWraps(Rules):
    @override
    def diagonals(self, shape: Shape) -> Diagonals:
        return _wrapping_diagonals(shape)


@lru_cache(maxsize=8)
def _wrapping_diagonals(shape: Shape) -> Diagonals:
    return {
        cell: {way: wrapped([cell], way, 1, shape.rows)[0] for way in CORNERS}
        for cell in shape.cells()
    }


class CopyBeforeAllRain(Rules):
    @override
    def copy(self, sky: Sky) -> Sky:
        """Copies in reading order, so a later cell with only this round's rain is still dry."""
        dry, diagonals = set(sky.water.where(0)), self.diagonals(sky.water.shape)
        waiting = {cell for cell in sky.rained if sky.water[cell] == 1}
        gains = {
            cell: sum(
                at not in dry and not (at in waiting and at > cell)
                for at in diagonals[cell].values()
            )
            for cell in sky.rained
        }
        return sky._replace(water=sky.water.plus(gains))


class BarsOldCells(Rules):
    @override
    def barred(self, sky: Sky) -> Collection[Cell]:
        return sky.origins


class RainNeverForgotten(Rules):
    @override
    def clear(self, sky: Sky) -> Sky:
        return super().clear(sky)._replace(remembered={*sky.remembered, *sky.clouds})


class CloudNeedsThree(Rules):
    @override
    def least_for_a_cloud(self) -> int:
        return CLOUD_COST + 1


class TotalBeforeLastClouds(Rules):
    @override
    def answer(self, sky: Sky) -> str:
        # The clouds of the start cost nothing.
        return str(sky.water.total + (CLOUD_COST * len(sky.clouds) if sky.round else 0))


MISTAKES = (
    Mistake("copy-wraps", CopyWraps, "2 1\n0 0\n0 0\n2 1\n"),
    Mistake("copy-before-all-rain", CopyBeforeAllRain, "2 1\n0 0\n0 0\n1 1\n"),
    Mistake("bars-old-cells", BarsOldCells, "3 1\n0 0 0\n0 0 0\n0 0 0\n3 1\n"),
    Mistake("rain-never-forgotten", RainNeverForgotten, "2 2\n0 0\n0 0\n1 1\n5 1\n"),
    Mistake("cloud-needs-three", CloudNeedsThree, "3 1\n0 0 0\n0 0 0\n0 2 0\n2 1\n"),
    Mistake("total-before-last-clouds", TotalBeforeLastClouds, "3 1\n0 0 0\n0 0 0\n0 2 0\n2 1\n"),
)
