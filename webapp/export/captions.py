"""Lays out the text above and below the board in an exported picture."""

from typing import NamedTuple

from webapp.drawing.frames import Caption
from webapp.export.lettering import Label, wrapped

SIDE = 1000
"""The side of a board with its row and column numbers, in the picture's own units."""
BOARD_BOTTOM = 1080

_EMS = 25.5
_LINE_HEIGHT, _MARGIN = 50, 40
_LEFT, _RIGHT, _BASELINE = 48, 984, 62


class Captioned(NamedTuple):
    labels: list[Label]
    height: int
    """The height of the board and its text together."""


def laid_out(caption: Caption, index: int, last: int) -> Captioned:
    """Places a step's heading and number above the board, and its narration below."""
    lines = wrapped(caption.narration, _EMS)
    labels = [
        Label(caption.heading, _LEFT, _BASELINE, 42, bold=True),
        Label(f"{index} / {last}", _RIGHT, _BASELINE, 28, colour="muted", ends_here=True),
        *(
            Label(line, _LEFT, BOARD_BOTTOM + _LINE_HEIGHT * at, 36)
            for at, line in enumerate(lines, 1)
        ),
    ]
    return Captioned(labels, BOARD_BOTTOM + len(lines) * _LINE_HEIGHT + _MARGIN)
