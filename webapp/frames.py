"""Frames, alone and in the windows that the player buffers."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from webapp.languages import words
from webapp.rendering import environment, puzzle_macros
from webapp.replays import Reel, Replay
from webapp.view import View

WINDOW_BYTES = 200_000
"""A window stops growing here, however many frames were asked for."""
OVERVIEW_BYTES = 400_000
_FINEST_OVERVIEW = 64
"""Gives at least 32 frames, however heavy, so that one is always under the scrubber's thumb."""

_INDENT = re.compile(r"\n\s*")


def frame(reel: Reel, index: int, view: View) -> Markup:
    return render_step(reel.frame_template, reel, index, view)


def picture(reel: Reel, index: int, view: View) -> Markup:
    """The board alone, without its row and column numbers."""
    return render_step("_picture.html", reel, index, view)


class Caption(NamedTuple):
    heading: str
    narration: str


def caption(replay: Replay, index: int, view: View) -> Caption:
    step, describe = (
        replay.timeline[index],
        puzzle_macros(view.language, replay.puzzle, "step.html"),
    )
    arguments = replay, step, replay.presentation.scene(step, replay.setup), view
    heading, narration = describe.moment(*arguments), describe.narration(*arguments)
    phase = replay.presentation.phases.get(step.phase)
    parts = [heading.striptags(), *([words(view.language).gettext(phase)] if phase else [])]
    # striptags would make an ordinary space of the one that holds "(1, 2)" together.
    kept = narration.replace("\xa0", "\0").striptags().replace("\0", "\xa0")
    return Caption(" · ".join(parts), kept)


def window(reel: Reel, view: View, start: int, stride: int, count: int) -> str:
    """Up to `count` frames from `start`, `stride` apart. A negative stride goes back."""
    steps = _strided(reel, reel.nearest(start), stride, count)
    return _pack(reel, view, steps, WINDOW_BYTES)


def overview(reel: Reel, view: View) -> str:
    """A thin set of frames across the whole replay, so that a drag always has one nearby."""
    last = reel.last
    samples = [len(frame(reel, last * quarter // 4, view)) for quarter in range(1, 5)]
    affordable = max(OVERVIEW_BYTES * len(samples) // sum(samples), _FINEST_OVERVIEW)
    # A power of two, like the strides of fast playback, which can then use these frames too.
    stride = 1 << (last // affordable).bit_length()
    return _pack(reel, view, _strided(reel, 0, stride, last + 1), 4 * OVERVIEW_BYTES)


def _strided(reel: Reel, start: int, stride: int, count: int) -> Iterator[int]:
    """A stride that overshoots lands on the end, and is the final one."""
    step = start
    for _ in range(count):
        yield step
        following = reel.nearest(step + stride)
        if following == step:
            return
        step = following


def _pack(reel: Reel, view: View, steps: Iterable[int], budget: int) -> str:
    templates = []
    for index in steps:
        templates.append(f'<template data-step="{index}">{frame(reel, index, view)}</template>')
        budget -= len(templates[-1])
        if budget <= 0:
            break
    return "".join(templates)


def render_step(template: str, reel: Reel, index: int, view: View, **more: object) -> Markup:
    context = reel.context(index) | more | {"view": view}
    html = environment(view.language).get_template(template).render(context)
    return Markup(_INDENT.sub(" ", html).strip())
