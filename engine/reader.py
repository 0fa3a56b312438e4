"""Reads an input line by line, so that a missing value is never filled from the next line."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine import faults
from engine.faults import Expected, InputError

_LINE_END = re.compile(r"\r\n|\r|\n")
# int() alone would also take "1_0" and the digits of other scripts.
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]+")
_LONGEST_NUMBER = 100


def split_lines(text: str) -> list[str]:
    """The lines as an editor numbers them; `str.splitlines` knows more line ends than that."""
    return _LINE_END.split(text)


class Line(NamedTuple):
    position: int
    values: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.values)

    @property
    def shape(self) -> tuple[bool, ...]:
        """For each value, whether it is a number."""
        return tuple(bool(_WHOLE_NUMBER.fullmatch(value)) for value in self.values)

    def number(self, index: int, field: str, low: int, high: int) -> int:
        """The value at `index` as a whole number from `low` to `high`."""
        found = self.values[index]
        if not _WHOLE_NUMBER.fullmatch(found):
            raise InputError(self.position, faults.NotANumber(field, found))
        if len(found) > _LONGEST_NUMBER or not low <= int(found) <= high:
            raise InputError(self.position, faults.OutOfRange(field, low, high, found))
        return int(found)

    def cell(self, size: int) -> tuple[int, int]:
        """The first two values as a cell of a square board."""
        return self.number(0, "row", 1, size), self.number(1, "column", 1, size)

    def breaks(self, rule: str, **facts: int | str) -> InputError:
        return InputError(self.position, faults.Broken(rule, facts))


@dataclass(frozen=True)
class _List:
    kind: str
    count: int
    shape: tuple[bool, ...]


class Reader:
    """Hands out the lines that hold anything, in order."""

    def __init__(self, text: str) -> None:
        self._lines = deque(
            Line(position, tuple(values))
            for position, line in enumerate(split_lines(text.removeprefix("\ufeff")), start=1)
            if (values := line.split())
        )
        if not self._lines:
            raise InputError(1, faults.NoInput())
        self._end = self._lines[-1].position + 1
        self._list_just_read: _List | None = None

    def line(self, kind: str, width: int) -> Line:
        """The next line, which must have `width` values."""
        return self._take(Expected(kind), width)

    def lines(self, kind: str, count: int, width: int) -> Iterator[Line]:
        """The next `count` lines, which must have `width` values each."""
        line = None
        for position in range(1, count + 1):
            line = self._take(Expected(kind, position, count), width)
            yield line
        self._list_just_read = _List(kind, count, line.shape if line else (True,) * width)

    def finish(self) -> None:
        """Refuses whatever is left."""
        if self._lines:
            line = self._lines[0]
            raise self._misplaced(line, faults.Leftover(line.text))

    def _take(self, expected: Expected, width: int) -> Line:
        if not self._lines:
            raise InputError(self._end, faults.EndsEarly(expected))
        line = self._lines.popleft()
        if len(line.values) != width:
            raise self._misplaced(line, faults.WrongWidth(expected, line.text))
        self._list_just_read = None
        return line

    def _misplaced(self, line: Line, fault: faults.Fault) -> InputError:
        """Blames the count when the line looks like one more of the list before it."""
        before = self._list_just_read
        if before and line.shape == before.shape:
            fault = faults.ListTooLong(before.kind, before.count, line.text)
        return InputError(line.position, fault)
