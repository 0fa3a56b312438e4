"""Sets up Jinja once for each language. It needs no request, so frames render anywhere."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, FileSystemLoader, StrictUndefined

from engine.board.cells import EIGHT_NUMBERED, FOUR_NUMBERED, Direction
from engine.puzzle import AnyPuzzle
from webapp import __version__
from webapp.assets import TEMPLATES
from webapp.drawing import geometry, heat, layers, listing, scrubber
from webapp.replays import tokens
from webapp.wording.answers import first_difference, in_a_sentence, last_lines
from webapp.wording.directions import ARROWS, DIRECTION_NAMES
from webapp.wording.languages import LANGUAGES, translations
from webapp.wording.places import moment, place, places

SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 120, 250, 500)
"""The playback speeds on offer, in steps per second."""


@cache
def environment(language: str) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        # Compiling every template takes seconds, which each start and each worker would repeat.
        bytecode_cache=FileSystemBytecodeCache(pattern=f"gridreplay-{__version__}-%s"),
        extensions=["jinja2.ext.i18n"],
    )
    spoken = translations(language)
    translate = spoken.gettext
    jinja.install_gettext_translations(spoken, newstyle=True)  # type: ignore[attr-defined]
    jinja.filters.update(
        exact="{:,}".format,
        number=_readable,
        answer=lambda text: in_a_sentence(_each_number(_readable, text), spoken),
        last_lines=partial(last_lines, translations=spoken),
        plain_answer=partial(in_a_sentence, translations=spoken),
        exact_answer=lambda text: (
            _each_number("{:,}".format, text).replace("\n", " / ") or translate("no output")
        ),
        point=lambda point: f"{point[0]} {point[1]}",
        arrow=ARROWS.get,
        direction=lambda direction: translate(DIRECTION_NAMES[direction]),
    )
    jinja.tests.update(short_enough=tokens.fits_an_address)
    jinja.globals.update(
        SPEEDS=SPEEDS,
        DIRECTIONS=list(Direction),
        FOUR_NUMBERED=FOUR_NUMBERED,
        EIGHT_NUMBERED=EIGHT_NUMBERED,
        CELL=geometry.CELL,
        SHADED_UP_TO=heat.SHADED_UP_TO,
        centre=geometry.centre,
        towards=geometry.towards,
        window_on=geometry.window_on,
        puzzle_macros=partial(puzzle_macros, language),
        sprites_of=cache(lambda puzzle: puzzle_macros(language, puzzle, "board.svg").sprites()),
        ruler=geometry.ruler,
        area_around=geometry.area_around,
        stops_around=scrubber.stops,
        listing_of=listing.listing,
        strips=layers.strips,
        fitted_size=layers.fitted_size,
        glyphs=layers.glyphs,
        packed=layers.packed,
        wrapped_route=layers.wrapped_route,
        first_difference=partial(first_difference, translations=spoken),
        moment_of=moment,
        place=place,
        places=places,
        translations=spoken,
    )
    return jinja


def puzzle_macros(language: str, puzzle: AnyPuzzle, template: str) -> Any:  # noqa: ANN401
    """Returns an object whose attributes are the macros of one of a puzzle's templates."""
    return environment(language).get_template(f"puzzles/{puzzle.slug}/{template}").module


def compile_templates() -> None:
    """Compiles every template in every language at start-up, so that no visitor waits for it."""
    for jinja in map(environment, LANGUAGES):
        for name in jinja.list_templates():
            jinja.get_template(name)


def _readable(count: int) -> str:
    """Formats a count with thousands separators, or in scientific notation beyond 33 digits.

    That is exact for every legal input. Far outside the bounds, a count would fill the page.
    """
    digits = str(count)
    return f"{count:,}" if len(digits) <= 33 else f"≈{digits[0]}.{digits[1:4]}e{len(digits) - 1}"


def _each_number(write: Callable[[int], str], answer: str) -> str:
    """Rewrites each number in an answer, for example with thousands separators."""
    return re.sub("[0-9]+", lambda number: write(int(number[0])), answer)
