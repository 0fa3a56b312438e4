"""Reads an input line by line, so that a missing value is never filled from the next line."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.progress import tick
from engine.reading import problems
from engine.reading.limits import LONGEST_NUMBER
from engine.reading.problems import Expected, InputError, InputWarning

GRID_ROW = "grid-row"

_MOST_USUAL_NUMBERS = 1024
_LINE_END = re.compile(r"\r\n|\r|\n")
# int() alone would also take "1_0" and the digits of other scripts.
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]+")


def split_lines(text: str) -> list[str]:
    """Splits a text into lines as an editor does; `str.splitlines` splits at more characters."""
    return _LINE_END.split(text)


def plain_text(lines: Iterable[Iterable[object]]) -> str:
    """Formats lines of values as a judge writes an input."""
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


class Row(NamedTuple):
    """The values on one line of input, with that line's number as `position`."""

    position: int
    values: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.values)

    @property
    def shape(self) -> tuple[bool, ...]:
        """The row's pattern: for each value, whether it is a whole number."""
        return tuple(bool(_WHOLE_NUMBER.fullmatch(value)) for value in self.values)


class Bounds(NamedTuple):
    """The range of a value. The statement allows `low` to `high`."""

    low: int
    high: int
    least: int | None = None
    limit: int | None = None
    """Values outside that range but from `least` to `limit` are played too, with a warning."""


@lru_cache(maxsize=32)
def _usual_numbers(bounds: Bounds) -> dict[str, int]:
    """Maps the usual spelling of each number within bounds. Looking one up is a quick check."""
    return {str(n): n for n in range(bounds.low, bounds.high + 1)[:_MOST_USUAL_NUMBERS]}


@dataclass(slots=True)
class Line:
    """A row with the methods that a puzzle uses to read its values and report problems."""

    row: Row
    _warnings: list[InputWarning]
    _allowance: int = 0

    def number(self, index: int, field: str, bounds: Bounds) -> int:
        """Returns the value at an index as a number, after checking it against its bounds."""
        found, (low, high, least, limit) = self.row.values[index], bounds
        if not _WHOLE_NUMBER.fullmatch(found):
            raise InputError(self.row.position, problems.NotANumber(field, found))
        # Cutting off a huge number keeps int() quick, and leaves it far out of range.
        value = int(found[: LONGEST_NUMBER + 1])
        if low <= value <= high and len(found) <= LONGEST_NUMBER:
            return value
        if limit is not None and value > limit:
            if value <= self._allowance:
                return value
            raise InputError(self.row.position, problems.OverLimit(field, limit, found))
        problem = problems.OutOfRange(field, low, high, found)
        playable = (low if least is None else least) <= value <= (limit or high)
        if not playable or len(found) > LONGEST_NUMBER:
            raise InputError(self.row.position, problem)
        self._warnings.append(InputWarning(self.row.position, problem))
        return value

    def numbers(self, field: str, bounds: Bounds) -> tuple[int, ...]:
        """Returns all the values as numbers, after checking each against the same bounds."""
        try:
            return tuple(map(_usual_numbers(bounds).__getitem__, self.row.values))
        except KeyError:
            return tuple(self.number(at, field, bounds) for at in range(len(self.row.values)))

    def cell(self, size: int) -> tuple[int, int]:
        """Returns the first two values as a cell of a square board."""
        bounds = Bounds(1, size)
        return self.number(0, "row", bounds), self.number(1, "column", bounds)

    def error(self, rule: str, **facts: int | str) -> InputError:
        """Returns the error to raise when this line breaks one of the puzzle's own rules."""
        return InputError(self.row.position, problems.Broken(rule, facts))

    def warn(self, rule: str, **facts: int | str) -> None:
        """Records a warning that this line breaks a rule, though its meaning is still clear."""
        self._warnings.append(InputWarning(self.row.position, problems.Broken(rule, facts)))


@dataclass(frozen=True)
class _List:
    kind: str
    count: int
    shape: tuple[bool, ...]


class Reader:
    """Gives a puzzle the lines of an input in order, and collects the warnings about them."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.warnings: list[InputWarning] = []
        self.taken = 0
        self.allowance = 0
        """Numbers up to this pass any limit. It lets a caller test the shape of a refused input."""
        self._rows = iter(rows)
        self._end = 1
        self._list_just_read: _List | None = None

    @classmethod
    def of_plain(cls, text: str) -> "Reader":
        """Returns a reader for text as the judge sends it. `engine.paste` reads anything else."""
        numbered = enumerate(map(str.split, split_lines(text)), start=1)
        return cls(Row(position, tuple(values)) for position, values in numbered if values)

    def line(self, kind: str, width: int) -> Line:
        """Reads the next line, which must have `width` values."""
        return self._take(width, kind)

    def lines(self, kind: str, count: int, width: int) -> Iterator[Line]:
        """Yields the next `count` lines, which must have `width` values each."""
        line = None
        for position in range(1, count + 1):
            line = self._take(width, kind, position, count)
            yield line
        self._list_just_read = _List(kind, count, line.row.shape if line else (True,) * width)

    def grid(self, shape: Shape, field: str, bounds: Bounds) -> tuple[Grid, list[Line]]:
        """Reads the next lines as a board. Also returns the lines, for rules that span them."""
        rows, lines = [], []
        for line in self.lines(GRID_ROW, shape.rows, shape.columns):
            rows.append(line.numbers(field, bounds))
            lines.append(line)
        return Grid.of(rows), lines

    def finish(self) -> None:
        """Raises `InputError` if any line is left unread."""
        if row := self._next(1):
            raise self.surplus(row)

    def surplus(self, row: Row) -> InputError:
        """Returns the error for a row that follows a complete input."""
        return self._misplaced(row, problems.Leftover(row.text))

    def _next(self, width: int) -> Row | None:
        return next(self._rows, None)

    def _take(self, width: int, kind: str, *place: int) -> Line:
        tick()
        row = self._next(width)
        if row is None:
            raise InputError(self._end, problems.EndsEarly(Expected(kind, width, *place)))
        if len(row.values) != width:
            raise self._misplaced(row, problems.WrongWidth(Expected(kind, width, *place), row.text))
        self.taken += 1
        self._end = row.position + 1
        self._list_just_read = None
        return Line(row, self.warnings, self.allowance)

    def _misplaced(self, row: Row, problem: problems.InputProblem) -> InputError:
        """Returns the error for a row, blaming the last list's count if the row fits that list."""
        before = self._list_just_read
        if before and row.shape == before.shape:
            problem = problems.ListTooLong(before.kind, before.count, row.text)
        return InputError(row.position, problem)
