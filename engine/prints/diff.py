"""Compares a program's debug prints with the timeline."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.board.cells import Cell
from engine.board.grid import Grid
from engine.prints.alignment import Attempt
from engine.prints.answers import read_lines, read_without_boards
from engine.prints.doubts import Cause
from engine.prints.evidence import CONVINCING, LOOSE_LAYOUTS
from engine.prints.fitting import Fitter
from engine.prints.interpretations import MARKED, Interpretation, Regular, Scattered
from engine.prints.printed import Values
from engine.prints.rules import PrintingPuzzle
from engine.prints.stream import Stream
from engine.reading.reader import split_lines
from engine.reading.setup import Setup
from engine.simulation.timeline import Timeline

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
    """The board that differs or, with a `cause`, the one that could not be trusted."""
    right: Grid | None = None
    """The grid that it was compared with, if that is not the timeline's own."""
    is_mirrored: bool = False
    """Whether it was printed as a grid with a line for each column."""
    cause: Cause | None = None
    """Why the prints are unreadable."""
    stray: str | None = None
    """A number that may be a wrong answer."""
    interpretation: Interpretation | None = None
    options: Mapping[str, Mapping[str, Interpretation]] = field(default_factory=dict)
    """For each part of an interpretation, the choices that these prints allow."""

    @property
    def verdict(self) -> str:
        return next(verdict for verdict, kinds in _VERDICTS.items() if self.kind in kinds)


def diff_text(
    puzzle: PrintingPuzzle,
    setup: Setup,
    text: str,
    forced: Mapping[str, str] | None = None,
    timeline: Timeline[Any, Any] | None = None,
) -> Finding:
    """Does the same as `diff`, for prints that are held in one string."""
    *lines, last = split_lines(text)
    return diff(puzzle, setup, lambda: [*(line + "\n" for line in lines), last], forced, timeline)


def diff(
    puzzle: PrintingPuzzle,
    setup: Setup,
    lines: Callable[[], Iterable[str]],
    forced: Mapping[str, str] | None = None,
    timeline: Timeline[Any, Any] | None = None,
) -> Finding:
    """Compares a program's prints with the right run, and returns the first difference, if any.

    `forced` fixes parts of the interpretation, by their names in `Interpretation.choices`.
    `timeline` is the right run, if it has been played already.
    """
    prints = Stream(lines, setup.text())
    fitter = Fitter(puzzle, setup, timeline or puzzle.play(setup), prints, forced or {})
    best = fitter.best()
    if not best:
        return _unread(puzzle, fitter, prints)
    found = _so_far(fitter, best)
    if not best.failed_on or not best.slot:
        return _with_ending(puzzle, fitter, found, best, prints)
    if best.slot.step > fitter.timeline.last:
        return replace(found, kind="overrun", step=fitter.timeline.last)
    return _with_board(puzzle, fitter, found, best)


def _so_far(fitter: Fitter, attempt: Attempt) -> Finding:
    return Finding(
        "partial",
        attempt.step,
        boards=attempt.matched,
        line=attempt.failed_on.line if attempt.failed_on else None,
        interpretation=attempt.interpretation,
        options=fitter.options,
    )


def _with_board(puzzle: PrintingPuzzle, fitter: Fitter, found: Finding, failed: Attempt) -> Finding:
    """Adds the board on which an attempt failed, and what it was compared with."""
    board, slot, orientation = failed.failed_on, failed.slot, failed.interpretation.orientation
    assert board
    assert slot
    values = board.values(orientation)
    right = puzzle.prints.right_grid(values, failed.cells, fitter.timeline[slot.step])
    is_usual = not slot.side and right == Grid.of(fitter.timeline.grid(slot.step))
    return replace(
        found,
        kind="side-grid" if slot.side else "board",
        step=slot.step,
        cells=sorted(failed.cells),
        printed=values,
        right=None if is_usual else right,
        is_mirrored=bool(board.rows) and orientation.transposed,
    )


def _unread(puzzle: PrintingPuzzle, fitter: Fitter, prints: Stream) -> Finding:
    """Returns the finding for prints without a trusted reading. They may still hold an answer."""
    if puzzle.answer_lines == 1:
        ending = read_without_boards(prints, fitter.timeline)
    else:
        ending = read_lines(prints, fitter.timeline, puzzle.answer_lines)
        # Beside boards that cannot be placed, the numbers may belong to another input.
        if ending.answer and sum(1 for _ in prints) > len(ending.answer.split()):
            ending = ending._replace(answer=None, stray=ending.answer if ending.is_wrong else None)
    if ending.is_wrong:
        return Finding("answer", fitter.timeline.last, answer=ending.answer)
    if fitter.doubt:
        return _doubted(puzzle, fitter, *fitter.doubt)
    kind = "no-reading" if fitter.options else "no-boards"
    return Finding(kind, stray=ending.stray, options=fitter.options)


def _doubted(puzzle: PrintingPuzzle, fitter: Fitter, cause: Cause, attempt: Attempt) -> Finding:
    """Claims nothing, but keeps the board for the user to judge if its step is fairly sure."""
    found, slot = _so_far(fitter, attempt), attempt.slot
    is_placed = attempt.distinct or attempt.interpretation.schedule.name == MARKED
    on_the_run = slot and not slot.side and slot.step <= fitter.timeline.last
    if is_placed and on_the_run and cause not in (Cause.SHIFTED, Cause.OTHER_GRID):
        return replace(_with_board(puzzle, fitter, found, attempt), kind="no-reading", cause=cause)
    return Finding("no-reading", line=found.line, cause=cause, options=fitter.options)


def _with_ending(
    puzzle: PrintingPuzzle, fitter: Fitter, found: Finding, best: Attempt, prints: Stream
) -> Finding:
    timeline, schedule = fitter.timeline, best.interpretation.schedule
    ending = fitter.ending(best.interpretation.layout, best.latest)
    answer, stray = ending.answer, ending.stray
    at_the_end = best.latest and best.step >= timeline.last - 1
    if at_the_end and best.latest and best.latest.after[-1:] == (ending.expected,):
        answer, stray = ending.expected, None
    unprinted = 1 if puzzle.prints.ends_early else len(puzzle.prints.phases) - 1
    whole = best.step >= timeline.last - unprinted
    if answer in (None, ending.expected) and not stray:
        return replace(found, kind="whole" if whole else "partial", answer=answer)
    unexplained = replace(found, kind="no-reading", cause=Cause.STRAY_NUMBER, stray=stray or answer)
    # Among all the steps of a run, a board or two may match by chance.
    is_loose = best.interpretation.layout.name in LOOSE_LAYOUTS
    by_chance = isinstance(schedule, Scattered) and (is_loose or best.distinct < CONVINCING)
    if answer is None or by_chance:
        return unexplained
    if puzzle.answer_lines != 1:
        return replace(found, kind="answer", step=timeline.last, answer=answer)
    # An answer far beyond the last board means only that the prints were switched off.
    just_after = int(answer) - best.step in (0, 1, 2)
    if puzzle.prints.ends_early and isinstance(schedule, Regular) and not whole and just_after:
        return replace(found, kind="early", step=best.step + 1, answer=answer)
    may_be_label = best.matched == 1 and 0 <= int(answer) <= timeline.round_of(best.step) + 1
    if not whole and (prints.ends_mid_line or may_be_label):
        return unexplained
    return replace(found, kind="answer", step=timeline.last, answer=answer)
