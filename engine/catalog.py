"""Every puzzle, and how to tell which one a text is meant for."""

from engine import faults
from engine.faults import InputError
from engine.puzzle import AnyPuzzle
from engine.puzzles.shark_duplication import SHARK_DUPLICATION
from engine.puzzles.snake import SNAKE
from engine.reader import split_lines

PUZZLES: tuple[AnyPuzzle, ...] = (
    SNAKE,
    SHARK_DUPLICATION,
)
"""When a text fits several, the earliest wins."""


def find(name: str) -> AnyPuzzle | None:
    """The puzzle with this slug or problem number."""
    return next((each for each in PUZZLES if name in (each.slug, str(each.number))), None)


def fitting(text: str) -> list[AnyPuzzle]:
    """The puzzles that read the text without a fault."""
    return [puzzle for puzzle in PUZZLES if _refusal(puzzle, text) is None]


def detect(text: str) -> AnyPuzzle:
    """The first puzzle that fits or, failing that, the one whose reader gets furthest.

    Raises `InputError` when nothing in the text points to one puzzle.
    """
    refusals: dict[AnyPuzzle, InputError] = {}
    for puzzle in PUZZLES:
        refusal = _refusal(puzzle, text)
        if refusal is None:
            return puzzle
        refusals[puzzle] = refusal
    nearest = max(PUZZLES, key=lambda puzzle: _progress(refusals[puzzle]))
    refusal = refusals[nearest]
    if isinstance(refusal.fault, faults.NoInput):
        raise refusal
    tied = all(_progress(other) == _progress(refusal) for other in refusals.values())
    found = next(line.strip() for line in split_lines(text) if line.strip())
    if tied or not any(map(str.isdigit, found)):
        raise InputError(refusal.line, faults.Unrecognised(found))
    return nearest


def _refusal(puzzle: AnyPuzzle, text: str) -> InputError | None:
    try:
        puzzle.read(text)
    except InputError as error:
        return error
    return None


def _progress(error: InputError) -> tuple[int, bool]:
    """On one line, a bad value is nearer the mark than the wrong number of values."""
    return error.line, not isinstance(error.fault, faults.WrongWidth)
