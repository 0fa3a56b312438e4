"""What each cell holds, in words."""

from engine.grid import Cell
from engine.puzzles.adult_shark.events import Event
from engine.puzzles.adult_shark.rules import Sea
from engine.simulation.timeline import Step
from webapp.board import ARROWS
from webapp.languages import Words
from webapp.presentation import listed


def contents(step: Step[Sea, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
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


def details(step: Step[Sea, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    coming = _("chosen by shark %(number)d")
    choices = ({each.cell: coming % each._asdict()} for each in step.state.chosen)
    return listed(contents(step, words), *choices)
