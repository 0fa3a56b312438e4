"""Explains the steps of Adult Shark: what each shark tried, and what became of the scents."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell, Direction, neighbour
from engine.puzzles.adult_shark.rules import Phase, Rules, Sea
from engine.puzzles.adult_shark.setup import Setup, Shark
from engine.simulation.explainer import Explainer
from engine.simulation.timeline import Mark, Timeline


class Option(NamedTuple):
    """A neighbouring cell that a shark considers."""

    way: Direction
    cell: Cell
    owner: int | None
    """Whose scent the cell has: 0 if it has none, and None if it is off the grid."""


class Choice(NamedTuple):
    """A shark before and after the move that it chose."""

    shark: Shark
    arrival: Shark
    fell_back: bool
    """Whether it fell back on a cell with its own scent."""


@dataclass(frozen=True)
class Chose:
    """The sharks chose their moves. Move, which carries the choices out, has this event too."""

    choices: Sequence[Choice]
    _owners: Mapping[Cell, int]
    _setup: Setup

    def options(self, shark: Shark) -> list[Option]:
        """Returns a shark's four options, the most preferred first."""
        cells = ((way, neighbour(shark.cell, way)) for way in self._setup.preference(shark))
        has = self._setup.shape.has
        return [Option(way, at, self._owners.get(at, 0) if has(at) else None) for way, at in cells]


@dataclass(frozen=True)
class Evicted:
    shark: Shark
    by: int


@dataclass(frozen=True)
class Faded:
    owners: Mapping[Cell, int]
    """The scents that disappeared."""


@dataclass(frozen=True)
class Marked:
    renewed: Sequence[Cell]
    """The sharks' cells that still had an older scent."""


Event = Chose | Evicted | Faded | Marked


class AdultSharkExplainer(Explainer[Setup, Rules, Sea, Event]):
    def events(self, phase: str, before: Sea, after: Sea) -> Iterator[Event]:
        match phase:
            case Phase.CHOOSE | Phase.MOVE:
                pairs = zip(before.sharks, after.chosen or before.chosen, strict=True)
                choices = [Choice(shark, to, to.cell in before.owners) for shark, to in pairs]
                yield Chose(choices, before.owners, self.setup)
            case Phase.EVICT:
                staying = {shark.cell: shark.number for shark in after.sharks}
                gone = (each for each in before.sharks if staying[each.cell] != each.number)
                yield from (Evicted(shark, staying[shark.cell]) for shark in gone)
            case Phase.FADE:
                yield Faded(
                    {at: old for at, old in before.owners.items() if at not in after.owners}
                )
            case Phase.MARK:
                yield Marked([shark.cell for shark in after.sharks if shark.cell in before.owners])

    def marks(self, timeline: Timeline[Sea, Event]) -> Iterator[Mark]:
        for index in timeline.steps_of(Phase.EVICT):
            if timeline.chart_value(index - 1) > timeline.chart_value(index):
                yield Mark(index, "eviction")
        if timeline.answer == "-1":
            yield Mark(timeline.last, "timeout")

    def most_rounds(self) -> int:
        return self.rules.last_second()

    def chart_value(self, sea: Sea) -> int:
        return len(sea.sharks)

    def grid(self, sea: Sea) -> Sequence[Sequence[int]]:
        return sea.shark_grid().rows

    def content(self, sea: Sea, cell: Cell) -> object:
        """Returns a cell's sharks and scent, without the timer, which changes every second."""
        return _on(sea.sharks, cell), sea.owners.get(cell)

    def cell_contents(self, sea: Sea) -> Mapping[Cell, object]:
        return {
            cell: (self.content(sea, cell), _on(sea.chosen, cell), sea.timer(cell))
            for cell in self.setup.shape.cells()
        }

    def fingerprint(self, sea: Sea) -> object:
        return sea.sharks, sea.chosen, sea.owners, sea.ends, sea.fades


def _on(sharks: Sequence[Shark], cell: Cell) -> list[Shark]:
    return [shark for shark in sharks if shark.cell == cell]
