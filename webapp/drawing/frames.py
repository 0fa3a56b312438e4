"""Renders frames (the HTML of one step), singly or in the windows that the player buffers."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from markupsafe import Markup

from engine.progress import tick
from engine.simulation.timeline import START
from webapp.drawing.rendering import environment, puzzle_macros
from webapp.presentation.display import DisplayOptions
from webapp.replays.replay import Playable, Replay
from webapp.replays.side_by_side import SideBySide
from webapp.wording.languages import translations

WINDOW_BYTES = 200_000
"""The size at which a window stops growing, however many frames were asked for."""
OVERVIEW_BYTES = 400_000
_OVERVIEW_DIVISIONS = 64
"""Keeps at least 32 frames in an overview, however large they are.

One of them is then always under the scrubber's thumb.
"""

_INDENT = re.compile(r"\n\s*")


def frame(playable: Playable, index: int, display: DisplayOptions) -> Markup:
    return render_step(playable.frame_template, playable, index, display)


def picture(playable: Playable, index: int, display: DisplayOptions) -> Markup:
    """Renders the board alone, without its row and column numbers."""
    return render_step("_picture.html", playable, index, display)


def before_and_after(replay: Replay, index: int, display: DisplayOptions) -> Markup:
    """Renders a step's board beside the one before it, which is drawn without its own events."""
    before = replace(replay.timeline[index - 1], phase=START, events=())
    scene = replay.presentation.scene(before, replay.setup)
    return render_step("rules/_pictures.html", replay, index, display, before=(before, scene))


class Caption(NamedTuple):
    heading: str
    narration: str
    answers: Sequence[str] = ()
    """What each run of a comparison answers."""


def caption(playable: Playable, index: int, display: DisplayOptions) -> Caption:
    """Returns a step's heading and narration as plain text."""
    _, context = translations(display.language).gettext, playable.context(index)
    replay, step = context["replay"], context.get("latest", context["step"])
    phase = replay.presentation.phases.get(step.phase)
    after = " · " + _(phase) if phase else ""
    if isinstance(playable, SideBySide):
        template = environment(display.language).get_template("compare/_story.html")
        story: Any = template.make_module(context | {"display": display})
        after += (" · " + _("First difference")) * (index == playable.runs.first_difference)
        answers = [_plain(story.answer(side)) for side in context["sides"]]
        return Caption(_plain(story.moment()) + after, _plain(story.narration()), answers)
    describe = puzzle_macros(display.language, replay.puzzle, "step.html")
    arguments = replay, step, context["scene"], display
    return Caption(
        _plain(describe.moment(*arguments)) + after, _plain(describe.narration(*arguments))
    )


def _plain(html: Markup) -> str:
    # striptags would turn the no-break space in "(1, 2)" into an ordinary one.
    return html.replace("\xa0", "\0").striptags().replace("\0", "\xa0")


def window(playable: Playable, display: DisplayOptions, start: int, stride: int, count: int) -> str:
    """Renders up to `count` frames from `start`, `stride` apart. A negative stride goes back."""
    steps = _strided(playable, playable.nearest(start), stride, count)
    return _pack(playable, display, steps, WINDOW_BYTES)


def overview(playable: Playable, display: DisplayOptions) -> str:
    """Renders a sample of frames across the whole replay, so that a drag always has one nearby."""
    last = playable.last
    samples = [len(frame(playable, last * quarter // 4, display)) for quarter in range(1, 5)]
    affordable = max(OVERVIEW_BYTES * len(samples) // sum(samples), _OVERVIEW_DIVISIONS)
    # A power of two, like the strides of fast playback, which can then use these frames too.
    stride = 1 << (last // affordable).bit_length()
    return _pack(playable, display, _strided(playable, 0, stride, last + 1), 4 * OVERVIEW_BYTES)


def _strided(playable: Playable, start: int, stride: int, count: int) -> Iterator[int]:
    """Yields up to `count` steps, `stride` apart. A stride past an end lands on it and stops."""
    step = start
    for _ in range(count):
        yield step
        following = playable.nearest(step + stride)
        if following == step:
            return
        step = following


def _pack(playable: Playable, display: DisplayOptions, steps: Iterable[int], budget: int) -> str:
    templates = []
    for index in steps:
        templates.append(
            f'<template data-step="{index}">{frame(playable, index, display)}</template>'
        )
        budget -= len(templates[-1])
        if budget <= 0:
            break
    return "".join(templates)


def render_step(
    template: str, playable: Playable, index: int, display: DisplayOptions, **more: object
) -> Markup:
    tick()
    context = playable.context(index) | more | {"display": display}
    html = environment(display.language).get_template(template).render(context)
    return Markup(_INDENT.sub(" ", html).strip())
