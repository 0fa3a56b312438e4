"""What happened to clouds and water in a phase."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.grid import CORNERS, Cell, Direction, neighbour
from engine.puzzles.rain_dance.rules import CLOUD_COST, Phase, Sky
from engine.spells import Spell
from engine.values import Grid


class Journey(NamedTuple):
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

    def corners(self, cell: Cell) -> dict[Direction, int | None]:
        """The water on each diagonal neighbour. None if it is off the board."""
        beside = {way: neighbour(cell, way) for way in CORNERS}
        return {
            way: self.before[at] if self.before.shape.has(at) else None
            for way, at in beside.items()
        }


@dataclass(frozen=True)
class Formed:
    clouds: Sequence[Cell]
    barred: Sequence[Cell]
    """Those that had enough water, but also this round's rain."""


Event = Drifted | Rained | Copied | Formed


def explain(phase: str, before: Sky, after: Sky) -> Iterator[Event]:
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
            yield Copied(
                {at: after.water[at] - before.water[at] for at in after.rained}, before.water
            )
        case Phase.FORM:
            yield Formed(
                after.clouds, [at for at in before.rained if before.water[at] >= CLOUD_COST]
            )
