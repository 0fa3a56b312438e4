"""Searches the catalogue of puzzles by number or name."""

import re
import unicodedata
from functools import cache

from markupsafe import Markup

from engine.catalog import PUZZLES
from engine.puzzle import AnyPuzzle
from webapp.drawing.frames import picture
from webapp.presentation.display import DisplayOptions
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import Replay, start_of, uncached_replay
from webapp.wording.languages import LANGUAGES, translations


def matching(query: str) -> list[AnyPuzzle]:
    """Returns the puzzles that match a search.

    These are the puzzles whose number is in the query or, if there are none, those whose number or
    name holds every word of it.
    """
    numbers = re.findall("[0-9]+", query)
    if numbered := [puzzle for puzzle in PUZZLES if str(puzzle.number) in numbers]:
        return numbered
    wanted = [_plain(word) for word in query.split() if word.lower() != "the"]
    return [puzzle for puzzle in PUZZLES if all(word in _names(puzzle) for word in wanted)]


@cache
def card_of(puzzle: AnyPuzzle, display: DisplayOptions) -> tuple[Replay, Markup]:
    """Returns the start of a puzzle's first example, for its link, and the example's picture."""
    example = presentation(puzzle).examples[0]
    setup = puzzle.read(example.text)
    return start_of(puzzle, setup), picture(uncached_replay(puzzle, setup), example.step, display)


def names_of(puzzle: AnyPuzzle) -> list[str]:
    """Returns a puzzle's number, its slug and its title in each language."""
    titles = (translations(language).gettext(presentation(puzzle).title) for language in LANGUAGES)
    return [str(puzzle.number), puzzle.slug, *titles]


def _names(puzzle: AnyPuzzle) -> str:
    return " ".join(map(_plain, names_of(puzzle)))


def _plain(text: str) -> str:
    """Reduces text to lower-case letters and digits, for matching.

    Hangul is split into its letters, so that a syllable matches while it is being typed.
    """
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold())
    return "".join(map(_wherever_it_stands, letters))


def _wherever_it_stands(letter: str) -> str:
    """Gives a Hangul letter the same form wherever it stands in a syllable.

    While 아기 is being typed, the field holds 악, with the same consonant at the end of a syllable.
    """
    name = unicodedata.name(letter, "")
    return f"<{name.split()[-1]}>" if name.startswith("HANGUL") else letter
