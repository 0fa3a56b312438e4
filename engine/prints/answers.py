"""Finds a program's final answer among the lines around its printed boards."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from engine.prints.listings import NUMBER
from engine.prints.printed import PrintedBoard
from engine.prints.stream import Stream
from engine.simulation.timeline import Timeline

_LONE_NUMBER = re.compile(r"-?[0-9]{1,400}")
NAMED_ANSWER = re.compile(
    r"(?:ans|answer|result|정답|답|결과|#1 )\W{0,4}?(-?[0-9]{1,400})", re.IGNORECASE
)
_WORDED_NUMBER = re.compile(r"(?:#1 )?[^0-9@\[({]*?(-?[0-9]{1,400})(?![.,][0-9])[^0-9\[({]*")
_EARLY_STEPS = 10


class Ending(NamedTuple):
    """What the numbers outside the boards say about the program's answer."""

    expected: str
    answer: str | None = None
    """The number that is surely the program's answer, if any."""
    stray: str | None = None
    """A number that nothing explains, and that would be a wrong answer."""
    shows_expected: bool = False
    """Whether the right answer stands where an answer may, even if it could also be a label."""

    @property
    def is_wrong(self) -> bool:
        return self.answer not in (None, self.expected)

    @property
    def may_be_right(self) -> bool:
        return self.shows_expected and not self.is_wrong


def read_ending(
    boards: Sequence[PrintedBoard], last: PrintedBoard, prints: Stream, expected: str
) -> Ending:
    """Reads the answer from the lines around the first few boards and the last one."""
    first = boards[0]
    spare = _spare_numbers(boards, last)
    answer = _final_answer(first, last, prints)
    if expected in spare and answer != expected:
        # With another number after it, nothing says which of the two is the answer.
        return Ending(expected, None if answer else expected, answer, shows_expected=True)
    stray = None if answer or not spare else spare[-1]
    return Ending(expected, answer, stray, expected in map(_number_in, last.after))


def read_without_boards(prints: Stream, timeline: Timeline[Any, Any]) -> Ending:
    """Reads the answer from prints in which no board was found."""
    expected, count, final = timeline.answer, 0, ""
    for _, line in prints:
        count, final = count + 1, line
    number = _bare_answer(final)
    if number in (None, expected):
        return Ending(expected, number, shows_expected=bool(number))
    if count > 1 or _may_begin_the_prints(final, prints, timeline):
        return Ending(expected, stray=number)
    return Ending(expected, number)


def read_lines(prints: Stream, timeline: Timeline[Any, Any], count: int | None) -> Ending:
    """Reads an answer of several lines, which may stand anywhere between the boards.

    `count` is how many lines every answer has, if that is fixed.
    """
    expected, right = timeline.answer, timeline.answer.split()
    numbers, has_words = _answer_numbers(prints)
    if numbers[-(count or len(numbers)) :] == right:
        return Ending(expected, expected or None, shows_expected=bool(right))
    is_counting = len(numbers) > 2 and all(int(a) + 1 == int(b) for a, b in pairwise(numbers))
    # On a board of one column, each row is a lone number too.
    if numbers == right[: len(numbers)] or is_counting or timeline.shape.columns == 1:
        return Ending(expected)
    if len(numbers) == len(right) and not has_words:
        return Ending(expected, "\n".join(numbers))
    remaining = iter(numbers)
    holds_it = all(line in remaining for line in right)
    return Ending(expected, None, "\n".join(numbers[-(count or len(numbers)) :]), holds_it)


def _answer_numbers(prints: Stream) -> tuple[list[str], bool]:
    """Returns the lone numbers, and after the last board also those in a sentence, if any are."""
    numbers: list[str] = []
    last: list[str] = []
    for _, line in prints:
        if _number_in(line):
            last.append(line)
        elif NUMBER.search(line):
            numbers += filter(_LONE_NUMBER.fullmatch, last)
            last.clear()
    return [*numbers, *filter(None, map(_number_in, last))], _lone_numbers(last) != last


def _may_begin_the_prints(line: str, prints: Stream, timeline: Timeline[Any, Any]) -> bool:
    """Says whether a number may be the first label, or as much of a board as was not cut off."""
    if line in ("0", "1"):
        return True
    if len(line) >= timeline.shape.columns > len(timeline.answer) + 1:
        return line.isdigit()
    grids = [timeline.grid(step) for step in range(min(len(timeline), _EARLY_STEPS))]
    starts = ["".join(map(str, grid[0])) for grid in grids]
    rows = {next((at for at, row in enumerate(grid) if any(row)), 0) for grid in grids}
    starts += [str(row + origin) for row in rows for origin in (0, 1)]
    return line in starts[: len(grids)] or (
        prints.ends_mid_line and any(start.startswith(line) for start in starts)
    )


def _bare_answer(line: str) -> str | None:
    named = NAMED_ANSWER.fullmatch(line)
    return str(int(named[1])) if named else line if _LONE_NUMBER.fullmatch(line) else None


def _number_in(line: str) -> str | None:
    """Returns the number in a line that holds exactly one."""
    found = _WORDED_NUMBER.fullmatch(line)
    return found[1] if found else None


def _spare_numbers(boards: Sequence[PrintedBoard], last: PrintedBoard) -> list[str]:
    """Returns the numbers that are not printed with every board, as a label or a score is."""
    gaps = [list(filter(None, map(_bare_answer, board.before))) for board in boards]
    filled = [gap for gap in gaps if gap]
    recurs = len(filled) > 1 or any(map(_bare_answer, last.before if last not in boards else ()))
    spare = filled[0] if filled and not recurs else []
    if len(gaps) > 1 and len(gaps[0]) > max(map(len, gaps[1:])):
        spare = gaps[0][:1]
    if not last.is_last:
        return spare
    usual = _wordings(last.before) - _wordings(boards[0].before)
    trailing = []
    for line in last.after:
        wording = _LONE_NUMBER.sub("0", line)
        usual[wording] -= 1
        if usual[wording] < 0 and (number := _number_in(line)):
            trailing.append(number)
    if len(boards) == 2 and not gaps[0] and any(map(_bare_answer, last.after)):
        # The one number between two boards recurs after the second.
        spare = []
    return spare + trailing


def _wordings(lines: Sequence[str]) -> Counter[str]:
    return Counter(_LONE_NUMBER.sub("0", line) for line in lines)


def _final_answer(first: PrintedBoard, last: PrintedBoard, prints: Stream) -> str | None:
    """Returns the number that ends the prints, unless it is a step's label or starts a board."""
    if not last.after:
        return None
    final = last.after[-1]
    if named := NAMED_ANSWER.fullmatch(final):
        is_label = any(map(NAMED_ANSWER.fullmatch, last.before))
        return None if is_label else str(int(named[1]))
    if not _LONE_NUMBER.fullmatch(final):
        return None
    compact = bool(last.rows) and len(final) == len(last.rows[0]) and len(last.after) > 1
    if compact and set(final) <= {value for row in last.rows for value in row}:
        return None
    if prints.ends_mid_line and _may_begin_a_board(final, last):
        return None
    leading, between, trailing = map(_lone_numbers, (first.before, last.before, last.after))
    if first is last or len(trailing) > len(between):
        return final
    if len(trailing) <= len(between) - len(leading):
        return None
    next_label = str(int(between[-1]) + 1)
    return (
        None
        if next_label == final or (prints.ends_mid_line and next_label.startswith(final))
        else final
    )


def _lone_numbers(lines: Sequence[str]) -> list[str]:
    return list(filter(_LONE_NUMBER.fullmatch, lines))


def _may_begin_a_board(final: str, last: PrintedBoard) -> bool:
    """Says whether a line that is cut short may have been part of one more board."""
    if last.before and len(last.after) == 1 and not any(map(_LONE_NUMBER.fullmatch, last.before)):
        # A board would have begun with the line that stands before each of them.
        return last.before[-1].startswith(final[0])
    within_one = len(last.after) > 1 and len(NUMBER.findall(last.after[-2])) > 1
    if within_one or not last.rows:
        next_label = [str(int(number) + 1) for number in NUMBER.findall(last.label)[:1]]
        starts = next_label or [str(line) for cell in last.named for line in cell]
        return within_one or any(start.startswith(final) for start in starts)
    rows = ("".join(row) for row in last.rows)
    return any(final in row for row in last.rows) or any(row.startswith(final) for row in rows)
