"""Renders a range of steps as an animated GIF."""

import io
from collections.abc import Iterable, Iterator
from itertools import pairwise

from PIL import Image, ImageChops, ImageColor
from PIL.GifImagePlugin import getdata, getheader

from engine.progress import track
from webapp.export import pictures
from webapp.export.captions import BOARD_BOTTOM, SIDE
from webapp.export.jobs import ExportJob
from webapp.export.lettering import write
from webapp.export.styles import drawing_rules, palette
from webapp.replays.replay import Replay

_COLOURS = 48
_SAMPLES = 4
_LAST_FRAME_MS = 1500


def gif(replay: Replay, job: ExportJob) -> bytes:
    theme = job.theme or "light"
    panels, colours = pictures.panels(replay, job), palette(job.slug, theme)

    def layer(panel: pictures.Panel, name: str) -> Image.Image:
        return Image.open(io.BytesIO(pictures.png(pictures.svg(replay, job, [panel], name))))

    # The floor is drawn once, because its pattern would take a third of each frame's time.
    floor = layer(panels[0], "floor").convert("RGB")

    def drawn(panel: pictures.Panel) -> Image.Image:
        frame, pieces = floor.copy(), layer(panel._replace(height=BOARD_BOTTOM), "pieces")
        frame.paste(pieces, mask=pieces)
        write(frame, panel.labels, job.size / SIDE, colours)
        return frame

    spread = {(len(panels) - 1) * at // (_SAMPLES - 1) for at in range(_SAMPLES)}
    samples = {at: drawn(panels[at]) for at in sorted(spread)}
    in_use = drawing_rules(job.slug, theme) + colours["page"]
    exact = [colour for colour in colours.values() if len(colour) == 7 and colour in in_use]
    shared = _shared_palette(list(samples.values()), exact)
    durations = _durations(len(panels), job.speed)
    durations[-1] = max(durations[-1], _LAST_FRAME_MS)
    # Without dithering, flat colours stay flat, which is smaller and far quicker.
    frames = (
        (samples.pop(at, None) or drawn(panel)).quantize(palette=shared, dither=Image.Dither.NONE)
        for at, panel in track(enumerate(panels), len(panels))
    )
    return b"".join(_encoded(frames, durations))


def _encoded(frames: Iterable[Image.Image], durations: Iterable[int]) -> Iterator[bytes]:
    """Yields a GIF in which each frame holds only what has changed since the one before.

    Pillow's `save` would keep all the frames in memory, twice.
    """
    before = None
    for frame, duration in zip(frames, durations, strict=True):
        indexes = Image.frombytes("L", frame.size, frame.tobytes())
        if before is None:
            frame.putpalette((frame.getpalette() or []) + [0, 0, 0])
            clear = len(frame.getpalette() or []) // 3 - 1
            yield from getheader(frame, info={"loop": 0, "optimize": False})[0]
            yield from getdata(frame, duration=duration)
        else:
            changed = ImageChops.difference(indexes, before)
            box = changed.getbbox() or (0, 0, 1, 1)
            part = frame.crop(box)
            part.paste(clear, mask=changed.crop(box).point(lambda gap: 0 if gap else 255))
            yield from getdata(part, box[:2], duration=duration, transparency=clear)
        before = indexes
    yield b";"


def _durations(frames: int, speed: float) -> list[int]:
    """Returns each frame's milliseconds.

    A GIF counts in hundredths of a second, so rounding the frames' ends keeps the average true.
    """
    ends = (10 * round(100 * frame / speed) for frame in range(frames + 1))
    return [end - start for start, end in pairwise(ends)]


def _shared_palette(samples: list[Image.Image], exact: list[str]) -> Image.Image:
    """Builds one palette for all frames: the puzzle's colours, however rare, and common blends."""
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for at, sample in enumerate(samples):
        sheet.paste(sample, (0, at * height))
    blends = sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE).getpalette() or []
    opaque = map(ImageColor.getrgb, exact)
    shared = Image.new("P", (1, 1))
    shared.putpalette([*(part for colour in opaque for part in colour), *blends[: 3 * _COLOURS]])
    return shared
