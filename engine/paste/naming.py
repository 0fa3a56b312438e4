"""Finds the puzzles that a paste names, by their number or by their name."""

import re
import unicodedata

from engine.catalog import PUZZLES
from engine.paste.entries import Entries, Kind
from engine.puzzle import AnyPuzzle

_JOINTS = re.compile(r"[ \t_-]")
_NUMBER = re.compile(r"(?<![0-9])[0-9]++(?!\s?(?:[KM]?B|ms)\b)")


def named_puzzles(text: str, entries: Entries) -> list[AnyPuzzle]:
    """Returns the puzzles whose number or name is in a paste's prose, the first mentioned first.

    A value of an input, an answer or a measurement is never taken for a problem's number.
    """
    plain = _plain(text)
    has_number = any(str(puzzle.number) in plain for puzzle in PUZZLES)
    numbers = {
        number
        for entry in (entries if has_number else ())
        if entry.kind is Kind.PROSE
        for number in _NUMBER.findall(entry.row.text)
        if number != entry.sentence.answer
    }
    places = {
        puzzle: [plain.index(name) for name in map(_plain, names) if name in plain]
        for puzzle in PUZZLES
        for names in [[*puzzle.names, *numbers & {str(puzzle.number)}]]
    }
    return sorted(filter(places.get, PUZZLES), key=lambda puzzle: min(places[puzzle]))


def _plain(text: str) -> str:
    return _JOINTS.sub("", unicodedata.normalize("NFKC", text).casefold())
