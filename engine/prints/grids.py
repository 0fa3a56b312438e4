"""Layouts that print every cell."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from engine.board.cells import Shape
from engine.prints.layout import Layout, Lines
from engine.prints.printed import PrintedBoard, Row

GROUP = re.compile(r"[\[{]([^\[\]{}]*+)[\]}]")
_SEPARATORS = str.maketrans(dict.fromkeys(",|'\"", " "))
_VALUE = re.compile(r"-?[0-9]+|\S|[Tt]rue|[Ff]alse|None|null")
_CHARACTER = re.compile(r"-[0-9]|\S")
_RULE = re.compile(r"([-=_~]\s?)\1*\s*")
_WORD = re.compile(r"[a-z]{3}|[가-힣:]")
_COUNTS_PER_CELL = (8, 9)
_LONGEST_CACHED = 2000


@lru_cache(maxsize=4096)
def _short_values(text: str) -> Row:
    values = tuple(text.translate(_SEPARATORS).split())
    return values if all(map(_VALUE.fullmatch, set(values))) else ()


def _values(text: str) -> Row:
    return (_short_values if len(text) <= _LONGEST_CACHED else _short_values.__wrapped__)(text)


def spaced_rows(line: str) -> list[Row]:
    if "[" in line or "{" in line:
        return list(map(_values, GROUP.findall(line)))
    return [] if _RULE.fullmatch(line) else [_values(line)]


def _compact_rows(line: str) -> list[Row]:
    if " " in line or _RULE.fullmatch(line) or (_WORD.search(line) and len(set(line)) > 4):
        return []
    return [tuple(_CHARACTER.findall(line) if "-" in line else line)]


@dataclass(frozen=True)
class GridLayout(Layout):
    """A layout with rows of values, in brackets or not, on one line or on many."""

    width: int
    height: int
    rows_in: Callable[[str], list[Row]]

    def parts(self, lines: Lines) -> Iterator[PrintedBoard | str]:
        pending: list[Row] = []
        start, label = 0, ""
        for number, line in lines:
            rows = self.rows_in(line)
            if not rows or any(len(row) != self.width for row in rows):
                yield from self._unfinished(pending)
                yield line
                continue
            if not pending:
                start, label = number, line.partition("[")[0] if "[" in line else ""
            pending += rows
            if len(pending) == self.height:
                yield PrintedBoard(start, rows=pending, label=label)
                pending = []
        yield from self._unfinished(pending)

    def _unfinished(self, rows: list[Row]) -> Iterator[str]:
        """Gives back the rows of an incomplete board as ordinary lines, and empties the list.

        On a small board, a number such as the answer can look like one row.
        """
        joint = "" if self.rows_in is _compact_rows else " "
        yield from (joint.join(row) for row in rows)
        rows.clear()


@dataclass(frozen=True)
class CellLists(Layout):
    """A layout with a list in each cell: of headings, or of a count for each heading."""

    width: int
    counted: bool
    one_a_line: bool
    beside_grids: bool
    """Whether some lines hold a whole grid of numbers, such as the smells, and no row of lists."""

    def parts(self, lines: Lines) -> Iterator[PrintedBoard | str]:
        cells: list[str] = []
        start = 0
        for number, line in lines:
            lists = _lists_in(line)
            if not self._are_cells(lists, starting=not cells):
                cells = []
                yield line
                continue
            start = start if cells else number
            cells += [str(sum(map(int, each)) if self.counted else len(each)) for each in lists]
            if len(cells) == self.width**2:
                rows = [
                    tuple(cells[at : at + self.width]) for at in range(0, len(cells), self.width)
                ]
                yield PrintedBoard(
                    start, rows=rows, label=re.split(r"[\[{]", line)[0] * (start == number)
                )
                cells = []

    def _are_cells(self, lists: list[list[str]], starting: bool) -> bool:
        if len(lists) not in ((1,) if self.one_a_line else (self.width, self.width**2)):
            return False
        if self.counted:
            return all(len(each) in _COUNTS_PER_CELL and _all_numbers(each) for each in lists)
        return not (starting and self.beside_grids and _is_square(lists))


def _lists_in(line: str) -> list[list[str]]:
    return [text.translate(_SEPARATORS).split() for text in GROUP.findall(line)]


def _is_square(lists: list[list[str]]) -> bool:
    return len(lists) > 1 and all(len(each) == len(lists) for each in lists)


def _all_numbers(values: list[str]) -> bool:
    return all(value.isascii() and value.isdigit() and len(value) < 40 for value in values)


def grids(sample: Sequence[str], shape: Shape) -> Iterator[Layout]:
    """Yields grid layouts for the commonest row widths that can hold the board.

    Padding and walls can make a printed row wider than the board.
    """
    for name, rows_in in (("grid", spaced_rows), ("digits", _compact_rows)):
        rows = (row for line in sample for row in rows_in(line) if len(row) >= shape.columns)
        for width, _ in Counter(map(len, rows)).most_common(2):
            yield GridLayout(name, width, width - shape.columns + shape.rows, rows_in)


def cell_lists(sample: Sequence[str], shape: Shape) -> Iterator[Layout]:
    """Yields each layout with a list in every cell, if the sample has any brackets."""
    bracketed = [lists for lists in map(_lists_in, sample) if lists]
    beside_grids = 10 * sum(map(_is_square, bracketed)) > len(bracketed)
    widths = range(shape.columns, shape.columns + 3)
    for counted, width, alone in product((True, False), widths, (False, True)):
        if bracketed:
            yield CellLists("counts" if counted else "lists", width, counted, alone, beside_grids)
