"""The panel beside the board. Each is about one step, so none is ever part of a window."""

from dataclasses import dataclass

from markupsafe import Markup

from engine.grid import Cell
from webapp.frames import render_step
from webapp.languages import later
from webapp.replays import Replay
from webapp.view import View

TABS = {
    "why": later("Why"),
    "cell": later("Cell"),
    "table": later("Table"),
    "legend": later("Legend"),
}


@dataclass(frozen=True)
class Panel:
    tab: str
    cell: Cell
    """The cell that the inspector is on."""


def render(replay: Replay, index: int, view: View, panel: Panel) -> Markup:
    return render_step(f"player/panels/{panel.tab}.html", replay, index, view, cell=panel.cell)


def board_text(replay: Replay, index: int) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in replay.timeline.grid(index))
