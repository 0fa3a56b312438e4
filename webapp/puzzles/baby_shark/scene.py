"""Turns one step of Baby Shark into shapes, and each cell into words."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.board.cells import Cell
from engine.puzzles.baby_shark import events
from engine.puzzles.baby_shark.events import Event
from engine.puzzles.baby_shark.rules import Phase, Rules, Tank
from engine.puzzles.baby_shark.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.geometry import centre, points
from webapp.drawing.layers import strips, strips_by_kind
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import Scene

_RULES = Rules()
_SMALLEST, _PER_SIZE, _LARGEST = 0.72, 0.05, 1.05
"""The scale at which the shark is drawn: its base, its growth for each size, and its limit."""
_ALL_DISTANCES_UP_TO, _BEYOND = 12, 3
"""Boards up to the first size show every distance.

On a larger board, the numbers stop `_BEYOND` moves past the nearest fish.
"""


@dataclass(frozen=True)
class BabyScene(Scene):
    numbered_up_to = 20

    fish: Sequence[tuple[int, bool, str]]
    """For each size of fish: the size, whether the shark can eat it, and its layer."""
    fish_left: int
    blocked: str
    searched: str
    """The layer of searched cells, which reaches no further than the nearest candidate."""
    distances: Mapping[Cell, int]
    survey: events.Surveyed | None
    route: str
    scale: float
    ate: events.Ate | None
    grew: events.Grew | None


def scene(step: Step[Tank, events.Event], setup: Setup) -> BabyScene:
    tank, survey = step.state, step.first(events.Surveyed)
    fish = tank.fish.occupied()
    distances = survey.distances if survey and step.phase != Phase.SWIM else {}
    route = survey.route_to(tank.prey) if survey and tank.prey else []
    furthest = tank.distance + _BEYOND if tank.fish.shape.rows > _ALL_DISTANCES_UP_TO else math.inf
    return BabyScene(
        shape=tank.fish.shape,
        lines=[(tank.prey or tank.shark)[0] + 1],
        focus=tank.shark,
        fish=[
            (size, _RULES.is_edible(tank, size), path)
            for size, path in sorted(strips_by_kind(fish.items()).items())
        ],
        fish_left=len(fish),
        blocked=strips(cell for cell, size in fish.items() if not _RULES.may_enter(tank, size)),
        searched=strips(
            at for at, far in distances.items() if tank.stopped or far <= tank.distance
        ),
        distances={cell: far for cell, far in distances.items() if 0 < far <= furthest},
        survey=survey,
        route=points(map(centre, route)),
        scale=round(min(_SMALLEST + _PER_SIZE * tank.size, _LARGEST), 2),
        ate=step.first(events.Ate),
        grew=step.first(events.Grew),
    )


def contents(step: Step[Tank, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    tank = step.state
    return listed(
        _fish(tank, translations), {tank.shark: _("the shark, of size %(size)d") % tank._asdict()}
    )


def details(step: Step[Tank, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    tank = step.state
    shark = _("the shark (size %(size)d, meal counter %(meals)d, at %(clock)d s)") % tank._asdict()
    chosen = {tank.prey: _("chosen")} if tank.prey else {}
    nearest = dict.fromkeys(tank.nearest, _("nearest, at distance %(distance)d") % tank._asdict())
    return listed(_fish(tank, translations), nearest, chosen, {tank.shark: shark})


def _fish(tank: Tank, translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    message = _("a fish of size %(size)d")
    return {cell: message % {"size": size} for cell, size in tank.fish.occupied().items()}
