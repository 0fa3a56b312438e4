"""A range of steps as a GIF."""

import io
from collections.abc import Callable

from PIL import Image, ImageColor

from webapp.export import pictures
from webapp.export.orders import Order
from webapp.export.styles import palette
from webapp.replays import Replay

_COLOURS = 48
_SAMPLES = 4
_LAST_FRAME_MS = 1500


def gif(replay: Replay, order: Order, tick: Callable[[], None]) -> bytes:
    lines = pictures.caption_lines(replay, order)

    def layer(index: int, name: str) -> Image.Image:
        picture = pictures.png(pictures.svg(replay, order, [index], lines, name))
        return Image.open(io.BytesIO(picture))

    # Filling the floor with its pattern would take a third of each frame's time.
    floor = layer(order.steps[0], "floor").convert("RGB")

    def drawn(index: int) -> Image.Image:
        frame, pieces = floor.copy(), layer(index, "pieces")
        frame.paste(pieces, mask=pieces)
        return frame

    spread = {order.steps[(len(order.steps) - 1) * at // (_SAMPLES - 1)] for at in range(_SAMPLES)}
    samples = {index: drawn(index) for index in sorted(spread)}
    shared = _shared_palette(list(samples.values()), order.theme or "light")
    frames = []
    for index in order.steps:
        frame = samples.get(index) or drawn(index)
        # Without dithering, flat colours stay flat, which is smaller and far quicker.
        frames.append(frame.quantize(palette=shared, dither=Image.Dither.NONE))
        tick()
    durations = [round(1000 / order.speed)] * len(frames)
    durations[-1] = max(durations[-1], _LAST_FRAME_MS)
    output = io.BytesIO()
    frames[0].save(
        output, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )
    return output.getvalue()


def _shared_palette(samples: list[Image.Image], theme: str) -> Image.Image:
    """The theme's own colours, however rarely they show, and the commonest blends."""
    width, height = samples[0].size
    sheet = Image.new("RGB", (width, height * len(samples)))
    for at, sample in enumerate(samples):
        sheet.paste(sample, (0, at * height))
    blends = sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE).getpalette() or []
    opaque = (ImageColor.getrgb(colour) for colour in palette(theme).values() if len(colour) == 7)
    shared = Image.new("P", (1, 1))
    shared.putpalette([*(part for colour in opaque for part in colour), *blends[: 3 * _COLOURS]])
    return shared
