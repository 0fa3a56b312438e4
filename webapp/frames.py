"""Frames, alone and in the windows that the player buffers."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from webapp.rendering import environment
from webapp.replays import Replay
from webapp.view import View

WINDOW_BYTES = 200_000
"""A window stops growing here, however many frames were asked for."""
OVERVIEW_BYTES = 400_000

_INDENT = re.compile(r"\n\s*")


def step_context(replay: Replay, index: int, view: View) -> dict[str, Any]:
    """What every template about one step is given."""
    step = replay.timeline[index]
    return {
        "replay": replay,
        "step": step,
        "scene": replay.presentation.scene(step, replay.setup),
        "view": view,
    }


def frame(replay: Replay, index: int, view: View) -> Markup:
    return render_step("player/_frame.html", replay, index, view)


def picture(replay: Replay, index: int, view: View) -> Markup:
    """The board alone, without its row and column numbers."""
    return render_step("_picture.html", replay, index, view)


def window(replay: Replay, view: View, start: int, stride: int, count: int) -> str:
    """Up to `count` frames from `start`, `stride` apart. A negative stride goes back."""
    steps = _strided(replay, replay.nearest(start), stride, count)
    return _pack(replay, view, steps, WINDOW_BYTES)


def overview(replay: Replay, view: View) -> str:
    """A thin set of frames across the whole replay, so that a drag always has one nearby."""
    last = replay.timeline.last
    samples = [len(frame(replay, last * quarter // 4, view)) for quarter in range(1, 5)]
    affordable = max(OVERVIEW_BYTES * len(samples) // sum(samples), 1)
    # A power of two, like the strides of fast playback, which can then use these frames too.
    stride = 1 << (last // affordable).bit_length()
    return _pack(replay, view, _strided(replay, 0, stride, last + 1), 2 * OVERVIEW_BYTES)


def _strided(replay: Replay, start: int, stride: int, count: int) -> Iterator[int]:
    """A stride that overshoots lands on the end, and is the final one."""
    step = start
    for _ in range(count):
        yield step
        following = replay.nearest(step + stride)
        if following == step:
            return
        step = following


def _pack(replay: Replay, view: View, steps: Iterable[int], budget: int) -> str:
    templates = []
    for index in steps:
        templates.append(f'<template data-step="{index}">{frame(replay, index, view)}</template>')
        budget -= len(templates[-1])
        if budget <= 0:
            break
    return "".join(templates)


def render_step(template: str, replay: Replay, index: int, view: View, **more: object) -> Markup:
    context = step_context(replay, index, view) | more
    html = environment(view.language).get_template(template).render(context)
    return Markup(_INDENT.sub(" ", html).strip())
