"""Reads a paste and detects its puzzle. Both the form and the command line use this reader."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.catalog import PUZZLES
from engine.paste import typos
from engine.paste.attempts import fits_but_for_limits
from engine.paste.changes import Changes
from engine.paste.entries import Entries, Entry, Kind, TooManyEntriesError
from engine.paste.fitting import Failure, has_warnings, read_as
from engine.paste.naming import named_puzzles
from engine.paste.screening import screen
from engine.paste.splitting import Splitter, Test
from engine.paste.typos import Typo
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.limits import MOST_LINES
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
    near_misses: Sequence[Typo] = ()
    """The puzzles that it fits but for one line, if nothing in it says which puzzle is meant."""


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


def read_paste(text: str, puzzle: AnyPuzzle | None = None) -> Paste:
    """Reads the tests in a paste, or raises `PasteError`.

    If no puzzle is given, the paste decides among those that fit: by naming one, or else by
    stating one's answer. Failing that, the earliest that gives no warning is taken.
    """
    try:
        screen(text)
    except InputError as error:
        raise PasteError(error) from None
    try:
        return _read(text, puzzle)
    except TooManyEntriesError:
        raise PasteError(InputError(None, problems.TooManyLines(MOST_LINES))) from None


def _read(text: str, puzzle: AnyPuzzle | None) -> Paste:
    changes = Changes()
    found = Entries.of(text, changes)
    if found.first(Kind.VALUES) is None:
        raise _without_values(text, found, puzzle)
    outcomes = {each: read_as(each, found) for each in PUZZLES}
    failures = {each: read for each, read in outcomes.items() if isinstance(read, Failure)}
    fitting = {each: read for each, read in outcomes.items() if isinstance(read, Splitter)}
    ranked = sorted(fitting, key=lambda each: has_warnings(fitting[each]))
    fits = next(iter(ranked), None)
    if puzzle in failures:
        typo = typos.any_typo(failures[puzzle], found, len(text))
        raise PasteError((typo or failures[puzzle]).error, puzzle, fits)
    named = [puzzle] if puzzle else named_puzzles(text, found)
    candidates = [each for each in named if each in fitting]
    if not candidates:
        meant = [failures[each] for each in named]
        if typo := _likeliest_typo(meant, found, len(text)):
            raise PasteError(typo.error, typo.puzzle, fits, guessed=True)
        if not fits:
            raise _refusal(list(failures.values()), meant, found, len(text))
    chosen, *rivals = candidates or ranked
    if rivals:
        chosen = max([chosen, *rivals], key=lambda each: _answers_given(each, fitting[each]))
    for change, lines in fitting[chosen].changes.items():
        changes.setdefault(change, set()).update(lines)
    tried = (typos.bad_value(each, found, len(text)) for each in failures.values())
    near_misses = [] if candidates else [typo for typo in tried if typo and typo.clean]
    if near_misses and _answers_given(chosen, fitting[chosen]):
        near_misses = []
    others = [each for each in ranked if each is not chosen]
    return Paste(chosen, fitting[chosen].tests, changes, others, near_misses)


def _answers_given(puzzle: AnyPuzzle, reading: Splitter) -> int:
    """Counts the paste's stated answers that are right for this puzzle."""
    stated = (test for test in reading.tests if test.expected is not None)
    return sum(puzzle.outcome(test.setup).answer == test.expected for test in stated)


def _likeliest_typo(failures: Sequence[Failure], found: Entries, length: int) -> Typo | None:
    """Returns the typo of the earliest puzzle that the other lines fit, best within its bounds."""
    with_warnings = None
    for failure in failures:
        typo = typos.any_typo(failure, found, length)
        if typo and typo.clean:
            return typo
        with_warnings = with_warnings or typo
    return with_warnings


def _refusal(
    failures: Sequence[Failure], named: Sequence[Failure], found: Entries, length: int
) -> PasteError:
    """Returns the error of the puzzle that was most likely meant, when none fits."""
    start = found.first(Kind.VALUES) or 0
    first, second = found[start].row, found.at(start + 1)
    too_much = problems.TooManySteps | problems.TooManyTests
    likeliest = (
        next((each for each in failures if isinstance(each.error.problem, too_much)), None)
        or _whole_but_oversized(failures, found)
        or _oversized(failures, first, second)
        or _likeliest_typo(failures, found, length)
        or next(iter(named), None)
    )
    if likeliest:
        return PasteError(likeliest.error, likeliest.puzzle, guessed=True)
    return _nearest(failures, first, second)


def _whole_but_oversized(failures: Sequence[Failure], found: Entries) -> Failure | None:
    """Returns a failure for a value over its limit, if all the rest of that test reads."""
    oversized = (each for each in failures if isinstance(each.error.problem, problems.OverLimit))
    return next(
        (each for each in oversized if fits_but_for_limits(each.puzzle, found, each.entries.start)),
        None,
    )


def _oversized(failures: Sequence[Failure], first: Row, second: Entry | None) -> Failure | None:
    """Returns a failure for a size over the limit, if the next row has just that many values."""
    if not second or first.values[0] != str(len(second.row.values)):
        return None
    oversized = (each for each in failures if isinstance(each.error.problem, problems.OverLimit))
    furthest = max(each.progress.nearness for each in failures)
    is_a_board_elsewhere = (furthest.line, furthest.right_width) >= (second.position, True)
    return None if is_a_board_elsewhere else next(oversized, None)


def _without_values(text: str, found: Entries, puzzle: AnyPuzzle | None) -> PasteError:
    if (prose := found.first(Kind.PROSE)) is not None:
        line = found[prose].position
        return PasteError(
            InputError(line, problems.Unrecognised(split_lines(text)[line - 1])), puzzle
        )
    return PasteError(InputError(1, problems.NoInput()))


def _nearest(failures: Sequence[Failure], first: Row, second: Entry | None) -> PasteError:
    """Returns the error of the puzzle that reads furthest, or `Unrecognised` if none stands out."""
    best = max(failures, key=lambda failure: failure.progress)
    tied = sum(failure.progress == best.progress for failure in failures) > 1
    near = best.progress.nearness
    # A bad value on a first line of the right width points to the earliest puzzle with that width,
    # unless the line is the start of a one-line input that has wrapped.
    if near.right_width and not near.values_read:
        tied = len(first.values) > 2 and not (second and all(second.row.shape))
    if (tied and near.line == first.position) or not any(map(str.isdigit, first.text)):
        return PasteError(InputError(first.position, problems.Unrecognised(first.text)))
    return PasteError(best.error, best.puzzle, guessed=True)
