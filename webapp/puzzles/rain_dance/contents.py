"""What each cell holds, in words."""

from engine.grid import Cell
from engine.puzzles.rain_dance.events import Event
from engine.puzzles.rain_dance.rules import Sky
from engine.simulation.timeline import Step
from webapp.languages import Words
from webapp.presentation import listed


def contents(step: Step[Sky, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    sky, water = step.state, _("water %(amount)d")
    amounts = {cell: water % {"amount": amount} for cell, amount in sky.water.items()}
    return listed(amounts, dict.fromkeys(sky.clouds, _("a cloud")))
