"""Renders the panels beside the board. Each is fetched for one step, never in a frame window."""

from dataclasses import dataclass

from markupsafe import Markup

from engine.board.cells import Cell
from webapp.drawing import arrays
from webapp.drawing.frames import render_step
from webapp.presentation.display import DisplayOptions
from webapp.replays.replay import Replay
from webapp.wording.languages import N_

TABS = {
    "why": N_("Why"),
    "cell": N_("Cell"),
    "table": N_("Table"),
    "legend": N_("Legend"),
}


@dataclass(frozen=True)
class Panel:
    tab: str
    cell: Cell
    """The cell that the inspector is on."""
    array: str = ""
    """The id of the array that the table shows, or nothing for the board."""


def render(replay: Replay, index: int, display: DisplayOptions, panel: Panel) -> Markup:
    template = f"player/panels/{panel.tab}.html"
    return render_step(template, replay, index, display, **vars(panel), arrays=arrays)
