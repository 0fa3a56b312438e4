"""Lays out the text above and below the boards in an exported picture."""

from collections.abc import Sequence
from typing import NamedTuple

from webapp.drawing.frames import Caption
from webapp.export.lettering import Label, wrapped

SIDE = 1000
"""The width of a panel in the picture's own units. One board with its rulers is as high."""

_HEADING = 72
_TITLES = 40
_EMS = 25.5
_LINE_HEIGHT, _MARGIN = 50, 40
_LEFT, _RIGHT, _BASELINE = 48, 984, 62
_COMPARISON_TEXT = 0.62
"""The size of a comparison's text against a replay's, as each of its boards is half as large."""


class Captioned(NamedTuple):
    labels: list[Label]
    top: int
    """Where the boards start."""
    height: int
    """The height of the boards and their text together."""


def laid_out(caption: Caption | None, counter: str, titles: Sequence[str] = ()) -> Captioned:
    """Places a step's heading and counter above the boards, and its narration below.

    A comparison has `titles` for its two boards. They stay when the caption is left out.
    """
    scale, left = (_COMPARISON_TEXT, _LEFT // 2) if titles else (1, _LEFT)

    def scaled(length: int) -> int:
        return round(length * scale)

    top = scaled(_HEADING) * bool(caption) + _TITLES * bool(titles)
    bottom = top + SIDE // (len(titles) or 1) + 8
    labels = []
    for side, (title, colour) in enumerate(zip(titles, ("accent", "danger"), strict=False)):
        x, y = side * SIDE // 2, top - 6
        labels.append(Label(title, x + left, y, 21, bold=True, colour=colour))
        if caption:
            answer = wrapped(caption.answers[side], 15)
            said = answer[0] + "…" * bool(answer[1:])
            labels.append(Label(said, x + _RIGHT // 2, y, 18, colour="muted", ends_here=True))
    if not caption:
        return Captioned(labels, top, bottom - 8)
    lines = [line for part in caption.narration.split("\n") for line in wrapped(part, _EMS / scale)]
    labels += [
        Label(caption.heading, left, scaled(_BASELINE), scaled(42), bold=True),
        Label(counter, _RIGHT, scaled(_BASELINE), scaled(28), colour="muted", ends_here=True),
        *(
            Label(line, left, bottom + scaled(_LINE_HEIGHT * at), scaled(36))
            for at, line in enumerate(lines, 1)
        ),
    ]
    return Captioned(labels, top, bottom + scaled(len(lines) * _LINE_HEIGHT + _MARGIN))
