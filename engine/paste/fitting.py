"""Reads a whole paste as the input of one puzzle."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.paste.attempts import Nearness
from engine.paste.changes import Change
from engine.paste.entries import Entries, Kind
from engine.paste.splitting import Splitter
from engine.puzzle import AnyPuzzle
from engine.reading.problems import InputError


class Progress(NamedTuple):
    """How far a puzzle's reader got in a paste. A greater value is further."""

    tests_read: int
    nearness: Nearness


@dataclass(frozen=True)
class Failure:
    """Why a paste is not a puzzle's input."""

    puzzle: AnyPuzzle
    error: InputError
    progress: Progress
    entries: range
    """The indexes of the entries that were read for the test that failed."""


def read_as(puzzle: AnyPuzzle, found: Entries) -> Splitter | Failure:
    splitter = Splitter(puzzle, found)
    try:
        splitter.split()
    except InputError as error:
        if not splitter.tests and (counted := _counted_tests(puzzle, found)):
            return counted
        tried = splitter.failure
        within = tried.nearness if tried else Nearness(error.line or 0)
        read = range(splitter.index, tried.end if tried else splitter.index)
        return Failure(puzzle, error, Progress(len(splitter.tests), within), read)
    return splitter


def has_warnings(reading: Splitter) -> bool:
    return any(test.warnings for test in reading.tests)


def _counted_tests(puzzle: AnyPuzzle, found: Entries) -> Splitter | None:
    """Reads a paste that begins with its number of tests, as other judges' inputs do.

    Returns None unless that number is right.
    """
    start = found.first(Kind.VALUES)
    if start is None or len(found[start].row.values) != 1:
        return None
    first, splitter = found[start], Splitter(puzzle, found, start + 1)
    try:
        splitter.split()
    except InputError:
        return None
    for index in range(start):
        splitter.changes.note(Change.TEXT, found[index].position)
    splitter.changes.note(Change.TEST_COUNT, first.position)
    return splitter if splitter.tests and first.row.text == str(len(splitter.tests)) else None
