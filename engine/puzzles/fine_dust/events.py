"""Explains the steps of Goodbye, Fine Dust!: each cell's shares, and what was swallowed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from engine.board.cells import SIDES, Cell, Direction, neighbour
from engine.board.grid import Grid
from engine.puzzles.fine_dust.rules import PARTS, Air, Phase, Rules
from engine.puzzles.fine_dust.setup import PURIFIER, Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Spread:
    before: Grid

    def share(self, cell: Cell) -> int:
        return max(self.before[cell], 0) // PARTS

    def neighbours(self, cell: Cell) -> dict[Direction, Cell]:
        """Returns the cells with which a cell exchanges shares."""
        shape, beside = self.before.shape, {way: neighbour(cell, way) for way in SIDES}
        return {
            way: at for way, at in beside.items() if shape.has(at) and self.before[at] != PURIFIER
        }

    def received(self, cell: Cell) -> int:
        return sum(map(self.share, self.neighbours(cell).values()))


@dataclass(frozen=True)
class Blew:
    swallowed: Sequence[int]
    """The dust that each loop brought to the purifier."""


Event = Spread | Blew


class DustExplainer(Explainer[Setup, Rules, Air, Event]):
    def events(self, phase: str, before: Air, after: Air) -> Iterator[Event]:
        if phase == Phase.SPREAD:
            yield Spread(before.dust)
        else:
            yield Blew([before.dust[loop[-1]] for loop in before.loops])

    def marks(self, timeline: Timeline[Air, Event]) -> Iterator[Mark]:
        losses = [before - after for before, after in pairwise(timeline.round_chart())]
        ends = timeline.round_ends[1:]
        yield from (Mark(end, "swallow") for end, lost in zip(ends, losses, strict=True) if lost)

    def most_rounds(self) -> int:
        return self.setup.seconds

    def chart_value(self, air: Air) -> int:
        return air.total

    def grid(self, air: Air) -> Sequence[Sequence[int]]:
        return air.dust.rows

    def content(self, air: Air, cell: Cell) -> object:
        return air.dust[cell]

    def fingerprint(self, air: Air) -> object:
        return air.dust
