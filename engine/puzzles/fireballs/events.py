"""Explains the steps of Wizard Shark and Fireballs: each flight, and each split's arithmetic."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.board.cells import Cell, rows_of
from engine.puzzles.fireballs.rules import Phase, Rules, Sky
from engine.puzzles.fireballs.setup import Fireball, Setup
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


@dataclass(frozen=True)
class Flew:
    origins: Sequence[Cell]
    """Where each of the fireballs set out from."""


@dataclass(frozen=True)
class Split:
    cell: Cell
    met: Sequence[Fireball]
    pieces: Sequence[Fireball]

    @property
    def mass(self) -> int:
        return sum(ball.mass for ball in self.met)

    @property
    def speeds(self) -> int:
        return sum(ball.speed for ball in self.met)


Event = Flew | Split


def totals(sky: Sky, field: str = "mass") -> dict[Cell, int]:
    """Adds up one field of the fireballs on each cell."""
    found: Counter[Cell] = Counter()
    for cell, ball in zip(sky.cells, sky.balls, strict=True):
        found[cell] += getattr(ball, field)
    return found


class FireballsExplainer(Explainer[Setup, Rules, Sky, Event]):
    def events(self, phase: str, before: Sky, after: Sky) -> Iterator[Event]:
        if phase == Phase.FLY:
            yield Flew(before.cells)
        elif len(set(before.cells)) < len(before.cells):
            for cell, met in sorted(before.by_cell().items()):
                if met[1:]:
                    yield Split(cell, met, self.rules.pieces(met))

    def marks(self, timeline: Timeline[Sky, Event]) -> Iterator[Mark]:
        # Every split loses mass.
        for index in timeline.steps_of(Phase.SPLIT):
            if (mass := timeline.chart_value(index)) < timeline.chart_value(index - 1):
                yield Mark(index, "split" if mass else "out")

    def most_rounds(self) -> int:
        return self.setup.rounds

    def chart_value(self, sky: Sky) -> int:
        return sky.mass

    def grid(self, sky: Sky) -> Sequence[Sequence[int]]:
        return rows_of(totals(sky), sky.size)

    def content(self, sky: Sky, cell: Cell) -> object:
        return sorted(ball for at, ball in zip(sky.cells, sky.balls, strict=True) if at == cell)

    def cell_contents(self, sky: Sky) -> Mapping[Cell, object]:
        return {cell: sorted(balls) for cell, balls in sky.by_cell().items()}
