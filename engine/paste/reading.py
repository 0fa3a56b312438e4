"""Reads a paste and detects its puzzle. Both the form and the command line use this reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.catalog import PUZZLES
from engine.paste.attempts import Nearness
from engine.paste.changes import Change, Changes
from engine.paste.entries import Entries, Entry, Kind
from engine.paste.screening import screen
from engine.paste.splitting import Splitter, Test
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.problems import InputError
from engine.reading.reader import Row, split_lines


@dataclass(frozen=True)
class Paste:
    """A paste that has been read: its puzzle, its tests, and the clean-up that it needed."""

    puzzle: AnyPuzzle
    tests: Sequence[Test]
    changes: Changes
    others: Sequence[AnyPuzzle] = ()
    """The other puzzles that the text fits."""


class PasteError(InputError):
    """A paste could not be read. It adds what is known about the puzzle to an `InputError`."""

    def __init__(
        self,
        error: InputError,
        puzzle: AnyPuzzle | None = None,
        fits: AnyPuzzle | None = None,
        guessed: bool = False,
    ) -> None:
        super().__init__(error.line, error.problem)
        self.puzzle = puzzle
        """The puzzle that the text was read as, if the problem depends on one."""
        self.guessed = guessed
        """Whether that puzzle was guessed rather than chosen by the user."""
        self.fits = fits
        """Another puzzle, for which the text is valid."""


class _Progress(NamedTuple):
    """How far a puzzle's reader got in a paste. A greater value is further."""

    tests_read: int
    nearness: Nearness


@dataclass(frozen=True)
class _Failure:
    puzzle: AnyPuzzle
    error: InputError
    progress: _Progress


def read_paste(text: str, puzzle: AnyPuzzle | None = None) -> Paste:
    """Reads the tests in a paste, or raises `PasteError`.

    If no puzzle is given, it takes the earliest that fits, preferring those that give no warning.
    """
    try:
        screen(text)
    except InputError as error:
        raise PasteError(error) from None
    found = Entries(text)
    start = found.first(Kind.VALUES)
    if start is None:
        raise _without_values(text, found, puzzle)
    outcomes = {each: _read_as(each, found, start) for each in PUZZLES}
    fitting = {each: read for each, read in outcomes.items() if isinstance(read, Splitter)}
    ranked = sorted(fitting, key=lambda each: any(test.warnings for test in fitting[each].tests))
    chosen = puzzle or next(iter(ranked), None)
    if not chosen:
        failures = [each for each in outcomes.values() if isinstance(each, _Failure)]
        raise _one_value_off(text, failures, start) or _nearest(
            failures, found[start].row, found.at(start + 1)
        )
    outcome = outcomes[chosen]
    if isinstance(outcome, _Failure):
        raise PasteError(outcome.error, chosen, fits=next(iter(ranked), None))
    for change, lines in outcome.changes.items():
        found.changes.setdefault(change, set()).update(lines)
    others = [each for each in ranked if each is not chosen]
    return Paste(chosen, outcome.tests, found.changes, others)


def _read_as(puzzle: AnyPuzzle, found: Entries, start: int) -> Splitter | _Failure:
    splitter = Splitter(puzzle, found)
    try:
        splitter.split()
    except InputError as error:
        within = splitter.failure.nearness if splitter.failure else Nearness(error.line or 0)
        counted = None if splitter.tests else _counted_tests(puzzle, found, start)
        return counted or _Failure(puzzle, error, _Progress(len(splitter.tests), within))
    return splitter


def _counted_tests(puzzle: AnyPuzzle, found: Entries, start: int) -> Splitter | None:
    """Reads a paste that begins with its number of tests, as other judges' inputs do.

    Returns None unless that number is right.
    """
    first, splitter = found[start], Splitter(puzzle, found, start + 1)
    if len(first.row.values) != 1:
        return None
    try:
        splitter.split()
    except InputError:
        return None
    for index in range(start):
        splitter.changes.note(Change.TEXT, found[index].position)
    splitter.changes.note(Change.TEST_COUNT, first.position)
    return splitter if splitter.tests and first.row.text == str(len(splitter.tests)) else None


def _without_values(text: str, found: Entries, puzzle: AnyPuzzle | None) -> PasteError:
    if (prose := found.first(Kind.PROSE)) is not None:
        line = found[prose].position
        return PasteError(
            InputError(line, problems.Unrecognised(split_lines(text)[line - 1])), puzzle
        )
    return PasteError(InputError(1, problems.NoInput()))


def _one_value_off(text: str, failures: Sequence[_Failure], start: int) -> PasteError | None:
    """Returns the error of a puzzle that would fit but for one value, however early that comes."""
    lines = split_lines(text)
    for failure in failures:
        problem, at = failure.error.problem, (failure.error.line or 0) - 1
        if isinstance(problem, problems.OutOfRange) and problem.found in (
            values := lines[at].split()
        ):
            values[values.index(problem.found)] = str(problem.high)
            mended = Entries("\n".join([*lines[:at], " ".join(values), *lines[at + 1 :]]))
            if isinstance(_read_as(failure.puzzle, mended, start), Splitter):
                return PasteError(failure.error, failure.puzzle, guessed=True)
    return None


def _nearest(failures: Sequence[_Failure], first: Row, second: Entry | None) -> PasteError:
    """Returns the error of the puzzle that reads furthest, or `Unrecognised` if none stands out."""
    best = max(failures, key=lambda failure: failure.progress)
    if second and isinstance(best.error.problem, problems.WrongWidth):
        # Prefer a size that is over the limit, if the next row has just that many values.
        width = str(len(second.row.values))
        oversized = (f for f in failures if isinstance(f.error.problem, problems.OverLimit))
        best = next(oversized, best) if first.values[0] == width else best
    tied = sum(failure.progress == best.progress for failure in failures) > 1
    near = best.progress.nearness
    # A bad value on a first line of the right width points to the earliest puzzle with that width,
    # unless the line is the start of a one-line input that has wrapped.
    if near.right_width and not near.values_read:
        tied = len(first.values) > 2 and not (second and all(second.row.shape))
    if (tied and near.line == first.position) or not any(map(str.isdigit, first.text)):
        return PasteError(InputError(first.position, problems.Unrecognised(first.text)))
    return PasteError(best.error, best.puzzle, guessed=True)
