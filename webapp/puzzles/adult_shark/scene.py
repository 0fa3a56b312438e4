"""Turns one step of Adult Shark into shapes, and each cell into words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell, Direction
from engine.puzzles.adult_shark import events
from engine.puzzles.adult_shark.events import Event
from engine.puzzles.adult_shark.rules import Phase, Sea
from engine.puzzles.adult_shark.setup import Setup, Shark
from engine.simulation.timeline import Step
from webapp.drawing.geometry import Point, centre, towards
from webapp.drawing.layers import strips, strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import WHOLE_UP_TO, Scene
from webapp.wording.directions import ARROWS

HUES = 8
_MOST_PIECES = 24
"""The most sharks that are drawn one by one. More are drawn as layers, which do not glide."""
_EDGE, _ASIDE = 40, 21


class SharkMark(NamedTuple):
    number: int
    hue: int
    at: Point
    degrees: int
    shares: bool
    evicted: bool


class TryMark(NamedTuple):
    rank: int
    at: Point
    degrees: int
    taken: bool


@dataclass(frozen=True)
class AdultScene(Scene):
    numbered_up_to = WHOLE_UP_TO

    scents: Sequence[tuple[int, str]]
    """The layer of scented cells for each hue."""
    timers: Mapping[Cell, int]
    pieces: Sequence[SharkMark]
    tries: Sequence[TryMark]
    crowd: Sequence[tuple[Direction, str]]
    crowd_choices: Sequence[tuple[Direction, str]]
    shared_cells: Sequence[Cell]
    faded_layer: str
    chose: events.Chose | None
    fallbacks: int
    evictions: Sequence[events.Evicted]
    faded: Mapping[Cell, int]
    renewed: Sequence[Cell]


def scene(step: Step[Sea, events.Event], setup: Setup) -> AdultScene:
    sea, chose, evictions = step.state, step.first(events.Chose), step.all(events.Evicted)
    faded, marked = step.first(events.Faded), step.first(events.Marked)
    sharks = [*sea.sharks, *(each.shark for each in evictions)]
    is_crowd = len(sharks) > _MOST_PIECES
    choosing = chose.choices if chose and step.phase == Phase.CHOOSE else ()
    return AdultScene(
        shape=setup.shape,
        lines=_lines(step, setup, () if is_crowd or not chose else chose.choices),
        focus=sea.sharks[0].cell,
        scents=sorted(strips_by_kind((at, hue(n)) for at, n in sea.owners.items()).items()),
        timers=sea.timers(),
        pieces=list(_pieces(sharks[:1] if is_crowd else sharks, len(sea.sharks))),
        tries=[mark for each in choosing if chose and not is_crowd for mark in _tries(chose, each)],
        crowd=_by_heading([(each.cell, each.heading) for each in sea.sharks[1:] if is_crowd]),
        crowd_choices=_by_heading(
            [(c.shark.cell, c.arrival.heading) for c in choosing if is_crowd]
        ),
        shared_cells=[cell for cell, n in Counter(each.cell for each in sharks).items() if n > 1],
        faded_layer=strips(faded.owners if faded else ()),
        chose=chose,
        fallbacks=sum(choice.fell_back for choice in chose.choices) if chose else 0,
        evictions=evictions,
        faded=faded.owners if faded else {},
        renewed=marked.renewed if marked else (),
    )


def hue(number: int) -> int:
    return (number - 1) % HUES


def _by_heading(headings: Sequence[tuple[Cell, Direction]]) -> list[tuple[Direction, str]]:
    return list(strips_by_kind(headings).items())


def _pieces(sharks: Sequence[Shark], staying: int) -> Iterator[SharkMark]:
    """Yields a mark for each shark. Sharks that share a cell keep to the side they came from."""
    crowding = Counter(shark.cell for shark in sharks)
    for at, shark in enumerate(sharks):
        shares = crowding[shark.cell] > 1
        place = towards(centre(shark.cell), shark.heading, -_ASIDE * shares)
        yield SharkMark(
            shark.number, hue(shark.number), place, shark.heading.degrees, shares, at >= staying
        )


def _tries(chose: events.Chose, choice: events.Choice) -> Iterator[TryMark]:
    """Yields a mark for each direction that a shark tried. One that fell back tried all four."""
    for rank, option in enumerate(chose.options(choice.shark), 1):
        taken = option.cell == choice.arrival.cell
        yield TryMark(
            rank, towards(centre(choice.shark.cell), option.way, _EDGE), option.way.degrees, taken
        )
        if taken and not choice.fell_back:
            return


def _lines(
    step: Step[Sea, events.Event], setup: Setup, choices: Sequence[events.Choice]
) -> Sequence[int]:
    if step.index == 0:
        return range(2, setup.size + 3)
    return [setup.line_of_preference(choice.shark) for choice in choices] or [1]


def contents(step: Step[Sea, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    sea, shark, scent = (
        step.state,
        _("shark %(number)d"),
        _("shark %(number)d’s scent (timer %(timer)d)"),
    )
    sharks = (
        {each.cell: f"{shark % each._asdict()} {ARROWS[each.heading]}"} for each in sea.sharks
    )
    scents = {at: scent % {"number": n, "timer": sea.timer(at)} for at, n in sea.owners.items()}
    return listed(*sharks, scents)


def details(step: Step[Sea, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    coming = _("chosen by shark %(number)d")
    choices = ({each.cell: coming % each._asdict()} for each in step.state.chosen)
    return listed(contents(step, translations), *choices)
