"""Orders the catalogue of puzzles by difficulty, and searches it by number or name."""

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

_NOT_NAMES = re.compile(
    r"\b(?:the|boj|baekjoon|samsung|codetree|problem|sw|python|java|c\+\+|cpp)(?![a-z])"
    r"|백준|삼성(?:전자)?|코드\s?트리|역량\s?테스트|코딩\s?테스트|코테|기출|문제|풀이|반례|파이썬|자바"
    r"|(?<=[0-9])번",
    re.IGNORECASE,
)
"""The words that people search with, but that tell no puzzle from another."""
_TIER = re.compile(r"(?:gold|골드)\s*([1-5]|[iv]+)", re.IGNORECASE)
_TIER_NAMES = {"1": "I", "2": "II", "3": "III", "4": "IV", "5": "V"}


@cache
def by_difficulty() -> tuple[AnyPuzzle, ...]:
    """Returns the puzzles, the easiest first."""
    return tuple(sorted(PUZZLES, key=lambda each: (presentation(each).statement.tier, each.number)))


def after(puzzle: AnyPuzzle) -> tuple[AnyPuzzle, ...]:
    """Returns the other puzzles in the order to suggest them: the harder ones, then the easier."""
    at = by_difficulty().index(puzzle)
    return by_difficulty()[at + 1 :] + by_difficulty()[:at]


def matching(query: str) -> list[AnyPuzzle]:
    """Returns the puzzles that match a search, the easiest first.

    These are the puzzles of the tier that it names, or whose number is in it, or else those whose
    number or names hold every word of it.
    """
    if asked := _TIER.fullmatch(query.strip()):
        tier = _TIER_NAMES.get(asked[1], asked[1].upper())
        return [each for each in by_difficulty() if presentation(each).statement.tier.name == tier]
    numbers = re.findall("[0-9]+", query)
    if numbered := [puzzle for puzzle in by_difficulty() if str(puzzle.number) in numbers]:
        return numbered
    wanted = [_plain(word) for word in _NOT_NAMES.sub(" ", query).split()]
    return [each for each in by_difficulty() if all(word in _names(each) for word in wanted)]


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
    names = [*names_of(puzzle), presentation(puzzle).statement.codetree_title]
    return " ".join(map(_plain, names))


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
