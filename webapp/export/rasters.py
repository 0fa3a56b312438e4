"""Draws panels as images one at a time, so that a large export never holds many at once."""

import io
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from PIL import Image, ImageColor

from engine.progress import track
from webapp.export import pictures
from webapp.export.captions import SIDE
from webapp.export.jobs import ExportJob
from webapp.export.lettering import write
from webapp.export.pictures import Panel
from webapp.export.styles import drawing_rules, palette
from webapp.replays.replay import Playable

_SAMPLES = 4
_WIDEST_SAMPLE = 600
WIDEST_WHOLE = 1000
"""A wider panel is drawn in bands."""
_BAND_PIXELS = 350
_MOST_FULL_COLOUR_PIXELS = 4_000_000
"""A larger strip gets a palette, with which it takes a quarter of the memory."""
_BLENDS_IN_A_STRIP = 180


class Painter:
    def __init__(self, playable: Playable, job: ExportJob, panels: Sequence[Panel]) -> None:
        self._playable, self._job, self._panels = playable, job, panels
        self._colours = palette(job.slug, job.theme or "light")
        # The floor is drawn once, because its pattern would take a third of each frame's time.
        self._floor = self._layer(panels[0], "floor") if job.size <= WIDEST_WHOLE else None

    def drawn(self, panel: Panel) -> Image.Image:
        if not self._floor:
            return self._in_bands(panel, lambda band: band)
        frame = self._floor.convert("RGB")
        pieces = self._layer(
            panel._replace(height=min(panel.top + SIDE + 8, panel.height)), "pieces"
        )
        frame.paste(pieces, mask=pieces)
        write(frame, panel.labels, self._job.size / SIDE, self._colours)
        return frame

    def with_palette(self, blends: int) -> Iterator[Image.Image]:
        """Yields each panel with one palette: the puzzle's colours, however rare, and blends."""
        shared = self._palette(blends)

        def reduced(image: Image.Image) -> Image.Image:
            # Without dithering, flat colours stay flat, which is smaller and far quicker.
            return image.quantize(palette=shared, dither=Image.Dither.NONE)

        for panel in track(self._panels, len(self._panels)):
            yield reduced(self.drawn(panel)) if self._floor else self._in_bands(panel, reduced)

    def _in_bands(self, panel: Panel, finish: Callable[[Image.Image], Image.Image]) -> Image.Image:
        """Draws a wide panel a part at a time, as resvg needs several copies of what it draws."""
        bands = [
            finish(Image.open(io.BytesIO(pictures.png(band))).convert("RGB"))
            for band in track(pictures.bands(self._playable, self._job, panel, _BAND_PIXELS))
        ]
        whole = bands[0].crop((0, 0, self._job.size, sum(band.height for band in bands)))
        for at, band in enumerate(bands):
            whole.paste(band, (0, at * _BAND_PIXELS))
        return whole

    def _palette(self, blends: int) -> Image.Image:
        job, panels = self._job, self._panels
        small = self
        if job.size > _WIDEST_SAMPLE:
            small = Painter(self._playable, replace(job, size=_WIDEST_SAMPLE), panels)
        spread = {(len(panels) - 1) * at // (_SAMPLES - 1) for at in range(_SAMPLES)}
        samples = (small.drawn(panels[at]) for at in sorted(spread))
        common = _in_rows(samples, len(spread), 1).quantize(blends, Image.Quantize.FASTOCTREE)
        in_use = drawing_rules(job.slug, job.theme or "light") + "".join(
            self._colours[name] for name in ("page", "accent", "danger")
        )
        exact = [each for each in self._colours.values() if len(each) == 7 and each in in_use]
        parts = [part for colour in map(ImageColor.getrgb, exact) for part in colour]
        shared = Image.new("P", (1, 1))
        shared.putpalette([*parts, *(common.getpalette() or [])[: 3 * blends]])
        return shared

    def _layer(self, panel: Panel, name: str) -> Image.Image:
        picture = pictures.svg(self._playable, self._job, [panel], name)
        return Image.open(io.BytesIO(pictures.png(picture)))


def strip(playable: Playable, job: ExportJob) -> bytes:
    """Returns a PNG of several steps, or of one that is too wide to draw whole."""
    panels = pictures.panels(playable, job)
    painter, count = Painter(playable, job, panels), len(panels)
    images: Iterator[Image.Image] = map(painter.drawn, track(panels, count))
    if count * job.size**2 > _MOST_FULL_COLOUR_PIXELS:
        images = painter.with_palette(_BLENDS_IN_A_STRIP)
    output = io.BytesIO()
    _in_rows(images, count, pictures.columns_for(count, job)).save(output, "PNG")
    return output.getvalue()


def _in_rows(images: Iterator[Image.Image], count: int, columns: int) -> Image.Image:
    """Lays out images of one size and mode. An empty place has the colour of their corner."""
    image = next(images)
    if count == 1:
        return image
    (width, height), corner = image.size, image.getpixel((0, 0))
    sheet = Image.new(image.mode, (width * columns, height * math.ceil(count / columns)), corner)
    if colours := image.getpalette():
        sheet.putpalette(colours)
    for at in range(count):
        image = next(images) if at else image
        sheet.paste(image, (at % columns * width, at // columns * height))
    return sheet
