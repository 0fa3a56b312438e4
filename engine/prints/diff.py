"""Compares a program's debug prints with the timeline."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.board.cells import Cell
from engine.prints.alignment import Attempt
from engine.prints.fitting import Fitter
from engine.prints.interpretations import Interpretation, Regular
from engine.prints.listings import NUMBER
from engine.prints.printed import PrintedBoard, Values
from engine.prints.rules import PrintingPuzzle
from engine.prints.stream import Stream
from engine.reading.reader import split_lines
from engine.reading.setup import Setup

_LONE_NUMBER = re.compile(r"-?[0-9]{1,400}")
_NAMED_ANSWER = re.compile(
    r"(?:ans|answer|result|정답|답|결과|#1 )\W{0,4}?(-?[0-9]{1,400})", re.IGNORECASE
)
_VERDICTS = {
    "same": ("whole", "partial"),
    "differs": ("board", "side-grid", "overrun", "early", "answer"),
    "unreadable": ("no-boards", "no-reading"),
}


@dataclass(frozen=True)
class Finding:
    """The result of comparing a program's prints with the right run."""

    kind: str
    """What was found, as one of the kinds in `_VERDICTS`."""
    step: int | None = None
    """The first step that differs, or else the last that was printed."""
    cells: Sequence[Cell] = ()
    answer: str | None = None
    """The answer that the prints end with, if any."""
    boards: int = 0
    """How many boards were right."""
    line: int | None = None
    printed: Values | None = None
    """The board that differs."""
    interpretation: Interpretation | None = None
    options: Mapping[str, Mapping[str, Interpretation]] = field(default_factory=dict)
    """For each part of an interpretation, the choices that these prints allow."""

    @property
    def verdict(self) -> str:
        return next(verdict for verdict, kinds in _VERDICTS.items() if self.kind in kinds)


def diff_text(
    puzzle: PrintingPuzzle, setup: Setup, text: str, forced: Mapping[str, str] | None = None
) -> Finding:
    """Does the same as `diff`, for prints that are held in one string."""
    *lines, last = split_lines(text)
    return diff(puzzle, setup, lambda: [*(line + "\n" for line in lines), last], forced)


def diff(
    puzzle: PrintingPuzzle,
    setup: Setup,
    lines: Callable[[], Iterable[str]],
    forced: Mapping[str, str] | None = None,
) -> Finding:
    """Compares a program's prints with the right run, and returns the first difference, if any.

    `forced` fixes parts of the interpretation, by their names in `Interpretation.choices`.
    """
    prints = Stream(lines, setup.text())
    fitter = Fitter(puzzle, setup, prints, forced or {})
    best = fitter.best()
    if not best:
        return Finding("no-reading" if fitter.options else "no-boards", options=fitter.options)
    found = Finding(
        "partial",
        best.step,
        boards=best.matched,
        interpretation=best.interpretation,
        options=fitter.options,
    )
    board, last = best.failed_on, fitter.timeline.last
    if not board or not best.slot:
        return _with_ending(puzzle, fitter, found, best, prints)
    if best.slot.step > last:
        return replace(found, kind="overrun", step=last, line=board.line)
    values = board.values(best.interpretation.orientation)
    return replace(
        found,
        kind="side-grid" if best.slot.side else "board",
        step=best.slot.step,
        cells=sorted(best.cells),
        line=board.line,
        printed=values,
    )


def _with_ending(
    puzzle: PrintingPuzzle, fitter: Fitter, found: Finding, best: Attempt, prints: Stream
) -> Finding:
    timeline, schedule = fitter.timeline, best.interpretation.schedule
    answer = _final_answer(best.first, best.latest, prints) if best.first and best.latest else None
    # Only one printed number is read, so it is compared with the answer's last line.
    expected = timeline.answer.rpartition("\n")[2]
    if best.latest and best.latest.after[-1:] == (expected,):
        answer = expected if best.step >= timeline.last - 1 else answer
    unprinted = 1 if puzzle.prints.ends_early else len(puzzle.prints.phases) - 1
    whole = best.step >= timeline.last - unprinted
    if answer is None or answer == expected:
        return replace(found, kind="whole" if whole else "partial", answer=answer)
    # An answer far beyond the last board means only that the prints were switched off.
    just_after = int(answer) - best.step in (0, 1, 2)
    if puzzle.prints.ends_early and isinstance(schedule, Regular) and not whole and just_after:
        return replace(found, kind="early", step=best.step + 1, answer=answer)
    if prints.ends_mid_line and not whole:
        return found
    return replace(found, kind="answer", step=timeline.last, answer=answer)


def _final_answer(first: PrintedBoard, last: PrintedBoard, prints: Stream) -> str | None:
    """Returns the number that ends the prints, unless it is a step's label or starts a board."""
    if not last.after:
        return None
    final = last.after[-1]
    if named := _NAMED_ANSWER.fullmatch(final):
        is_label = any(map(_NAMED_ANSWER.fullmatch, last.before))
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
