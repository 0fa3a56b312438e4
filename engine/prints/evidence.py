"""Weighs the evidence for an interpretation. A difference is reported only under a proven one."""

import re
from typing import NamedTuple

from engine.prints.alignment import Aligner, Attempt
from engine.prints.interpretations import MARKED, Labelled, Regular, Scattered
from engine.prints.printed import PrintedBoard
from engine.prints.rules import PrintingPuzzle
from engine.reading.setup import Setup

CONVINCING = 3
"""The number of matching boards in a row that cannot be chance."""
LOOSE_LAYOUTS = ("coordinates", "records", "head")
"""The layouts that almost any line with numbers in it fits."""


class Support(NamedTuple):
    """The evidence for an attempt, apart from the boards it matched. A greater value is better."""

    has_slot: bool
    labels_agreeing: int
    fills_the_run: bool
    plausible_bug: bool
    closeness: int
    """Minus the number of wrong cells, if our own labels leave no doubt about the step."""


class Rank(NamedTuple):
    """How well an attempt accounts for the prints. A greater value is better."""

    never_failed: bool
    matched: int
    support: Support


class Evidence:
    """Ranks the attempts on one layout, and decides whether to trust a difference."""

    def __init__(
        self, puzzle: PrintingPuzzle, setup: Setup, aligner: Aligner, boards: list[PrintedBoard]
    ) -> None:
        """Prepares to weigh attempts. `boards` holds only the first boards of the prints."""
        self._puzzle, self._rules, self._setup = puzzle, puzzle.prints, setup
        self._aligner, self._boards = aligner, boards

    def rank(self, attempt: Attempt) -> Rank:
        schedule = attempt.interpretation.schedule
        support = Support(
            has_slot=attempt.slot is not None,
            labels_agreeing=self._labels_agree(attempt),
            fills_the_run=isinstance(schedule, Regular) and self._fills_the_run(schedule),
            plausible_bug=self._is_plausible_bug(attempt),
            closeness=-len(attempt.cells) if schedule.name == MARKED else 0,
        )
        return Rank(never_failed=not attempt.failed_on, matched=attempt.matched, support=support)

    def _fills_the_run(self, schedule: Regular) -> bool:
        return len(self._boards) == self._aligner.boards_of(schedule)

    def _labels_agree(self, attempt: Attempt) -> int:
        schedule, words, agreeing = attempt.interpretation.schedule, self._rules.phase_words, 0
        if not words or not isinstance(schedule, Regular):
            return 0
        two_rounds = list(enumerate(self._boards))[len(schedule.lead) :][: 2 * len(schedule.cycle)]
        for index, board in two_rounds:
            slot = self._aligner.slot(schedule, index, board)
            if slot and not slot.side and slot.step <= self._aligner.timeline.last:
                label = " ".join([*board.before[-1:], board.label])
                agreeing += bool(
                    re.search(words[self._aligner.steps(slot.step).phase], label, re.I)
                )
        return agreeing

    def _is_plausible_bug(self, attempt: Attempt) -> bool:
        board, slot = attempt.failed_on, attempt.slot
        if not board or not slot or slot.side or slot.step > self._aligner.timeline.last:
            return False
        values = board.values(attempt.interpretation.orientation)
        return self._rules.is_plausible_bug(values, attempt.cells, self._aligner.steps, slot.step)

    def believed(self, best: Attempt) -> Attempt | None:
        """Returns a failed attempt if its interpretation is proven enough to report, or None."""
        schedule = best.interpretation.schedule
        if not best.slot or isinstance(schedule, Scattered):
            return None
        if isinstance(schedule, Labelled):
            return best if best.matched >= CONVINCING and self._is_plausible_bug(best) else None
        loose = best.interpretation.layout.name in LOOSE_LAYOUTS
        rounds = (best.matched - len(schedule.lead)) // len(schedule.cycle)
        if self._is_plausible_bug(best):
            vouched = not loose and self._labels_agree(best)
            return best if vouched or best.matched >= (2 if loose else 1) else None
        return best if rounds >= 2 and schedule.period > 1 else None

    def explained(self, best: Attempt, attempts: list[Attempt]) -> Attempt | None:
        """Returns an attempt under whose interpretation the boards show a known mistake's run.

        That proves the interpretation too. Returns None if there is no such attempt.
        """
        boards = self._boards[: best.matched + 12]
        plainest = sorted(attempts, key=lambda each: self.rank(each).support, reverse=True)
        options = [attempt.interpretation for attempt in plainest]
        for mistake in self._puzzle.mistakes if len(boards) >= CONVINCING else ():
            aligner = Aligner(
                self._rules, self._puzzle.play(self._setup, [mistake]), self._aligner.stream
            )
            for attempt, mistaken in zip(plainest, aligner.follow(options, boards), strict=True):
                if mistaken.matched == len(boards) and attempt.slot:
                    return attempt
        return None
