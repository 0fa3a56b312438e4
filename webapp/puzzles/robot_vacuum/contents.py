"""What each cell holds, in words."""

from engine.grid import Cell
from engine.puzzles.robot_vacuum.events import Event
from engine.puzzles.robot_vacuum.rules import Room
from engine.puzzles.robot_vacuum.setup import CLEAN, DIRTY, WALL
from engine.simulation.timeline import Step
from webapp.board import DIRECTION_NAMES
from webapp.languages import Words
from webapp.presentation import listed


def contents(step: Step[Room, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    room, names = step.state, {DIRTY: _("dirty"), WALL: _("wall"), CLEAN: _("clean")}
    held = {cell: names[value] for cell, value in room.floor.items()}
    robot = _("the robot, facing %(way)s") % {"way": _(DIRECTION_NAMES[room.heading])}
    return listed(held, {room.cell: robot})


def details(step: Step[Room, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    room, held = step.state, contents(step, words)
    state = _("halted, count %(count)d") if room.halted else _("count %(count)d")
    return held | {room.cell: f"{held[room.cell]} ({state % {'count': room.cleaned}})"}
