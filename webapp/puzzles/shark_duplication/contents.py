"""What each cell holds, in words."""

from collections import defaultdict

from engine.grid import Cell
from engine.puzzles.shark_duplication.events import Event
from engine.puzzles.shark_duplication.sea import Sea, per_cell
from engine.timeline import Step
from webapp.languages import Words


def contents(step: Step[Sea, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    sea = step.state
    held: dict[Cell, list[str]] = defaultdict(list)
    held[sea.shark].append(_("shark"))
    for cell, count in per_cell(sea.fish).items():
        held[cell].append(_("%(count)s fish") % {"count": f"{count:,}"})
    for cell in sea.smells:
        held[cell].append(_("smell"))
    return {cell: ", ".join(things) for cell, things in held.items()}
