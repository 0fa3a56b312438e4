"""Reads what a player's address asks for. Anything out of range goes to the nearest end."""

import re

from flask import request

from webapp.drawing import arrays
from webapp.drawing.panels import TABS, Panel
from webapp.replays.replay import Playable, Replay
from webapp.web.preferences import current_translations


def asked_step(playable: Playable) -> int:
    """Returns the step that the address asks for, or the nearest one that exists."""
    return playable.nearest(_number("step")) if "step" in request.args else playable.opening_step


def asked_panel(replay: Replay) -> Panel:
    counts = zip(("row", "column"), replay.setup.shape, strict=True)
    row, column = (min(max(_number(name), 1), count) for name, count in counts)
    tab, array = request.args.get("tab", ""), request.args.get("array", "")
    array = array if array in arrays.titles(replay.puzzle, current_translations()) else ""
    return Panel(tab if tab in TABS else next(iter(TABS)), (row, column), array)


def _number(name: str) -> int:
    """Reads the leading digits, because a link in a sentence picks up the punctuation after it."""
    digits = re.match(r"\s*0*([0-9]{1,18})", request.args.get(name, ""))
    return int(digits[1]) if digits else 0
