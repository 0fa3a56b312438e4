"""Looks for an innocent reason why a printed board differs from the right run."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import dropwhile, islice, pairwise
from typing import NamedTuple

from engine.prints.alignment import Aligner, Attempt
from engine.prints.answers import Ending
from engine.prints.evidence import CONVINCING
from engine.prints.interpretations import MARKED, Scattered
from engine.prints.printed import PrintedBoard, Values
from engine.prints.rules import PrintRules
from engine.progress import CachedProperty

_LATER_BOARDS = 12
_LATER_STEPS = 24


class Cause(StrEnum):
    """The reason why nothing is claimed about some prints."""

    NO_MATCH = "no-match"
    UNPROVEN = "unproven"
    SHIFTED = "shifted"
    MARKER = "marker"
    LEFTOVERS = "leftovers"
    OTHER_GRID = "other-grid"
    RIGHT_ANSWER = "right-answer"
    STRAY_NUMBER = "stray-number"


class Doubt(NamedTuple):
    """A cause, with the attempt whose difference it explains."""

    cause: Cause
    attempt: Attempt


class Doubts:
    """Tests one failed attempt for the habits of right programs that look like bugs."""

    def __init__(
        self, rules: PrintRules, aligner: Aligner, failed: Attempt, ending: Ending
    ) -> None:
        assert failed.failed_on
        self._rules, self._aligner, self._failed, self._ending = rules, aligner, failed, ending
        self._board, self._reading = failed.failed_on, failed.interpretation
        self._is_proven = failed.distinct >= CONVINCING and not ending.may_be_right
        on_the_run = failed.slot and failed.slot.step <= aligner.timeline.last
        self._slot = failed.slot if on_the_run else None

    def cause(self, boards: Sequence[PrintedBoard], attempts: Sequence[Attempt]) -> Cause | None:
        """Returns what else may explain the difference, or None if only a bug does.

        `boards` are the first boards of the prints, and `attempts` all that were made on them.
        """
        if self._is_shifted(boards, attempts):
            return Cause.SHIFTED
        if self._has_another_size(boards):
            return Cause.NO_MATCH
        if self._has_marker():
            return Cause.MARKER
        if self._ending.may_be_right and self._is_only_under_pieces():
            # A marker may be drawn only where pieces meet.
            return Cause.RIGHT_ANSWER
        if self._has_leftovers():
            return Cause.LEFTOVERS
        if self._is_another_grid():
            return Cause.OTHER_GRID
        if self._ending.may_be_right and not self._outweighs_the_answer():
            return Cause.RIGHT_ANSWER if self._failed.distinct else Cause.NO_MATCH
        return None

    def _is_shifted(self, boards: Sequence[PrintedBoard], attempts: Sequence[Attempt]) -> bool:
        """Says whether an array that counts from 1 was printed from 0, and lost its last row."""
        shape = self._reading.orientation.shape
        if any(len(board.rows) != shape.rows for board in boards):
            return False
        edges = {value for board in boards for value in board.rows[0]}
        edges |= {row[0] for board in boards for row in board.rows}
        if len(edges) > 1:
            return False
        shifted = (
            replace(each, orientation=each.orientation._replace(origin=1))
            for each in (attempt.interpretation for attempt in attempts)
        )
        tried = self._aligner.follow(shifted, boards)
        return any(each.distinct and each.matched > self._failed.matched for each in tried)

    def _has_another_size(self, boards: Sequence[PrintedBoard]) -> bool:
        """Says whether what was taken for padding changes, as a larger input's cells would."""
        if self._failed.distinct >= CONVINCING:
            return False
        shape, origin, *_ = self._reading.orientation
        rows, columns = (range(origin, origin + count) for count in shape)
        paddings = {
            tuple(
                value
                for r, row in enumerate(board.rows)
                for c, value in enumerate(row)
                if r not in rows or c not in columns
            )
            # The last board may show a piece that has run off the edge.
            for board in boards[:-1]
        }
        return len(paddings) > 1

    def _has_marker(self) -> bool:
        """Says whether the wrong cells hold a sign of the program's own, and not a wrong value."""
        values, wrong = self._values(self._board), self._failed.cells
        if not self._slot or not wrong or not wrong <= values.keys() or not self._board.rows:
            return False
        shown = [values[cell] for cell in wrong]
        if not self._rules.guesses_empty:
            if not any(value.lstrip("-").isdigit() for value in shown):
                return len(wrong) < len(values)
            if all(value.startswith("-") for value in shown) and not self._ending.is_wrong:
                return True
        is_first = not self._failed.distinct or self._failed.step <= 0
        return is_first and self._is_only_under_pieces()

    def _is_only_under_pieces(self) -> bool:
        values, wrong = self._values(self._board), self._failed.cells
        if not self._slot or not wrong or not wrong <= values.keys() or not self._board.rows:
            return False
        return wrong <= set(self._rules.pieces(self._aligner.steps(self._slot.step).state))

    def _has_leftovers(self) -> bool:
        """Says whether the boards differ only in keeping values that the right run has cleared."""
        failed, earlier = self._failed, self._failed.latest
        if not self._slot or not earlier or self._ending.is_wrong or not failed.distinct:
            return False
        values, before = self._values(self._board), self._values(earlier)
        if any(cell not in values or values[cell] != before.get(cell) for cell in failed.cells):
            return False
        if self._is_a_single_slip:
            return False
        return all(
            each.slot
            and each.slot.step <= self._aligner.timeline.last
            and each.cells.isdisjoint(
                self._reading.meaning.wrong_cells({}, self._aligner.steps(each.slot.step))
            )
            for each in (failed, *self._resumed)
        )

    def _is_another_grid(self) -> bool:
        """Says whether right boards go on between ones that are not ours at all."""
        if not self._ending.is_wrong and self._is_an_extra_board():
            return True
        if self._is_a_single_slip:
            return False
        known = list(self._recognised())
        returns = sum(later and not earlier for earlier, later in pairwise([False, *known]))
        if self._ending.may_be_right:
            return returns > 0
        is_side = bool(self._slot and self._slot.side)
        if is_side and self._is_proven and self._failed.side_matched:
            return False
        # A wrong run may come back to the right one once, but hardly twice.
        is_short = len(known) <= CONVINCING and not self._is_proven and not self._ending.is_wrong
        return returns >= (1 if is_short else 2)

    def _is_an_extra_board(self) -> bool:
        """Says whether the wrong board seems to be printed besides those that the run has."""
        failed, slot = self._failed, self._slot
        if not failed.distinct or failed.repeats_its_label:
            return failed.repeats_its_label
        if not slot or (self._rules.ends_early and slot.step == self._aligner.timeline.last):
            return len(self._later) < CONVINCING
        if not self._later:
            return self._reading.schedule.name != MARKED and not self._is_plausible_bug()
        following, here = self._later[0], range(slot.step, slot.step + 1)
        return not self._is_a_single_slip and bool(
            self._values(following) and self._aligner.find(self._reading, following, here)
        )

    def _is_plausible_bug(self) -> bool:
        if not self._slot or self._slot.side:
            return False
        values, steps = self._values(self._board), self._aligner.steps
        return self._rules.is_plausible_bug(values, self._failed.cells, steps, self._slot.step)

    def _outweighs_the_answer(self) -> bool:
        """Says whether a wrong board is sure enough to report, although the answer is right."""
        lasts = self._failed.distinct >= CONVINCING and not self._failed.only_omits
        return self._is_plausible_bug() and (lasts or self._is_a_single_slip)

    @CachedProperty
    def _is_a_single_slip(self) -> bool:
        """Whether the boards after the wrong one are all right, each at its own place."""
        return bool(self._resumed) and not any(each.failed_on for each in self._resumed)

    @CachedProperty
    def _resumed(self) -> list[Attempt]:
        return list(self._aligner.resume(self._failed, self._later))

    @CachedProperty
    def _later(self) -> list[PrintedBoard]:
        boards = self._reading.layout.boards(self._aligner.stream)
        later = dropwhile(lambda board: board.line <= self._board.line, boards)
        return list(islice(later, _LATER_BOARDS))

    def _recognised(self) -> Iterator[bool]:
        """Yields, for each later board, whether the right run has it a little further on."""
        reading = replace(self._reading, schedule=Scattered(loose=True))
        step = max(self._failed.step, 0)
        for board in self._later:
            slot = self._aligner.find(reading, board, range(step, step + _LATER_STEPS))
            yield bool(slot and self._values(board))
            step = slot.step if slot and self._values(board) else step

    def _values(self, board: PrintedBoard) -> Values:
        return board.values(self._reading.orientation)
