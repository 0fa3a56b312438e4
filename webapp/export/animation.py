"""Renders a range of steps as an animated GIF."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from PIL import Image, ImageChops
from PIL.GifImagePlugin import getdata, getheader

from webapp.export import pictures
from webapp.export.jobs import ExportJob
from webapp.export.rasters import Painter
from webapp.replays.replay import Playable

_BLENDS = 48
_LAST_FRAME_MS = 1500


def gif(playable: Playable, job: ExportJob) -> bytes:
    frames = Painter(playable, job, pictures.panels(playable, job)).with_palette(_BLENDS)
    durations = _durations(len(job.steps), job.speed)
    durations[-1] = max(durations[-1], _LAST_FRAME_MS)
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
            yield from _changes(frame, ImageChops.difference(indexes, before), duration, clear)
        before = indexes
    yield b";"


def _changes(frame: Image.Image, changed: Image.Image, duration: int, clear: int) -> list[bytes]:
    """Encodes what has changed in a frame. Its copies are freed before the next is drawn."""
    box = changed.getbbox() or (0, 0, 1, 1)
    part = frame.crop(box)
    part.paste(clear, mask=changed.crop(box).point(lambda gap: 0 if gap else 255))
    return getdata(part, box[:2], duration=duration, transparency=clear)


def _durations(frames: int, speed: float) -> list[int]:
    """Returns each frame's milliseconds.

    A GIF counts in hundredths of a second, so rounding the frames' ends keeps the average true.
    """
    ends = (10 * round(100 * frame / speed) for frame in range(frames + 1))
    return [end - start for start, end in pairwise(ends)]
