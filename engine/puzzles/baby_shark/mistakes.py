"""The known mistakes of Baby Shark. Each overrides one of the rules."""

from collections.abc import Iterator

from typing_extensions import override

from engine.board.cells import Cell
from engine.board.search import rings
from engine.puzzles.baby_shark.rules import Rules, Tank
from engine.puzzles.baby_shark.setup import SHARK, Setup
from engine.simulation.rules import Mistake


class FirstFoundWins(Rules):
    @override
    def choose(self, tank: Tank) -> Tank:
        return tank._replace(prey=tank.nearest[0])


class NineStays(Rules):
    @override
    def start(self, setup: Setup) -> Tank:
        return Tank(setup.fish.changed({setup.shark: SHARK}), setup.shark)


class ThroughLargerFish(Rules):
    @override
    def cells_by_distance(self, tank: Tank) -> Iterator[list[Cell]]:
        return rings(tank.shark, tank.fish.shape, lambda cell: True)


class GrowsByFishSize(Rules):
    @override
    def grow(self, tank: Tank) -> Tank:
        return tank._replace(size=tank.size + tank.latest_meal)


class EqualFishBlocks(Rules):
    @override
    def may_enter(self, tank: Tank, fish: int) -> bool:
        return fish < tank.size


class MealsNotReset(Rules):
    @override
    def reset_meals(self, tank: Tank) -> Tank:
        return tank


MISTAKES = (
    Mistake("first-found-wins", FirstFoundWins, "3\n0 3 1\n2 1 0\n1 9 1\n"),
    Mistake("nine-stays", NineStays, "3\n0 0 1\n0 0 9\n0 0 1\n"),
    Mistake("through-larger-fish", ThroughLargerFish, "2\n9 3\n3 1\n"),
    Mistake("grows-by-fish-size", GrowsByFishSize, "2\n1 2\n0 9\n"),
    Mistake("equal-fish-blocks", EqualFishBlocks, "2\n2 1\n9 2\n"),
    Mistake("meals-not-reset", MealsNotReset, "3\n0 0 1\n0 0 9\n3 1 1\n"),
)
