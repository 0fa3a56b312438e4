"""Explains the steps of Population Movement: which borders opened, and each union's average."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.puzzles.migration.rules import Phase, Rules, Union, World
from engine.puzzles.migration.setup import LAST_DAY, PROMISED_DAYS, Setup
from engine.reading.problems import Broken, InputWarning
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


class Average(NamedTuple):
    """The arithmetic of one union."""

    union: Union
    total: int
    average: int

    @property
    def remainder(self) -> int:
        return self.total - self.average * len(self.union)


@dataclass(frozen=True)
class United:
    averages: Sequence[Average]
    morning: Grid
    """The populations before they are levelled."""


Event = United


class MigrationExplainer(Explainer[Setup, Rules, World, Event]):
    def events(self, phase: str, before: World, after: World) -> Iterator[Event]:
        if phase != Phase.OPEN:
            totals = ((union, before.total(union)) for union in after.unions)
            averages = [
                Average(union, total, self.rules.average(total, len(union)))
                for union, total in totals
            ]
            yield United(averages, before.people)

    def marks(self, timeline: Timeline[World, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.UNITE):
            if len(timeline.state(index).unions) > 1:
                yield Mark(index, "unions")
        yield Mark(timeline.last, "quiet")

    def chart_value(self, world: World) -> int:
        return len(world.borders)

    def grid(self, world: World) -> Sequence[Sequence[int]]:
        return world.people.rows

    def content(self, world: World, cell: Cell) -> object:
        return world.people[cell]

    def cell_contents(self, world: World) -> Mapping[Cell, object]:
        firsts = {cell: union[0] for union in world.unions for cell in union}
        return {cell: (people, firsts.get(cell)) for cell, people in world.people.items()}

    def fingerprint(self, world: World) -> object:
        return world.people, world.unions

    def warning(self, round: int, world: World) -> InputWarning | None:
        if round <= PROMISED_DAYS or world.settled:
            return None
        return InputWarning(
            None, Broken("too-many-days", {"most": PROMISED_DAYS, "last": LAST_DAY})
        )
