"""Names the cells and the moments at which two runs differ, as a solution would know them."""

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
    row, column = map(display.axis, cell)
    return _("(%(row)d,\xa0%(column)d)") % {"row": row, "column": column}


def places(replay: Replay, cells: Sequence[Cell], display: DisplayOptions) -> str:
    """Names the first few of some cells."""
    named = [place(replay, cell, display) for cell in cells[:_MOST_NAMED]]
    return ", ".join(named + ["…"] * (len(cells) > _MOST_NAMED))


def moment(replay: Replay, step: int, display: DisplayOptions) -> str:
    """Names a step within a sentence, as in "Rain in round 2"."""
    _ = translations(display.language).gettext
    if not step:
        return _("the start")
    round = _(replay.presentation.round_name) % {"number": replay.timeline.round_of(step)}
    phase = replay.presentation.phases.get(replay.timeline.phase_of(step))
    return _("%(phase)s in %(round)s") % {"phase": _(phase), "round": round} if phase else round
