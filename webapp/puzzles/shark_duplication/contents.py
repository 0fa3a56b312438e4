"""What each cell holds, in words."""

from collections import defaultdict

from engine.grid import Cell
from engine.puzzles.shark_duplication.events import Event
from engine.puzzles.shark_duplication.sea import Fish, Sea, per_cell
from engine.simulation.timeline import Step
from webapp.board import ARROWS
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


def details(step: Step[Sea, Event], words: Words) -> dict[Cell, str]:
    _ = words.gettext
    sea = step.state
    held: dict[Cell, list[str]] = defaultdict(list)
    held[sea.shark].append(_("shark"))
    for message, fish in (
        (_("fish %(groups)s"), sea.fish),
        (_("duplicates %(groups)s"), sea.recorded),
    ):
        for cell in per_cell(fish):
            held[cell].append(message % {"groups": _groups(fish, cell)})
    for cell, smell in sea.smells.items():
        held[cell].append(_("a smell due to fade in round %(round)d") % {"round": smell.last_round})
    return {cell: ", ".join(things) for cell, things in held.items()}


def _groups(fish: Fish, cell: Cell) -> str:
    counts = ((arrow, fish.get((cell, heading))) for heading, arrow in ARROWS.items())
    return " ".join(f"{arrow}{count:,}" for arrow, count in counts if count)
