"""Steps as one SVG or PNG picture, from the templates that the player draws with."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import resvg_py

from webapp.export.captions import SIDE, laid_out
from webapp.export.lettering import FONT_FAMILY, FONTS, Label, wrapped
from webapp.export.orders import Order
from webapp.export.patterns import without_drift
from webapp.export.styles import drawing_rules, palette
from webapp.frames import caption
from webapp.rendering import environment
from webapp.replays import Replay

CARD = 1200, 630
"""The size that messengers like for a preview."""

_CARD_EMS = 17
_CARD_BOARD = 600
_FIELD_SHARE = 0.936
_STRIP_COLUMNS = 4


class Panel(NamedTuple):
    step: int
    heading: str
    labels: Sequence[Label]
    height: int


def panels(replay: Replay, order: Order) -> list[Panel]:
    """All as high as the one with the longest caption."""
    captions = [(index, caption(replay, index, order.view)) for index in order.steps]
    laid = [laid_out(said, index, replay.last) for index, said in captions]
    height = max(each.height for each in laid)
    return [
        Panel(index, said.heading, each.labels, height)
        for (index, said), each in zip(captions, laid, strict=True)
    ]


def svg(replay: Replay, order: Order, shown: Sequence[Panel], layer: str = "all") -> str:
    """Several steps stand in rows."""
    rows = math.ceil(len(shown) / _STRIP_COLUMNS)
    columns = math.ceil(len(shown) / rows)
    box = columns * SIDE, rows * shown[0].height
    pixels = [round(length * order.size / SIDE) for length in box]
    context = {"panels": shown, "columns": columns, "box": box, "pixels": pixels}
    return _render("frames", replay, order, order.size, layer=layer, **context)


def card(replay: Replay, order: Order) -> str:
    index = order.steps[0]
    heading, narration = caption(replay, index, order.view)
    words = {"index": index, "heading": heading, "lines": wrapped(narration, _CARD_EMS)}
    layout = {"box": CARD, "pixels": CARD, "board_scale": _CARD_BOARD / SIDE}
    return _render("card", replay, order, _CARD_BOARD, layer="all", **layout, **words)


def png(picture: str) -> bytes:
    return resvg_py.svg_to_bytes(
        svg_string=picture, skip_system_fonts=True, font_files=FONTS, font_family=FONT_FAMILY
    )


def _render(
    template: str, replay: Replay, order: Order, board_pixels: int, **context: object
) -> str:
    theme, size = order.theme or "light", max(replay.setup.shape)
    picture = (
        environment(order.view.language)
        .get_template(f"export/{template}.svg")
        .render(
            replay=replay,
            view=order.view,
            colours=palette(order.slug, theme),
            rules=drawing_rules(order.slug, theme),
            font=FONT_FAMILY,
            **context,
        )
    )
    return without_drift(picture, _FIELD_SHARE * board_pixels / size, size)
