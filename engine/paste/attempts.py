"""Tries to read one test from a place in a paste."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from engine.paste.changes import Change
from engine.paste.entries import Entries, Entry, Kind
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.problems import InputError
from engine.reading.reader import Reader, Row
from engine.reading.setup import Setup

_FEWEST_VALUES_OF_AN_INPUT = 3
_LARGEST_SIZE = 50_000


class Nearness(NamedTuple):
    """How near a failed attempt came to reading a test. A greater value is nearer."""

    line: int
    right_width: bool = False
    """Whether the line had the right number of values, so that the problem is in a value."""
    values_read: int = 0
    """How many values were read, if the whole input is on one line."""
    values_in_range: bool = False


@dataclass
class Attempt:
    """The result of trying to read one test: its setup, or the error that stopped the reader."""

    reader: Reader
    outcome: Setup | InputError
    end: int
    """The index of the entry after the test."""
    changes: list[tuple[Change, int]] = field(default_factory=list)

    @property
    def nearness(self) -> Nearness:
        """How near this attempt came to reading a test. Only a failed attempt has one."""
        assert isinstance(self.outcome, InputError)
        problem = self.outcome.problem
        return Nearness(
            line=self.outcome.line or 0,
            right_width=not isinstance(problem, problems.WrongWidth),
            values_read=self.reader.values_read(problem)
            if isinstance(self.reader, _ByTokens)
            else 0,
            values_in_range=isinstance(problem, problems.Broken | problems.Leftover),
        )


class _ByLines(Reader):
    """Reads a test line by line from a paste's entries.

    It stops at a heading or a dividing line, so that a test is never completed from the next one.
    """

    def __init__(self, entries: Entries, start: int) -> None:
        super().__init__(())
        self.index = start
        self.changes: list[tuple[Change, int]] = []
        self._entries = entries
        self._commented: list[bool] = []

    def _next(self, width: int) -> Row | None:
        entry = next(self._candidates(), None)
        if entry is None:
            return None
        if entry.kind is Kind.VALUES:
            self._check_comment(entry)
        for rank, values in enumerate(entry.readings):
            if len(values) == width:
                if rank:
                    self.changes.append((_change_in(entry, values), entry.position))
                return Row(entry.position, values)
        return entry.row

    def _candidates(self) -> Iterator[Entry]:
        while entry := self._entries.at(self.index):
            if entry.kind not in (Kind.VALUES, Kind.PROSE, Kind.REMARK):
                return
            self.index += 1
            is_comment = entry.kind is Kind.PROSE and entry.commented and not any(self._commented)
            if is_comment or entry.kind is Kind.REMARK:
                self.changes.append((Change.COMMENTS, entry.position))
            else:
                yield entry

    def _check_comment(self, entry: Entry) -> None:
        """Raises `InputError` if only some lines of a test are commented out.

        Such a line may have been switched off on purpose. Only the first line may lack its comment
        mark, because a selection can easily miss it.
        """
        seen = self._commented
        if seen and seen[-1] != entry.commented and (len(seen) > 1 or seen[-1]):
            raise InputError(entry.position, problems.Ambiguous("commented", entry.row.text))
        seen.append(entry.commented)


class _ByTokens(Reader):
    """Reads a test whose values are all on one line."""

    def __init__(self, position: int, values: tuple[str, ...]) -> None:
        super().__init__(())
        self.values_taken = 0
        self._row_start = 0
        self._position, self._values = position, values

    def values_read(self, problem: problems.InputProblem) -> int:
        """Returns how many values were read before a problem.

        A row with a bad value counts as one value, or a board's wide rows would always win.
        """
        is_bad_row = not isinstance(
            problem, problems.Leftover | problems.ListTooLong | problems.EndsEarly
        )
        return self._row_start + 1 if is_bad_row else self.values_taken

    def _next(self, width: int) -> Row | None:
        self._end, self._row_start = self._position, self.values_taken
        values = self._values[self.values_taken : self.values_taken + width]
        self.values_taken += len(values)
        return Row(self._position, values) if values else None


def attempt(puzzle: AnyPuzzle, entries: Entries, start: int) -> Attempt:
    """Tries to read a test line by line or, if its first line holds it all, value by value."""
    reader = _ByLines(entries, start)
    try:
        return Attempt(reader, puzzle.read_setup(reader), reader.index, reader.changes)
    except InputError as error:
        failure = Attempt(reader, error, reader.index)
    if reader.taken or len(entries[start].row.values) < _FEWEST_VALUES_OF_AN_INPUT:
        return failure
    one_line = _one_line(puzzle, entries[start], start + 1)
    alone = not entries.has_values_at(start + 1)
    return one_line if alone or not isinstance(one_line.outcome, InputError) else failure


def fits_but_for_limits(puzzle: AnyPuzzle, entries: Entries, start: int) -> bool:
    """Says whether a test would be read, if the puzzle's limits were higher."""
    reader = _ByLines(entries, start)
    reader.allowance = _LARGEST_SIZE
    try:
        puzzle.read_setup(reader)
    except InputError:
        return False
    return not entries.has_values_at(reader.index) or len(entries[reader.index].row.values) == 1


def _one_line(puzzle: AnyPuzzle, entry: Entry, end: int) -> Attempt:
    tries = [_by_tokens(puzzle, entry, values, end) for values in entry.readings]
    read = [each for each in tries if not isinstance(each.outcome, InputError)]
    if len({each.outcome for each in read}) > 1:
        doubt = InputError(entry.position, problems.Ambiguous("one-line", entry.row.text))
        return Attempt(read[0].reader, doubt, end)
    return read[0] if read else max(tries, key=lambda each: each.nearness)


def _by_tokens(puzzle: AnyPuzzle, entry: Entry, values: tuple[str, ...], end: int) -> Attempt:
    reader = _ByTokens(entry.position, values)
    try:
        setup = puzzle.read_setup(reader)
        if rest := values[reader.values_taken :]:
            raise reader.surplus(Row(entry.position, rest))
    except InputError as error:
        return Attempt(reader, error, end)
    changes = [
        Change.ONE_LINE,
        *([_change_in(entry, values)] if values != entry.row.values else []),
    ]
    return Attempt(reader, setup, end, [(change, entry.position) for change in changes])


def _change_in(entry: Entry, values: tuple[str, ...]) -> Change:
    """Names the change behind these values: the heading took a number, or 1,000 was joined."""
    return Change.TEXT if values == entry.row.values[1:] else Change.THOUSANDS
