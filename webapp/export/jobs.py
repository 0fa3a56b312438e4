"""Defines the export options, and checks them against the limits to make an export job."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from engine.reading.setup import Setup
from webapp.presentation.display import DisplayOptions, Translations
from webapp.replays.replay import Playable

MEDIA_TYPES = {"gif": "image/gif", "png": "image/png", "svg": "image/svg+xml", "html": "text/html"}
THEMES = ("light", "dark")
SIZES = range(200, 2001)
"""The allowed widths of a frame, in pixels."""
SLOWEST, FASTEST = 0.5, 50
"""The limits on speed, in frames per second. Browsers slow down a faster GIF."""
USUAL_SPEED = 2.0
FIELD_SHARE = 0.936
"""How much of a picture's width the cells take."""

_USUAL_SIZES = {"gif": 400, "png": 720, "svg": 720, "html": 0}
_STRIP_SIZE = 420
_WIDEST_USUAL = 1000
_MOST_FRAMES = {"gif": 300, "png": 24, "svg": 24, "html": 20_001}
_MOST_PIXELS = {"gif": 80_000_000, "png": 20_000_000}
"""The most pixels that all the boards of one export may have together."""
_MOST_CHOSEN = 200_000
"""The most steps that a list may name, which is more than any replay has."""


@dataclass(frozen=True)
class ExportOptions:
    """The options of an export as the user gave them. None stands for the default."""

    step: int | None = None
    steps: Sequence[int] = ()
    first: int | None = None
    last: int | None = None
    every: int = 1
    size: int | None = None
    speed: float = USUAL_SPEED
    theme: str | None = None
    card: bool = False
    """Whether to lay out the picture as a link preview for messengers."""
    captions: bool = True


@dataclass(frozen=True)
class ExportJob:
    """A checked export request, with all that a worker process needs to make the file."""

    slug: str
    setup: Setup
    format: str
    steps: Sequence[int]
    opens_at: int | None
    size: int
    speed: float
    theme: str | None
    display: DisplayOptions
    card: bool
    captions: bool
    mistake_ids: str | None
    """The mistakes of the second run, if the export is of a comparison."""
    width_for_numbers: int | None = None
    """The width that the cells' numbers need, if they are left out at this one.

    For the very largest boards it is over the limit.
    """

    def numbers_warning(self, translations: Translations) -> str:
        _ = translations.gettext
        message = _("The cells are too small for their numbers, which need a width of %(size)d px.")
        return message % {"size": self.width_for_numbers}

    @property
    def file_name(self) -> str:
        span = dict.fromkeys([self.steps[0], self.steps[-1]])
        parts = [self.slug, *filter(None, [self.mistake_ids and "comparison"]), *map(str, span)]
        return f"{'-'.join(parts)}.{self.format}"


class BackwardsError(ValueError):
    """The range ends before it starts."""

    def message(self, translations: Translations) -> str:
        _ = translations.gettext
        return _("The range ends before it starts.")


@dataclass
class TooLongError(ValueError):
    """The export has too many frames.

    It offers two ways to make the range fit: end at `shorter_last`, or take one step in
    `thinner_every`.
    """

    frames: int
    most: int
    first: int
    last: int
    shorter_last: int
    thinner_every: int

    def message(self, translations: Translations) -> str:
        _ = translations.gettext
        return _(
            "That makes %(frames)d frames, and the limit in this format and size is %(most)d."
        ) % vars(self)


def export_job(
    playable: Playable, format: str, options: ExportOptions, display: DisplayOptions
) -> ExportJob:
    """Turns export options into a job. Steps outside the replay move to its nearest end.

    Raises `TooLongError` for too many frames, and `BackwardsError` for a reversed range.
    """
    steps = _steps(playable, format, options)
    is_strip = format in ("png", "svg") and len(steps) > 1
    usual = _STRIP_SIZE if is_strip else _USUAL_SIZES[format]
    boards = 2 if playable.mistake_ids else 1
    size = options.size or min(usual * boards, _WIDEST_USUAL)
    most = _MOST_FRAMES[format]
    if format in _MOST_PIXELS:
        most = min(most, _MOST_PIXELS[format] * boards // size**2)
    if len(steps) > most:
        first, last = min(steps), max(steps)
        shorter = min(first + (most - 1) * options.every, last)
        raise TooLongError(
            len(steps), most, first, last, shorter, math.ceil((last - first) / (most - 1))
        )
    slug = playable.puzzle.slug
    return ExportJob(
        slug,
        playable.right.setup,
        format,
        steps,
        options.step,
        size,
        options.speed,
        options.theme,
        display,
        options.card and not playable.mistake_ids,
        options.captions,
        playable.mistake_ids,
        None if format == "html" or playable.mistake_ids else _width_for_numbers(playable, size),
    )


def _width_for_numbers(playable: Playable, size: int) -> int | None:
    scene = playable.context(0)["scene"]
    needed = 10 * math.ceil(scene.legible_cell * scene.size / FIELD_SHARE / 10)
    lacks = replace(scene, cell_pixels=FIELD_SHARE * size / scene.size).lacks_numbers
    return needed if lacks else None


def _steps(playable: Playable, format: str, options: ExportOptions) -> list[int]:
    if options.steps:
        steps: list[int] = []
        for step in options.steps[:: options.every]:
            # However many steps lie past the end, the last frame stands for them once.
            if step <= playable.last or steps[-1:] != [playable.last]:
                steps.append(playable.nearest(step))
        return steps
    if format in ("png", "svg") and (options.first, options.last, options.every) == (None, None, 1):
        return [playable.nearest(playable.opening_step if options.step is None else options.step)]
    first = playable.nearest(options.first or 0)
    last = playable.last if options.last is None else playable.nearest(options.last)
    if last < first:
        raise BackwardsError
    return [*range(first, last, options.every), last]


def parse_steps(text: str) -> list[int]:
    """Parses a list of steps such as "3, 5 8-10". Raises `ValueError` if malformed or too long."""
    steps: list[int] = []
    for part in text.replace(",", " ").split():
        ends = re.fullmatch(r"([0-9]{1,9})(?:[-~]([0-9]{1,9}))?", part)
        span = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else ()
        if not span or len(steps) + len(span) > _MOST_CHOSEN:
            raise ValueError(text)
        steps += span
    return steps


def steps_text(steps: Sequence[int]) -> str:
    """Writes steps in the form that `parse_steps` reads, such as "3,5,8-10"."""
    runs = (list(run) for _, run in groupby(enumerate(steps), lambda pair: pair[1] - pair[0]))
    return ",".join("-".join(map(str, dict.fromkeys([run[0][1], run[-1][1]]))) for run in runs)
