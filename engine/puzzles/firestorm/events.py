"""Explains the steps of Wizard Shark and the Firestorm: what turned, and which cells melted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from engine.board.cells import SIDES, Cell, Direction, neighbour
from engine.board.grid import Grid
from engine.puzzles.firestorm.rules import Glacier, Phase, Rules
from engine.puzzles.firestorm.setup import Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Rotated:
    side: int
    sources: Callable[[], list[Cell]] = field(compare=False)
    """Returns the cell from which each cell got its amount, in reading order."""


@dataclass(frozen=True)
class Melted:
    cells: Sequence[Cell]
    before: Grid

    def neighbours(self, cell: Cell) -> dict[Direction, int | None]:
        """Returns the ice beside a cell before the melting, with None for the outside."""
        beside = {way: neighbour(cell, way) for way in SIDES}
        return {
            way: self.before[at] if self.before.shape.has(at) else None
            for way, at in beside.items()
        }


Event = Rotated | Melted


class FirestormExplainer(Explainer[Setup, Rules, Glacier, Event]):
    def events(self, phase: str, before: Glacier, after: Glacier) -> Iterator[Event]:
        if phase == Phase.ROTATE:
            side = 2**after.level
            yield Rotated(side, partial(self.rules.sources, self.setup.size, side))
        elif phase == Phase.MELT:
            pairs = zip(before.ice.items(), after.ice.items(), strict=True)
            yield Melted([cell for (cell, old), (_, new) in pairs if new != old], before.ice)

    def marks(self, timeline: Timeline[Glacier, Event]) -> Iterator[Mark]:
        kinds = {0: "still", self.setup.exponent: "whole"}
        for index, level in zip(timeline.steps_of(Phase.ROTATE), self.setup.levels, strict=False):
            if level in kinds:
                yield Mark(index, kinds[level])

    def most_rounds(self) -> int:
        return len(self.setup.levels) + 1

    def chart_value(self, glacier: Glacier) -> int:
        return glacier.ice.total

    def grid(self, glacier: Glacier) -> Sequence[Sequence[int]]:
        return glacier.ice.rows

    def content(self, glacier: Glacier, cell: Cell) -> object:
        return glacier.ice[cell]

    def fingerprint(self, glacier: Glacier) -> object:
        return glacier.ice
