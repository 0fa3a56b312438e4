"""The known mistakes of Population Movement. Each overrides one of the rules."""

from collections.abc import Mapping, Sequence
from heapq import heappop, heappush
from itertools import chain

from typing_extensions import override

from engine.board.cells import Cell
from engine.puzzles.migration.rules import Rules, Union, World, borders_around, linked
from engine.puzzles.migration.setup import Setup
from engine.simulation.rules import Mistake


class CountsUnions(Rules):
    @override
    def count(self, world: World) -> World:
        return world._replace(counted=world.counted + len(world.unions))


class MarksBeforeTesting(Rules):
    @override
    def unions(self, world: World) -> Sequence[Union]:
        """Searches up, down, left and right, and marks even a neighbour behind a shut border."""
        shape, is_open = world.people.shape, set(world.borders).__contains__
        unmarked = set(shape.cells())
        unions: list[Union] = []
        for first in filter(unmarked.__contains__, shape.cells()):
            unmarked.remove(first)
            union = [first]
            for cell in union:
                row, column = cell
                for other in (
                    (row - 1, column),
                    (row + 1, column),
                    (row, column - 1),
                    (row, column + 1),
                ):
                    if other in unmarked:
                        unmarked.remove(other)
                        union += [other] * (is_open((cell, other)) or is_open((other, cell)))
            unions += [sorted(union)] * (len(union) > 1)
        return unions


class OneAverageForAll(Rules):
    @override
    def unions(self, world: World) -> Sequence[Union]:
        return [sorted(set(chain.from_iterable(world.borders)))]


class LimitsExcluded(Rules):
    @override
    def gaps(self, setup: Setup) -> range:
        return range(setup.least_gap + 1, setup.greatest_gap)


class RoundsUp(Rules):
    @override
    def average(self, total: int, cells: int) -> int:
        return -(-total // cells)


class CountsTheQuietDay(Rules):
    @override
    def answer(self, world: World) -> str:
        return super().answer(world._replace(counted=world.counted + 1))


class NewValuesOnTheSameDay(Rules):
    @override
    def level(self, world: World) -> World:
        """Grows and levels a union from each cell in turn, by the values as they are by then."""
        around = borders_around(world.people.shape)
        levels: dict[Cell, int] = {}
        # Only a cell with an open border, or beside a levelled one, can start a union.
        starts = sorted(set(chain.from_iterable(world.borders)))
        while starts:
            first = heappop(starts)
            union = [] if first in levels else _grown(world, levels, first)
            if len(union) > 1:
                total = sum(levels.get(cell, world.people[cell]) for cell in union)
                levels |= dict.fromkeys(union, self.average(total, len(union)))
                beside = {at for cell in union for border in around[cell] for at in border}
                for cell in filter(first.__lt__, beside - levels.keys()):
                    heappush(starts, cell)
        stirred = tuple({*levels, *chain.from_iterable(world.borders)})
        return world._replace(people=world.people.changed(levels), stirred=stirred)


def _grown(world: World, levels: Mapping[Cell, int], first: Cell) -> list[Cell]:
    around, people = borders_around(world.people.shape), world.people
    union, seen = [first], {first}
    for cell in union:
        here = levels.get(cell, people[cell])
        for border in around[cell]:
            other = border[border[0] == cell]
            if other not in seen and abs(levels.get(other, people[other]) - here) in world.gaps:
                seen.add(other)
                union.append(other)
    return union


class OnlyRightAndDown(Rules):
    @override
    def unions(self, world: World) -> Sequence[Union]:
        return linked(world.borders)


MISTAKES = (
    Mistake("counts-unions", CountsUnions, "2 1 1\n5 4\n0 1\n"),
    Mistake("marks-before-testing", MarksBeforeTesting, "2 1 1\n0 0\n0 1\n"),
    Mistake("one-average-for-all", OneAverageForAll, "3 1 1\n0 2 0\n1 3 0\n0 0 0\n"),
    Mistake("limits-excluded", LimitsExcluded, "2 1 1\n0 0\n1 0\n"),
    Mistake("rounds-up", RoundsUp, "2 1 1\n1 0\n0 0\n"),
    Mistake("counts-the-quiet-day", CountsTheQuietDay, "1 1 1\n0\n"),
    Mistake("new-values-on-the-same-day", NewValuesOnTheSameDay, "2 1 4\n0 5\n2 7\n"),
    Mistake("only-right-and-down", OnlyRightAndDown, "2 1 2\n0 0\n0 2\n"),
)
