"""Turns one step of Robot Vacuum into shapes, and each cell into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.puzzles.robot_vacuum import events
from engine.puzzles.robot_vacuum.events import Event
from engine.puzzles.robot_vacuum.rules import Room
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY, WALL, Setup
from engine.simulation.timeline import Step
from webapp.drawing.layers import strips
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import listed
from webapp.presentation.scene import Scene
from webapp.wording.directions import DIRECTION_NAMES


@dataclass(frozen=True)
class RobotScene(Scene):
    walls: str
    dirt: str
    dirty_cells: int
    sights: Sequence[events.Sight]
    """What lies around the robot at this step, even in a phase in which it does not look."""
    dirty_sights: Sequence[events.Sight]
    turned: events.Turned | None
    tried: events.Tried | None

    @property
    def target_is_wall(self) -> bool:
        return self.tried is not None and self.tried.target.value == WALL


def scene(step: Step[Room, events.Event], setup: Setup) -> RobotScene:
    room = step.state
    sights = events.sights(room)
    return RobotScene(
        shape=room.shape,
        lines=[room.cell[0] + 2 if step.index else 2],
        focus=room.cell,
        walls=_cells_with(setup.room, WALL),
        dirt=_cells_with(room.floor, DIRTY),
        dirty_cells=room.floor.count(DIRTY),
        sights=sights,
        dirty_sights=[sight for sight in sights if sight.value == DIRTY],
        turned=step.first(events.Turned),
        tried=step.first(events.Tried),
    )


@lru_cache(maxsize=16)
def _cells_with(floor: Grid, wanted: int) -> str:
    """Returns the layer of the cells with a value. Cached, as most steps leave the floor alone."""
    return strips(floor.where(wanted))


def contents(step: Step[Room, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    room, names = step.state, {DIRTY: _("dirty"), WALL: _("wall"), CLEAN: _("clean")}
    held = {cell: names[value] for cell, value in room.floor.items()}
    robot = _("the robot, facing %(way)s") % {"way": _(DIRECTION_NAMES[room.heading])}
    return listed(held, {room.cell: robot})


def details(step: Step[Room, Event], translations: Translations) -> dict[Cell, str]:
    _ = translations.gettext
    room, held = step.state, contents(step, translations)
    state = _("halted, count %(count)d") if room.halted else _("count %(count)d")
    return held | {room.cell: f"{held[room.cell]} ({state % {'count': room.cleaned}})"}
