"""Explains the steps of Wizard Shark and Rain Dance: what happened to the clouds and water."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import CORNERS, Cell, Direction
from engine.board.grid import Grid
from engine.puzzles.rain_dance.rules import CLOUD_COST, Diagonals, Phase, Rules, Sky
from engine.puzzles.rain_dance.setup import Setup
from engine.reading.spells import Spell
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


class Journey(NamedTuple):
    """One cloud's move in a Drift, and whether it wrapped round an edge."""

    start: Cell
    end: Cell
    wraps: bool


@dataclass(frozen=True)
class Drifted:
    spell: Spell
    journeys: Sequence[Journey]


@dataclass(frozen=True)
class Rained:
    cells: Sequence[Cell]


@dataclass(frozen=True)
class Copied:
    gains: Mapping[Cell, int]
    before: Grid
    diagonals: Diagonals

    def corners(self, cell: Cell) -> dict[Direction, int | None]:
        """Returns the water on each diagonal neighbour, with None for one that is off the board."""
        beside = self.diagonals[cell]
        return {way: self.before[beside[way]] if way in beside else None for way in CORNERS}


@dataclass(frozen=True)
class Formed:
    clouds: Sequence[Cell]
    barred: Sequence[Cell]
    """The cells that had enough water, but formed no cloud because they had this round's rain."""


Event = Drifted | Rained | Copied | Formed


class RainDanceExplainer(Explainer[Setup, Rules, Sky, Event]):
    def events(self, phase: str, before: Sky, after: Sky) -> Iterator[Event]:
        match phase:
            case Phase.DRIFT:
                reach = after.spell.reach
                journeys = [
                    Journey(start, end, end != reach(start))
                    for start, end in zip(before.clouds, after.clouds, strict=True)
                ]
                yield Drifted(after.spell, journeys)
            case Phase.RAIN:
                yield Rained(after.clouds)
            case Phase.COPY:
                gains = {at: after.water[at] - before.water[at] for at in after.rained}
                yield Copied(gains, before.water, self.rules.diagonals(before.water.shape))
            case Phase.FORM:
                barred = [at for at in before.rained if before.water[at] >= CLOUD_COST]
                yield Formed(after.clouds, barred)

    def marks(self, timeline: Timeline[Sky, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.DRIFT):
            sky = timeline.state(index)
            if not sky.clouds:
                yield Mark(index, "cloudless")
            elif not all(map(timeline.shape.has, map(sky.spell.reach, sky.origins))):
                yield Mark(index, "wrap")

    def most_rounds(self) -> int:
        return len(self.setup.spells)

    def chart_value(self, sky: Sky) -> int:
        return sky.water.total

    def grid(self, sky: Sky) -> Sequence[Sequence[int]]:
        return sky.water.rows

    def content(self, sky: Sky, cell: Cell) -> object:
        return sky.water[cell], cell in sky.clouds

    def cell_contents(self, sky: Sky) -> Mapping[Cell, object]:
        clouds = set(sky.clouds)
        return {cell: (water, cell in clouds) for cell, water in sky.water.items()}
