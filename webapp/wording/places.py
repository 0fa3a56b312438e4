"""Names the cells at which two runs differ."""

from collections.abc import Sequence

from engine.board.cells import Cell
from webapp.presentation.display import DisplayOptions
from webapp.replays.replay import Replay
from webapp.wording.languages import translations

_MOST_NAMED = 6


def place(replay: Replay, cell: Cell, display: DisplayOptions) -> str:
    """Names a cell as the puzzle's statement would: by its row and column, or its position."""
    _ = translations(display.language).gettext
    if position_of := replay.presentation.position_of:
        return _("position %(number)d") % {"number": position_of(cell, replay.setup.shape)}
    return display.cell(cell)


def places(replay: Replay, cells: Sequence[Cell], display: DisplayOptions) -> str:
    """Names the first few of some cells."""
    named = [place(replay, cell, display) for cell in cells[:_MOST_NAMED]]
    return ", ".join(named + ["…"] * (len(cells) > _MOST_NAMED))
