"""Turns one step of Wizard Shark and the Tornado into shapes, and each cell into words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.board.cells import Cell, Direction
from engine.puzzles.tornado.desert import Desert
from engine.puzzles.tornado.events import Event, Landed
from engine.puzzles.tornado.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.geometry import CELL, Point, centre, points, towards
from webapp.drawing.heat import HeatMap, Scale
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import EachCell
from webapp.presentation.scene import WHOLE_UP_TO, Scene

_SCALE = Scale("#d0962a", (1, 25, 100, 250, 450, 700, 1000, 1500))
_ROUTED_UP_TO = 24


@dataclass(frozen=True)
class TornadoScene(Scene):
    numbered_up_to = WHOLE_UP_TO

    heat: HeatMap
    spiral: str
    landed: Sequence[Landed]
    spills: Mapping[Point, int]
    """The sand that left the board, by the point on the edge that is nearest to where it fell."""


def scene(step: Step[Desert, Event], setup: Setup) -> TornadoScene:
    desert, spills, side = step.state, Counter[Point](), setup.size * CELL
    for each in step.events:
        if each.is_outside and each.amount:
            x, y = centre(each.cell)
            spills[min(max(x, 0), side), min(max(y, 0), side)] += each.amount
    return TornadoScene(
        shape=setup.shape,
        lines=[desert.row + 1],
        focus=desert.cell,
        heat=HeatMap(desert.rows(), _SCALE),
        spiral=_spiral(setup.size) if setup.size <= _ROUTED_UP_TO else "",
        landed=step.events,
        spills=spills,
    )


@lru_cache(maxsize=8)
def _spiral(size: int) -> str:
    """Returns the corners of the wall that runs between the turns of the tornado's path."""
    middle = size // 2 * CELL
    corners, way = [(middle, middle + CELL)], Direction.RIGHT
    for leg in range(2 * size - 3):
        corners.append(towards(corners[-1], way, CELL * (leg // 2 + 1)))
        way = way.rotated(-90)
    return points(corners)


def contents(step: Step[Desert, Event], translations: Translations) -> Mapping[Cell, str]:
    _ = translations.gettext
    desert, sand = step.state, _("sand %(amount)d")

    def described(cell: Cell) -> str:
        held = sand % {"amount": desert[cell]}
        return ", ".join([held, _("the tornado")]) if cell == desert.cell else held

    return EachCell(desert.shape, described)
