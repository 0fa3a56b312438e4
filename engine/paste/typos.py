"""Finds the one mistyped line that keeps a paste from being a puzzle's input.

It tries corrections of each suspect line until the whole paste reads. The corrections only show
which line is wrong, and in which puzzle; they are never played.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice, takewhile
from typing import NamedTuple

from engine.paste.attempts import attempt
from engine.paste.entries import Entries, Entry, Kind
from engine.paste.fitting import Failure, has_warnings, read_as
from engine.paste.splitting import Splitter
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.problems import InputError
from engine.reading.reader import GRID_ROW

_BAD_VALUE = problems.OutOfRange | problems.OverLimit | problems.NotANumber | problems.Broken
_WIDEST_COUNTS = 3
"""The most values on a line that gives sizes or counts."""
_MOST_COUNT_LINES = 3
_LINES_LOOKED_AT = 2000
_CHARACTERS_REREAD = 60_000
"""The work allowed for one suspect line: its number of corrections times the paste's length."""
_FEWEST_CORRECTIONS = 2
_VALUES_PER_CORRECTED_VALUE = 3
"""How much of a test must be right. Otherwise any short text would be nearly some puzzle's."""

Values = tuple[str, ...]


class Typo(NamedTuple):
    """The mistyped line of a paste, in the terms of the puzzle that its other lines fit."""

    puzzle: AnyPuzzle
    error: InputError
    clean: bool
    """Whether the other lines are within the statement's bounds."""


class _Correction(NamedTuple):
    start: int
    end: int
    """The entries from `start` up to `end` are replaced with one line, or with none."""
    values: Values | None
    changed: int = 1


def bad_value(failure: Failure, found: Entries, length: int) -> Typo | None:
    """Returns the typo if the paste has the puzzle's shape, and one line's values do not fit.

    `length` is the paste's length, which bounds the work.
    """
    search = _Search(failure, found, length)
    return search.refused_line() if isinstance(failure.error.problem, _BAD_VALUE) else None


def any_typo(failure: Failure, found: Entries, length: int) -> Typo | None:
    """Returns the typo if one line is wrong in any way, is missing, or is one too many."""
    search = _Search(failure, found, length)
    typos = []
    for kind in (search.refused_line, search.line_above, search.count_line):
        if typo := kind():
            if typo.clean:
                return typo
            typos.append(typo)
    return next(iter(typos), None)


class _Search:
    def __init__(self, failure: Failure, found: Entries, length: int) -> None:
        self._failure, self._found = failure, found
        self._problem = failure.error.problem
        self._most = max(_CHARACTERS_REREAD // length, _FEWEST_CORRECTIONS)
        on_line = (at for at in failure.entries if found[at].position == failure.error.line)
        self._refused = max(on_line, default=failure.entries.stop)

    def refused_line(self) -> Typo | None:
        """Tries to correct the line that the reader refused."""
        fit = self._first_fit(self._corrections_of_refused())
        return fit and Typo(self._failure.puzzle, self._failure.error, fit[1])

    def line_above(self) -> Typo | None:
        """Tries the line above the failed test as its first.

        That line was taken for prose, as "7 is the size" is, or for the previous test's answer.
        """
        at = self._failure.entries.start - 1
        words = self._found[at].row.values if at >= 0 else ()
        if not words or not words[0][0].isdigit() or not self._failure.entries:
            return None
        numbers = tuple("".join(takewhile(str.isdigit, word)) for word in words)
        lines: Iterable[Values] = (numbers[:width] for width in range(1, _WIDEST_COUNTS + 1))
        if self._found.has_values_at(at):
            lines = self._near(words, 2) if len(words) == 1 else ()
        fit = self._first_fit(_Correction(at, at + 1, values) for values in lines)
        error = attempt(self._failure.puzzle, self._found, at).outcome
        if fit and isinstance(error, InputError):
            return Typo(self._failure.puzzle, error, fit[1])
        return None

    def count_line(self) -> Typo | None:
        """Tries other numbers on the lines of sizes and counts above the refused line."""
        for at in islice(self._count_lines(), _MOST_COUNT_LINES):
            entry = self._found[at]
            places = range(len(entry.row.values))
            lines = _replaced(entry.row.values, places, self._counts())
            if fit := self._first_fit(_Correction(at, at + 1, values) for values in lines):
                return Typo(self._failure.puzzle, self._blamed(entry, fit[0]), fit[1])
        return None

    def _blamed(self, counts: Entry, correction: _Correction) -> InputError:
        """Blames a size that no row has. For a list, the count and the list are equally suspect."""
        match self._problem:
            case problems.WrongWidth(problems.Expected(kind, position=1)) if kind == GRID_ROW:
                fitting = " ".join(correction.values or ())
                return InputError(counts.position, problems.WrongSize(counts.row.text, fitting))
        return self._failure.error

    def _first_fit(self, corrections: Iterator[_Correction]) -> tuple[_Correction, bool] | None:
        """Returns a correction with which the paste reads, and whether it is then within bounds."""
        with_warnings = None
        for each in islice(corrections, self._most):
            beside = self._found.at(each.start) or self._found[each.start - 1]
            line = Entry(Kind.VALUES, beside.position, (each.values or (),), beside.commented)
            entries = self._found.spliced(each.start, each.end, *([line] if each.values else []))
            # A first line that brings on any warning is hardly the one that was meant.
            at_the_top = each.start == self._failure.entries.start
            reading = read_as(self._failure.puzzle, entries)
            if isinstance(reading, Splitter) and _is_mostly_right(reading, each):
                if _is_within_bounds(reading) and not (at_the_top and has_warnings(reading)):
                    return each, True
                with_warnings = with_warnings or (each, False)
            elif isinstance(reading, Failure) and self._has_second_fault(reading, each):
                break
        return with_warnings

    def _has_second_fault(self, reading: Failure, tried: _Correction) -> bool:
        """Says whether a later row of the board is wrong too, which no correction here can help."""
        is_row = len(tried.values or ()) > _WIDEST_COUNTS and tried.start < tried.end
        is_later = (reading.error.line or 0) > (self._failure.error.line or 0)
        return is_row and is_later and isinstance(reading.error.problem, problems.OutOfRange)

    def _corrections_of_refused(self) -> Iterator[_Correction]:
        at, problem = self._refused, self._problem
        entry = self._found.at(at)
        values = entry.row.values if entry and at in self._failure.entries else ()
        width = len(values)
        if isinstance(problem, problems.WrongWidth | problems.EndsEarly):
            width = problem.expected.width
        plain = [("0",) * width, ("1",) * width]
        if values and width > _WIDEST_COUNTS:
            yield _Correction(at, at + 1, plain[0], width)
        if isinstance(problem, problems.WrongWidth | problems.EndsEarly):
            yield from (_Correction(at, at, line, width) for line in plain)
        if values:
            yield from (_Correction(at, at + 1, line) for line in self._near(values, width))
            yield _Correction(at, at + 1, plain[1], width)
        if values and not isinstance(problem, _BAD_VALUE):
            yield _Correction(at, at + 1, None)

    def _near(self, values: Values, width: int) -> Iterator[Values]:
        """Yields lines of the right width that differ from the given one in a single value."""
        places: Sequence[int] = range(len(values))
        if width < len(values):
            yield values[:width]
            yield from (values[:at] + values[at + 1 :] for at in places)
            if width <= _WIDEST_COUNTS:
                yield from _replaced(values[:width], range(width), self._counts())
            return
        around = islice(self._found.starting_at(max(self._refused - 1, 0)), 3)
        letters = [value for each in around for value in each.row.values if value.isalpha()]
        choices = list(dict.fromkeys([*"10", *self._counts(), *letters, *"98765432"]))
        if width > len(values):
            for choice in choices:
                yield from ((*values[:at], choice, *values[at:]) for at in (len(values), 0, 1))
            return
        if isinstance(
            self._problem, problems.OutOfRange | problems.OverLimit | problems.NotANumber
        ):
            places = [at for at in places if values[at] == self._problem.found]
        yield from _replaced(values, places, choices)

    def _count_lines(self) -> Iterator[int]:
        """Yields the indexes of the short lines that start a run of like lines, nearest first."""
        for at in reversed(range(self._refused)):
            width = len(self._found[at].row.values)
            above = self._found[at - 1] if at and self._found.has_values_at(at - 1) else None
            is_first = width == 1 or not above or len(above.row.values) != width
            if self._found.has_values_at(at) and width <= _WIDEST_COUNTS and is_first:
                yield at

    def _counts(self) -> list[str]:
        """Returns the numbers that the paste's shape suggests: widths, and lengths of lists."""
        lines = (each for each in islice(self._found, _LINES_LOOKED_AT) if each.kind is Kind.VALUES)
        runs = [(width, len(list(run))) for width, run in groupby(len(e.row.values) for e in lines)]
        runs.sort(key=lambda run: -run[0] * run[1])
        # A run may include the line above its list, or a board that is as wide as the list.
        shorter = (length - less for _, length in runs for less in (1, 2, 3) if length >= less)
        return list(map(str, dict.fromkeys(chain(*runs, shorter))))


def _replaced(values: Values, places: Sequence[int], choices: Sequence[str]) -> Iterator[Values]:
    for choice in choices:
        yield from (
            (*values[:at], choice, *values[at + 1 :]) for at in places if values[at] != choice
        )


def _is_within_bounds(reading: Splitter) -> bool:
    """Says whether every size and count is legal. Other warnings may be the correction's doing."""
    warnings = (warning for test in reading.tests for warning in test.warnings)
    return not any(isinstance(each.problem, problems.OutOfRange) for each in warnings)


def _is_mostly_right(reading: Splitter, correction: _Correction) -> bool:
    fewest = min(len(test.setup.text().split()) for test in reading.tests)
    return fewest > _VALUES_PER_CORRECTED_VALUE * correction.changed
