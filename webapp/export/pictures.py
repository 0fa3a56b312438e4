"""Steps as one SVG or PNG picture, from the templates that the player draws with."""

import math
from collections.abc import Sequence

import resvg_py

from webapp.export.lettering import FONT_FAMILY, FONTS, wrapped
from webapp.export.orders import Order
from webapp.export.styles import drawing_rules, palette
from webapp.frames import caption
from webapp.rendering import environment
from webapp.replays import Replay

CARD = 1200, 630
"""The size that messengers like for a preview."""

_SIDE = 1000
_CAPTION_EMS, _CARD_EMS = 25.5, 17
_HEADING_HEIGHT, _LINE_HEIGHT, _MARGIN = 80, 50, 40
_STRIP_COLUMNS = 4


def caption_lines(replay: Replay, order: Order) -> int:
    """The most that any of the order's steps needs, so that all its frames are the same size."""
    narrations = (caption(replay, index, order.view).narration for index in order.steps)
    return max(len(wrapped(text, _CAPTION_EMS)) for text in narrations)


def svg(replay: Replay, order: Order, steps: Sequence[int], lines: int, layer: str = "all") -> str:
    """Several steps stand in rows."""
    rows = math.ceil(len(steps) / _STRIP_COLUMNS)
    columns = math.ceil(len(steps) / rows)
    height = _HEADING_HEIGHT + _SIDE + lines * _LINE_HEIGHT + _MARGIN
    box = columns * _SIDE, rows * height
    pixels = [round(length * order.size / _SIDE) for length in box]
    places = [(at % columns * _SIDE, at // columns * height) for at in range(len(steps))]
    panels = [
        _panel(replay, order, index, _CAPTION_EMS) | {"place": place}
        for index, place in zip(steps, places, strict=True)
    ]
    return _render("frames", replay, order, panels=panels, layer=layer, box=box, pixels=pixels)


def card(replay: Replay, order: Order) -> str:
    panel = _panel(replay, order, order.steps[0], _CARD_EMS)
    return _render("card", replay, order, panel=panel, layer="all", box=CARD, pixels=CARD)


def png(picture: str) -> bytes:
    return resvg_py.svg_to_bytes(
        svg_string=picture, skip_system_fonts=True, font_files=FONTS, font_family=FONT_FAMILY
    )


def _panel(replay: Replay, order: Order, index: int, ems: float) -> dict[str, object]:
    heading, narration = caption(replay, index, order.view)
    return replay.context(index) | {"heading": heading, "lines": wrapped(narration, ems)}


def _render(template: str, replay: Replay, order: Order, **context: object) -> str:
    theme = order.theme or "light"
    return (
        environment(order.view.language)
        .get_template(f"export/{template}.svg")
        .render(
            replay=replay,
            view=order.view,
            colours=palette(theme),
            rules=drawing_rules(order.slug, theme),
            font=FONT_FAMILY,
            **context,
        )
    )
