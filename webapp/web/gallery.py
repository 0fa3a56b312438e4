"""The search over the catalogue."""

import re
import unicodedata

from engine.catalog import PUZZLES
from engine.puzzle import AnyPuzzle
from webapp.presentation.puzzle import presentation
from webapp.wording.languages import LANGUAGES, translations


def matching(query: str) -> list[AnyPuzzle]:
    """Those whose number is given, or else whose number or name holds every word of the query."""
    numbers = re.findall("[0-9]+", query)
    if numbered := [puzzle for puzzle in PUZZLES if str(puzzle.number) in numbers]:
        return numbered
    wanted = [_plain(word) for word in query.split() if word.lower() != "the"]
    return [puzzle for puzzle in PUZZLES if all(word in _names(puzzle) for word in wanted)]


def _names(puzzle: AnyPuzzle) -> str:
    titles = (translations(language).gettext(presentation(puzzle).title) for language in LANGUAGES)
    return " ".join(map(_plain, [str(puzzle.number), puzzle.slug, *titles]))


def _plain(text: str) -> str:
    """Hangul comes apart into its letters, so that a syllable matches while it is being typed."""
    letters = filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold())
    return "".join(map(_wherever_it_stands, letters))


def _wherever_it_stands(letter: str) -> str:
    """On the way to 아기, the field holds 악: the same consonant, as a syllable's last."""
    name = unicodedata.name(letter, "")
    return f"<{name.split()[-1]}>" if name.startswith("HANGUL") else letter
