"""Layouts that name cells by their coordinates.

They recognise their lines by the wording, which is what is left of a line without its values.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.board.cells import Cell, Shape
from engine.prints.layout import Layout, Lines
from engine.prints.printed import PrintedBoard

_N = r"(-?[0-9]{1,18}+)"
NUMBER = re.compile(_N)
_FIELD = rf"\s?(?:\w{{1,6}}\s?[=:]\s?)?{_N}\s?"
_ENTRY = re.compile(
    rf"[(\[{{]{_FIELD}[, ]{_FIELD}(?:,{_FIELD})?[)\]}}](?:\s?[:=]\s?(?:\[([^\[\]]*+)\]|{_N}))?"
    rf"|(?<![0-9,]){_N},{_N}(?![0-9,])"
)
_CLASS_NAME = re.compile(r"(?:(?<![\w.])[\w.]*[A-Z]\w*+ ?)?\0")
_LIST = re.compile(r"\[([^\[\]]*+)\]\s*$")
_VARYING = re.compile(r"(?:-?[0-9]++|[←-↙]|\b[A-Z]\b)")
_MOST_WORDINGS = 3
_LONGEST_RECORD = 200


def _wording(line: str) -> str:
    """Returns the line with its values taken out."""
    return "".join(_VARYING.sub("0", _LIST.sub("[]", line)).split())


def _wording_around_entries(line: str) -> str:
    return "".join(
        _VARYING.sub("0", _CLASS_NAME.sub("", _ENTRY.sub("\0", line))).replace(",", "").split()
    )


def _board(line: int, counts: Counter[Cell], label: str = "") -> PrintedBoard:
    return PrintedBoard(line, named={cell: str(n) for cell, n in counts.items() if n}, label=label)


def _length(items: str) -> int:
    return len(items.replace(",", " ").split())


@dataclass(frozen=True)
class Coordinates(Layout):
    """A layout with a whole board on each line: pairs, triples, or a dictionary keyed by either."""

    wording: str
    single: bool
    """Whether each line names one cell, outside any list."""

    def parts(self, lines: Lines) -> Iterator[PrintedBoard | str]:
        for number, line in lines:
            may_be_empty = "{" in line or "[" in line
            if (
                not (may_be_empty or _ENTRY.search(line))
                or _wording_around_entries(line) != self.wording
            ):
                yield line
                continue
            counts: Counter[Cell] = Counter()
            for found in _ENTRY.finditer(line):
                row, column, _, items, count, bare_row, bare_column = found.groups()
                cell = int(row or bare_row), int(column or bare_column)
                counts[cell] += int(count or 1) if items is None else _length(items)
            yield _board(number, counts, label=_ENTRY.sub("", line))


@dataclass(frozen=True)
class Records(Layout):
    """A layout with one cell, or one thing on a cell, on each line."""

    wording: str
    first: int
    """Which of the line's numbers is the row. The column follows it."""
    count: int | None
    """Which of them is a count, if any."""
    alone: bool
    """Whether each line is a board of its own, as when only the head is printed."""

    def parts(self, lines: Lines) -> Iterator[PrintedBoard | str]:
        counts: Counter[Cell] = Counter()
        start = previous = 0
        for number, line in lines:
            is_record = _wording(line) == self.wording
            if counts and (not is_record or number != previous + 1):
                yield _board(start, counts)
                counts = Counter()
            start, previous = start if counts else number, number
            numbers = NUMBER.findall(_LIST.sub("", line)) if is_record else []
            if len(numbers) < max(self.first + 2, (self.count or 0) + 1):
                yield line
            elif self.alone:
                label = " ".join(numbers[: self.first] or numbers[:1:-1])
                yield _board(number, Counter([self._cell(numbers)]), label)
            else:
                listed = _LIST.search(line)
                many = 1 if self.count is None else int(numbers[self.count])
                counts[self._cell(numbers)] += _length(listed[1]) if listed else many
        if counts:
            yield _board(start, counts)

    def _cell(self, numbers: list[str]) -> Cell:
        return int(numbers[self.first]), int(numbers[self.first + 1])


def coordinates(sample: Sequence[str], shape: Shape) -> Iterator[Layout]:
    """Yields a `Coordinates` layout for each of the commonest wordings in the sample."""
    wordings = Counter(_wording_around_entries(line) for line in sample if _ENTRY.search(line))
    lists = _list_wordings(sample)
    for wording, _ in wordings.most_common(_MOST_WORDINGS):
        yield Coordinates("coordinates", wording, single=wording not in lists)


def _list_wordings(sample: Sequence[str]) -> set[str]:
    return {_wording_around_entries(line) for line in sample if _lists_cells(line)}


def _lists_cells(line: str) -> bool:
    return len(_ENTRY.findall(line)) > 1 or bool(re.search(r"[\[{]\s?[(\[]", line))


def records(sample: Sequence[str], shape: Shape) -> Iterator[Layout]:
    """Yields the `Records` layouts that may fit the sample, where adjacent lines form a board."""
    for wording, numbers in _record_wordings(sample):
        for first in range(min(numbers - 1, 2)):
            counts = (None, *range(first + 2, numbers))
            yield from (Records("records", wording, first, each, alone=False) for each in counts)


def single_cells(sample: Sequence[str], shape: Shape) -> Iterator[Layout]:
    """Yields the `Records` layouts that may fit the sample, where each line is its own board."""
    for wording, numbers in _record_wordings(sample):
        yield from (Records("head", wording, at, None, alone=True) for at in range(numbers - 1))


def _record_wordings(sample: Sequence[str]) -> list[tuple[str, int]]:
    lists = _list_wordings(sample)
    short = (
        line
        for line in sample
        if len(_LIST.sub("", line)) <= _LONGEST_RECORD
        and _wording_around_entries(line) not in lists
    )
    found = Counter((_wording(line), len(NUMBER.findall(_LIST.sub("", line)))) for line in short)
    return [entry for entry, _ in found.most_common() if 2 <= entry[1] <= 7][:_MOST_WORDINGS]
