"""Turns one step of Population Movement into shapes, and each cell into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell
from engine.puzzles.migration.events import Event, United
from engine.puzzles.migration.rules import Border, Phase, World, borders_around
from engine.puzzles.migration.setup import Setup
from engine.simulation.timeline import Step
from webapp.drawing.geometry import Point, centre
from webapp.drawing.heat import HeatMap, Scale
from webapp.drawing.layers import outlines, strips
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import WHOLE_UP_TO, Scene

_SCALE = Scale("#3aa58f", (1, 15, 30, 45, 60, 75, 90))
_SIGNS_UP_TO = 8
_MOST_MIGRANTS = 48


class Side(NamedTuple):
    """The borders on one side of the cells: the right, or the bottom."""

    name: str
    shift: Point
    open: str
    open_gaps: Mapping[Cell, int]
    shut_gaps: Mapping[Cell, int]


@dataclass(frozen=True)
class MigrationScene(Scene):
    has_lead = False
    numbered_up_to = WHOLE_UP_TO

    heat: HeatMap
    sides: Sequence[Side]
    united: United | None
    outlines: str
    outsiders: str
    union_numbers: Mapping[Cell, int]
    old_amounts: Mapping[Cell, int]
    migrants: Sequence[tuple[str, Point]]

    def borders_of(self, cell: Cell) -> Sequence[Border]:
        return borders_around(self.shape)[cell]


def scene(step: Step[World, Event], setup: Setup) -> MigrationScene:
    world, united = step.state, step.first(United)
    numbers = {at: n for n, union in enumerate(world.unions if united else (), 1) for at in union}
    has_signs, is_levelled = setup.shape.rows <= _SIGNS_UP_TO, step.phase == Phase.LEVEL
    old = {at: united.morning[at] for at in numbers} if united and is_levelled else {}
    return MigrationScene(
        shape=setup.shape,
        lines=[1] if step.index else range(2, setup.shape.rows + 2),
        focus=world.borders[0][0] if world.borders else (1, 1),
        heat=HeatMap(world.people.rows, _SCALE),
        sides=[_side(step, *each, has_signs) for each in (("right", 0, 1), ("below", 1, 0))],
        united=united,
        outlines=outlines(world.unions) if united else "",
        outsiders=strips(set(setup.shape.cells()) - numbers.keys()) if united else "",
        union_numbers=numbers if has_signs and world.unions[1:] else {},
        old_amounts=old if has_signs else {},
        migrants=_migrants(world.borders, united, is_levelled) if united and has_signs else (),
    )


def _side(step: Step[World, Event], name: str, down: int, across: int, has_signs: bool) -> Side:
    world, shape = step.state, step.state.people.shape
    borders = world.borders if step.phase in tuple(Phase) else ()
    opened = {cell for cell, other in borders if other[0] - cell[0] == down}
    cells = shape.cells() if has_signs and step.phase == Phase.OPEN else ()
    pairs = ((cell, (cell[0] + down, cell[1] + across)) for cell in cells)
    gaps = {pair[0]: world.gap(pair) for pair in pairs if shape.has(pair[1])}
    open_gaps = {cell: gaps.pop(cell) for cell in sorted(opened & gaps.keys())}
    return Side(name, (50 * across, 50 * down), strips(opened), open_gaps, gaps)


def _migrants(borders: Sequence[Border], united: United, over: bool) -> list[tuple[str, Point]]:
    """Puts someone on each open border, who crosses it from the fuller side."""
    found = []
    for border in borders if len(borders) <= _MOST_MIGRANTS else ():
        near, far = map(centre, sorted(border, key=united.morning.__getitem__, reverse=not over))
        point = (3 * near[0] + 2 * far[0]) // 5, (3 * near[1] + 2 * far[1]) // 5
        found.append(("-".join(map(str, (*border[0], *border[1]))), point))
    return found


def contents(step: Step[World, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    world, people = step.state, _("population %(count)d")
    union = _("in the union of %(count)d countries")
    return listed(
        {cell: people % {"count": count} for cell, count in world.people.items()},
        {cell: union % {"count": len(each)} for each in world.unions for cell in each},
    )
