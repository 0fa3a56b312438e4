"""What each cell holds, in words."""

from engine.grid import Cell
from engine.puzzles.blizzard.events import Event
from engine.puzzles.blizzard.rules import Spiral
from engine.puzzles.blizzard.spiral import cells_of, marbles_of
from engine.simulation.timeline import Step
from webapp.languages import Words


def contents(step: Step[Spiral, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    spiral, marble = step.state, _("marble %(value)d")
    held = {at: marble % {"value": n} for at, n in marbles_of(spiral.line, spiral.size).items()}
    return held | {
        cells_of(spiral.size)[0]: _("the shark, with a score of %(score)d") % spiral._asdict()
    }
