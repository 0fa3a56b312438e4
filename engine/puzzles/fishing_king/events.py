"""Explains the steps of Fishing King: the catch, each bounce, and who eats whom."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell
from engine.puzzles.fishing_king.pool import Pool, Shark
from engine.puzzles.fishing_king.rules import Phase, Rules
from engine.puzzles.fishing_king.setup import Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


class Journey(NamedTuple):
    """One shark's Swim."""

    shark: Shark
    route: Sequence[Cell]
    """Its start, the edges at which it turns, and its end. Whole laps are left out."""
    bounces: int


@dataclass(frozen=True)
class Fished:
    column: Sequence[tuple[Cell, int]]
    """The cell and the size of each shark that was in the angler's column, from the shore down."""


@dataclass(frozen=True)
class Swam:
    before: Pool

    def journey(self, index: int) -> Journey:
        shark, start = self.before.sharks[index], self.before.places[index]
        cells, headings = shark.lap.cells, shark.lap.headings
        half = len(cells) // 2
        # Each half of a lap ends at an edge. A shark that already faces inward does not turn there.
        first = start + (self.before.heading(index) != headings[start])
        turns = range(first + (half - 1 - first) % half, start + shark.steps, half)
        end = start + (shark.steps - 1) % len(cells) + 1 if shark.steps else start
        stops = [start, *(turn for turn in turns[:3] if start < turn < end), end]
        return Journey(shark, [cells[stop % len(cells)] for stop in stops], len(turns))


@dataclass(frozen=True)
class Ate:
    meals: Mapping[Cell, Sequence[int]]
    """The sizes of the sharks that were eaten on each cell."""


Event = Fished | Swam | Ate


class FishingExplainer(Explainer[Setup, Rules, Pool, Event]):
    def events(self, phase: str, before: Pool, after: Pool) -> Iterator[Event]:
        if phase == Phase.SWIM:
            yield Swam(before)
        elif phase == Phase.EAT:
            yield Ate(_meals(before, after) if after is not before else {})
        else:
            pairs = zip(before.cells(), before.sharks, strict=True)
            yield Fished(sorted((at, shark.size) for at, shark in pairs if at[1] == after.angler))

    def marks(self, timeline: Timeline[Pool, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.CATCH, Phase.EAT):
            if timeline.chart_value(index) < timeline.chart_value(index - 1):
                yield Mark(index, timeline.phase_of(index))

    def most_rounds(self) -> int:
        return self.setup.shape.columns

    def chart_value(self, pool: Pool) -> int:
        return len(pool.sharks)

    def grid(self, pool: Pool) -> Sequence[Sequence[int]]:
        return pool.grid().rows

    def content(self, pool: Pool, cell: Cell) -> object:
        return [pool.sharks[index].size for index, at in enumerate(pool.cells()) if at == cell]

    def cell_contents(self, pool: Pool) -> Mapping[Cell, object]:
        held: dict[Cell, list[object]] = {}
        for index, cell in enumerate(pool.cells()):
            held.setdefault(cell, []).append((pool.sharks[index].size, pool.heading(index)))
        return held

    def fingerprint(self, pool: Pool) -> object:
        return pool.cells(), [shark.size for shark in pool.sharks]


def _meals(before: Pool, after: Pool) -> dict[Cell, list[int]]:
    left, meals = {shark.size for shark in after.sharks}, dict[Cell, list[int]]()
    for cell, shark in zip(before.cells(), before.sharks, strict=True):
        if shark.size not in left:
            meals.setdefault(cell, []).append(shark.size)
    return meals
