"""Prepares an input for the listing beside the board."""

from typing import NamedTuple

_MOST_CHARACTERS, _MOST_LINES = 60_000, 2100
_LINES_OF_A_START, _WIDTH_OF_A_START = 100, 60


class Listing(NamedTuple):
    lines: list[str]
    is_whole: bool
    width: int


def listing(text: str) -> Listing:
    """Returns an input's lines, or only their start if all of them would slow the page down."""
    lines = text.splitlines(keepends=True)
    is_whole = len(text) <= _MOST_CHARACTERS and len(lines) <= _MOST_LINES
    if not is_whole:
        lines = [*map(_start_of, lines[:_LINES_OF_A_START]), "…"]
    return Listing(lines, is_whole, max(map(len, lines)) - 1)


def _start_of(line: str) -> str:
    if len(line) <= _WIDTH_OF_A_START:
        return line
    return line[:_WIDTH_OF_A_START].rpartition(" ")[0] + " …\n"
