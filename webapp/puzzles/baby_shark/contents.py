"""What each cell holds, in words."""

from engine.grid import Cell
from engine.puzzles.baby_shark.events import Event
from engine.puzzles.baby_shark.rules import Tank
from engine.simulation.timeline import Step
from webapp.languages import Words
from webapp.presentation import listed


def contents(step: Step[Tank, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    tank = step.state
    return listed(
        _fish(tank, words), {tank.shark: _("the shark, of size %(size)d") % tank._asdict()}
    )


def details(step: Step[Tank, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    tank = step.state
    shark = _("the shark (size %(size)d, meal counter %(meals)d, at %(clock)d s)") % tank._asdict()
    chosen = {tank.prey: _("chosen")} if tank.prey else {}
    nearest = dict.fromkeys(tank.nearest, _("nearest, at distance %(distance)d") % tank._asdict())
    return listed(_fish(tank, words), nearest, chosen, {tank.shark: shark})


def _fish(tank: Tank, words: Words) -> dict[Cell, str]:
    _ = words.gettext
    message = _("a fish of size %(size)d")
    return {cell: message % {"size": size} for cell, size in tank.fish.occupied().items()}
