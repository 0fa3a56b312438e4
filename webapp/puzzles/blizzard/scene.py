"""Turns one step of Wizard Shark and Blizzard into shapes, and each cell into words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.board.cells import Cell, Shape
from engine.puzzles.blizzard import events
from engine.puzzles.blizzard.events import Event
from engine.puzzles.blizzard.rules import Spiral
from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import Line, cells_of, marbles_of, slots_of
from engine.simulation.timeline import Step
from webapp.drawing.geometry import Point, Window, centre, points
from webapp.drawing.layers import strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.scene import WHOLE_UP_TO, Scene

_GLIDING_UP_TO = 7
"""The largest board on which marbles glide. On a larger one they are drawn as layers."""
_PAIRS_UP_TO = 21
_ODD_VALUE = 4
"""Stands for any value above 3, which only a mistake makes."""


class MarbleMark(NamedTuple):
    slot: int
    value: int
    at: Point
    source: int
    via: str


@dataclass(frozen=True)
class BlizzardScene(Scene):
    has_lead = False
    numbered_up_to = WHOLE_UP_TO
    legible_cell = 38

    cells: Sequence[Cell]
    slots: Mapping[Cell, int]
    groove: str
    marbles: int
    pieces: Sequence[MarbleMark]
    layers: Sequence[tuple[int, str]]
    gone: Sequence[tuple[int, str]]
    bands: str
    """The SVG path along the runs that burst or are about to, or along each new pair."""
    struck: events.Struck | None
    closed: events.Closed | None
    burst: events.Burst | None
    regrouped: events.Regrouped | None

    def slot_numbers(self, window: Window | None) -> dict[Cell, int]:
        """Returns the numbers to write on the slots.

        Where they wait for a zoom, every fifth is enough, and keeps a frame small.
        """
        every = 5 if self.lacks_numbers and not window else 1
        return {self.cells[slot]: slot for slot in range(every, len(self.cells), every)}

    def along(self, *stretches: Iterable[int]) -> str:
        """Returns an SVG path through the slots of each stretch."""
        return _along(self.cells, stretches)


def scene(step: Step[Spiral, events.Event], setup: Setup) -> BlizzardScene:
    size, line, cells = setup.size, step.state.line, cells_of(setup.size)
    struck, closed = step.first(events.Struck), step.first(events.Closed)
    burst, regrouped = step.first(events.Burst), step.first(events.Regrouped)
    runs = burst.runs if burst else closed.long_runs if closed else ()
    gone = struck.lost if struck else {at: run.value for run in runs if burst for at in run.slots}
    pairs = range(regrouped.kept if regrouped and size <= _PAIRS_UP_TO else 0)
    glides = size <= _GLIDING_UP_TO
    return BlizzardScene(
        shape=Shape.square(size),
        lines=setup.lines_in_effect(step.round),
        focus=cells[runs[0].start if runs else 0],
        cells=cells,
        slots=slots_of(size),
        groove=_groove(size),
        marbles=len(line) - line.count(0),
        pieces=list(_pieces(step.state, closed, regrouped)) if glides else (),
        layers=() if glides else _layers(line, size),
        gone=_by_value({cells[slot]: value for slot, value in gone.items()}),
        bands=_along(
            cells, [*(run.slots for run in runs), *((2 * k + 1, 2 * k + 2) for k in pairs)]
        ),
        struck=struck,
        closed=closed,
        burst=burst,
        regrouped=regrouped,
    )


def _along(cells: Sequence[Cell], stretches: Iterable[Iterable[int]]) -> str:
    return "".join(f"M{points(centre(cells[slot]) for slot in each)}" for each in stretches)


@cache
def _groove(size: int) -> str:
    cells = cells_of(size)
    turns = (
        slot
        for slot in range(1, len(cells) - 1)
        if all(
            before != after for before, after in zip(cells[slot - 1], cells[slot + 1], strict=True)
        )
    )
    return _along(cells, [(0, *turns, len(cells) - 1)])


def _layers(line: Line, size: int) -> list[tuple[int, str]]:
    """Returns a layer of marbles for each value.

    The cells are passed in reading order, which `strips` sorts fastest.
    """
    by_slot = (b"\0" + line).ljust(size**2, b"\0")
    return _by_value({cell: by_slot[slot] for cell, slot in _reading_order(size) if by_slot[slot]})


@cache
def _reading_order(size: int) -> list[tuple[Cell, int]]:
    return sorted(slots_of(size).items())


def _by_value(marbles: Mapping[Cell, int]) -> list[tuple[int, str]]:
    return [
        (min(n, _ODD_VALUE), path) for n, path in sorted(strips_by_kind(marbles.items()).items())
    ]


def _pieces(
    spiral: Spiral, closed: events.Closed | None, regrouped: events.Regrouped | None
) -> Iterator[MarbleMark]:
    """Yields each marble with the slot that it glides from.

    Both marbles of a new pair come from the first slot of the run that made them.
    """
    cells = cells_of(spiral.size)
    pairs = [run.start for run in regrouped.runs for _ in range(2)] if regrouped else []
    sources = iter(closed.sources if closed else pairs)
    for slot, value in enumerate(spiral.line, 1):
        if value:
            source = next(sources, slot)
            way = range(source, slot, 1 if source < slot else -1)
            via = points(centre(cells[at]) for at in (*way, slot)) if len(way) > 1 else ""
            yield MarbleMark(slot, min(value, _ODD_VALUE), centre(cells[slot]), source, via)


def contents(step: Step[Spiral, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    spiral, marble = step.state, _("marble %(value)d")
    held = {at: marble % {"value": n} for at, n in marbles_of(spiral.line, spiral.size).items()}
    return held | {
        cells_of(spiral.size)[0]: _("the shark, with a score of %(score)d") % spiral._asdict()
    }
