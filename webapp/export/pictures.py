"""Draws steps as one SVG or PNG picture, from the same templates as the player."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import resvg_py

from engine.progress import track
from webapp.drawing.frames import caption
from webapp.drawing.rendering import environment
from webapp.export.captions import SIDE, laid_out
from webapp.export.jobs import FIELD_SHARE, ExportJob
from webapp.export.lettering import FONT_FAMILY, FONTS, Label, wrapped
from webapp.export.patterns import without_drift
from webapp.export.styles import drawing_rules, palette
from webapp.presentation.scene import Scene
from webapp.replays.replay import Playable
from webapp.replays.side_by_side import SideBySide
from webapp.wording.languages import translations

CARD = 1200, 630
"""The size that messengers like for a preview."""

_CARD_EMS = 17
_CARD_BOARD = 600
_STRIP_COLUMNS = 4
_FIELD_TOP = 48
"""Where the cells start in a board, as templates/export/ places them."""


class Panel(NamedTuple):
    """One step of a picture, with its caption laid out."""

    step: int
    heading: str
    labels: Sequence[Label]
    top: int
    height: int


def panels(playable: Playable, job: ExportJob) -> list[Panel]:
    """Returns a panel for each step of the job, all as high as the one with the longest caption."""
    _ = translations(job.display.language).gettext
    titles: list[str] = []
    captions = [(index, caption(playable, index, job.display)) for index in track(job.steps)]
    if isinstance(playable, SideBySide):
        titles, words = (
            [_("The right run"), _("With the mistake")],
            playable.right.presentation.mistakes,
        )
        named = " + ".join(_(words[each.id].title) for each in playable.mistakes)
        first_line = _("The mistake") + f": {named}\n"
        captions = [
            (at, said._replace(narration=first_line + said.narration)) for at, said in captions
        ]
    laid = [
        laid_out(said if job.captions else None, f"{index} / {playable.last}", titles)
        for index, said in captions
    ]
    height = max(each.height for each in laid)
    return [
        Panel(index, said.heading, each.labels, each.top, height)
        for (index, said), each in zip(captions, laid, strict=True)
    ]


def columns_for(panels: int, job: ExportJob) -> int:
    """Returns how many panels a strip has in a row, so that its rows are about equally full."""
    most = _STRIP_COLUMNS // 2 if job.mistake_ids else _STRIP_COLUMNS
    return math.ceil(panels / math.ceil(panels / most))


def svg(playable: Playable, job: ExportJob, shown: Sequence[Panel], layer: str = "all") -> str:
    """Draws the panels as one SVG picture, in rows if there are several."""
    columns = columns_for(len(shown), job)
    rows = math.ceil(len(shown) / columns)
    box = columns * SIDE, rows * shown[0].height
    pixels = [round(length * job.size / SIDE) for length in box]
    context = {"panels": shown, "columns": columns, "box": box, "pixels": pixels}
    return _render("frames", playable, job, job.size, layer=layer, **context)


def bands(playable: Playable, job: ExportJob, panel: Panel, pixels: int) -> Iterator[str]:
    """Draws one panel as SVG pictures that are at most so many pixels high, from the top down."""
    scale, height = SIDE / job.size, round(panel.height * job.size / SIDE)
    cell = FIELD_SHARE * SIDE / playable.right.drawn_size
    for start in range(0, height, pixels):
        rows = min(pixels, height - start)
        top, span = start * scale, rows * scale
        first, last = (int((y - panel.top - _FIELD_TOP) // cell) + 1 for y in (top, top + span))
        layout = {"top": top, "box": (SIDE, span), "pixels": (job.size, rows), "columns": 1}
        in_view = None if job.mistake_ids else range(first, last + 1)
        yield _render(
            "frames", playable, job, job.size, in_view, layer="all", panels=[panel], **layout
        )


def card(playable: Playable, job: ExportJob) -> str:
    """Draws the job's first step as an SVG link preview for messengers."""
    index = job.steps[0]
    heading, narration, _ = caption(playable, index, job.display)
    text = {"index": index, "heading": heading, "lines": wrapped(narration, _CARD_EMS)}
    layout = {"box": CARD, "pixels": CARD, "board_scale": _CARD_BOARD / SIDE}
    return _render("card", playable, job, _CARD_BOARD, layer="all", **layout, **text)


def png(picture: str) -> bytes:
    return resvg_py.svg_to_bytes(
        svg_string=picture, skip_system_fonts=True, font_files=FONTS, font_family=FONT_FAMILY
    )


def _render(
    template: str,
    playable: Playable,
    job: ExportJob,
    board_pixels: int,
    rows: range | None = None,
    /,
    **context: object,
) -> str:
    theme, size = job.theme or "light", playable.right.drawn_size
    cell_pixels = FIELD_SHARE * board_pixels / playable.cells_across

    def sized(scene: Scene) -> Scene:
        return replace(scene, cell_pixels=cell_pixels, rows_in_view=rows)

    picture = (
        environment(job.display.language)
        .get_template(f"export/{template}.svg")
        .render(
            playable=playable,
            replay=playable.right,
            display=job.display,
            colours=palette(job.slug, theme),
            rules=drawing_rules(job.slug, theme),
            font=FONT_FAMILY,
            sized=sized,
            **context,
        )
    )
    return without_drift(picture, cell_pixels, size)
