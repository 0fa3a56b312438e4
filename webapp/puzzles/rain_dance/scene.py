"""Turns one step of Wizard Shark and Rain Dance into shapes, and each cell into words."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.puzzles.rain_dance import events
from engine.puzzles.rain_dance.events import Event
from engine.puzzles.rain_dance.rules import CLOUD_COST, Sky
from engine.puzzles.rain_dance.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.geometry import CELL
from webapp.drawing.layers import strips, strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import WHOLE_UP_TO, Scene

DEPTHS = (1, 2, 6, 20, 60, 150)
"""The least water for each shade of blue."""
_SIGNS_UP_TO = 24
"""The largest board with extra signs. On a larger one, a cell fits only its water and cloud."""


@dataclass(frozen=True)
class RainScene(Scene):
    has_lead = False
    numbered_up_to = WHOLE_UP_TO

    depths: Sequence[tuple[int, str]]
    amounts: Mapping[Cell, int]
    gains: Mapping[Cell, str]
    clouds: str
    origins: str
    rained: str
    corners: Sequence[tuple[str, str]]
    """The name and the layer of each sprite that shows the state of a diagonal neighbour."""
    shift: tuple[int, int] | None
    shown_journey: events.Journey | None
    wrapping: int
    drifted: events.Drifted | None
    copied: events.Copied | None
    formed: events.Formed | None


def scene(step: Step[Sky, events.Event], setup: Setup) -> RainScene:
    sky, drifted = step.state, step.first(events.Drifted)
    copied, formed = step.first(events.Copied), step.first(events.Formed)
    wrapping = [each for each in drifted.journeys if each.wraps] if drifted else []
    has_signs = setup.size <= _SIGNS_UP_TO
    return RainScene(
        shape=sky.water.shape,
        lines=setup.lines_in_effect(step.round),
        focus=min(sky.clouds or sky.rained, default=(setup.size, 1)),
        depths=_depths(sky.water),
        amounts=dict(sky.water.items()),
        gains=_gains(step) if has_signs else {},
        clouds=strips(sky.clouds),
        origins=strips(sky.origins) if drifted and has_signs else "",
        rained=strips(formed.barred if formed else sky.rained),
        corners=_corners(copied) if copied and has_signs else (),
        shift=_shift(drifted, setup.size) if drifted else None,
        shown_journey=next(iter(wrapping or drifted.journeys), None) if drifted else None,
        wrapping=len(wrapping),
        drifted=drifted,
        copied=copied,
        formed=formed,
    )


@lru_cache(maxsize=8)
def _depths(water: Grid) -> list[tuple[int, str]]:
    shades = strips_by_kind((at, bisect_right(DEPTHS, n)) for at, n in water.items() if n)
    return sorted(shades.items())


def _gains(step: Step[Sky, events.Event]) -> dict[Cell, str]:
    if rained := step.first(events.Rained):
        return dict.fromkeys(rained.cells, "+1")
    if formed := step.first(events.Formed):
        return dict.fromkeys(formed.clouds, f"\N{MINUS SIGN}{CLOUD_COST}")
    copied = step.first(events.Copied)
    return {cell: f"+{gain}" for cell, gain in copied.gains.items()} if copied else {}


def _corners(copied: events.Copied) -> list[tuple[str, str]]:
    """Returns signs for the diagonal neighbours that are wet or off the board, but not dry ones."""
    signs = (
        (cell, f"{'wet' if water else 'outside'}-{way.degrees}")
        for cell in copied.gains
        for way, water in copied.corners(cell).items()
        if water != 0
    )
    return sorted(strips_by_kind(signs).items())


def _shift(drifted: events.Drifted, size: int) -> tuple[int, int]:
    """Returns how far the clouds glide in x and y. Of several laps, only the last is shown."""
    way, distance = drifted.spell
    length = CELL * ((distance - 1) % size + 1 if distance else 0)
    return way.columns * length, way.rows * length


def contents(step: Step[Sky, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    sky, water = step.state, _("water %(amount)d")
    amounts = {cell: water % {"amount": amount} for cell, amount in sky.water.items()}
    return listed(amounts, dict.fromkeys(sky.clouds, _("a cloud")))
