"""Finds the puzzles that a paste names, by their number or by their name."""

import re
import unicodedata

from engine.catalog import PUZZLES
from engine.paste.entries import Entries, Kind
from engine.puzzle import AnyPuzzle

_JOINTS = re.compile(r"[ \t_-]")
_NUMBER = re.compile(r"[0-9]+")


def named_puzzles(text: str, entries: Entries) -> list[AnyPuzzle]:
    """Returns the puzzles whose number is in a paste's prose or, failing that, whose name is.

    A value of an input, or an answer, is never taken for a problem's number.
    """
    plain = _plain(text)
    candidates = [puzzle for puzzle in PUZZLES if str(puzzle.number) in plain]
    numbers = {
        number
        for entry in (entries if candidates else ())
        if entry.kind is Kind.PROSE
        for number in _NUMBER.findall(entry.row.text)
        if number != entry.sentence.answer
    }
    return [puzzle for puzzle in candidates if str(puzzle.number) in numbers] or [
        puzzle for puzzle in PUZZLES if any(_plain(name) in plain for name in puzzle.names)
    ]


def _plain(text: str) -> str:
    return _JOINTS.sub("", unicodedata.normalize("NFKC", text).casefold())
