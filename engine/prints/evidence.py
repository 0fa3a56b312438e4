"""What speaks for a reading. A difference is reported only under one that has proved itself."""

import re

from engine.prints.alignment import Aligner, Attempt
from engine.prints.readings import MARKED, Labelled, Regular, Scattered
from engine.prints.sheets import Sheet
from engine.puzzle import AnyPuzzle
from engine.reading.setup import Setup

CONVINCING = 3
"""So many boards in a row do not match by chance."""
LOOSE_LAYOUTS = ("coordinates", "records", "head")
"""Almost any line with numbers in it reads as one of these."""


class Evidence:
    def __init__(
        self, puzzle: AnyPuzzle, setup: Setup, aligner: Aligner, sheets: list[Sheet]
    ) -> None:
        """`sheets` are the first boards."""
        self._puzzle, self._rules, self._setup = puzzle, puzzle.prints, setup
        self._aligner, self._sheets = aligner, sheets

    def rank(self, attempt: Attempt) -> tuple[object, ...]:
        schedule = attempt.reading.schedule
        return (
            not attempt.failed_on,
            attempt.matched,
            attempt.slot is not None,
            self._labels_agree(attempt),
            isinstance(schedule, Regular) and self._fills_the_run(schedule),
            self._is_slip(attempt),
            -len(attempt.cells) if attempt.reading.schedule.name == MARKED else 0,
        )

    def _fills_the_run(self, schedule: Regular) -> bool:
        return len(self._sheets) == self._aligner.boards_of(schedule)

    def _labels_agree(self, attempt: Attempt) -> int:
        schedule, words, agreeing = attempt.reading.schedule, self._rules.phase_words, 0
        if not words or not isinstance(schedule, Regular):
            return 0
        two_rounds = list(enumerate(self._sheets))[len(schedule.lead) :][: 2 * len(schedule.cycle)]
        for index, sheet in two_rounds:
            slot = self._aligner.slot(schedule, index, sheet)
            if slot and not slot.side and slot.step <= self._aligner.timeline.last:
                label = " ".join([*sheet.before[-1:], sheet.label])
                agreeing += bool(
                    re.search(words[self._aligner.steps(slot.step).phase], label, re.I)
                )
        return agreeing

    def _is_slip(self, attempt: Attempt) -> bool:
        sheet, slot = attempt.failed_on, attempt.slot
        if not sheet or not slot or slot.side or slot.step > self._aligner.timeline.last:
            return False
        values = sheet.values(attempt.reading.placing)
        return self._rules.could_be_a_slip(values, attempt.cells, self._aligner.steps, slot.step)

    def believed(self, best: Attempt) -> Attempt | None:
        """A difference counts only if the reading has proved itself."""
        schedule = best.reading.schedule
        if not best.slot or isinstance(schedule, Scattered):
            return None
        if isinstance(schedule, Labelled):
            return best if best.matched >= CONVINCING and self._is_slip(best) else None
        loose = best.reading.layout.name in LOOSE_LAYOUTS
        rounds = (best.matched - len(schedule.lead)) // len(schedule.cycle)
        if self._is_slip(best):
            vouched = not loose and self._labels_agree(best)
            return best if vouched or best.matched >= (2 if loose else 1) else None
        return best if rounds >= 2 and schedule.period > 1 else None

    def explained(self, best: Attempt, attempts: list[Attempt]) -> Attempt | None:
        """A reading is proved too if it shows the run of a known mistake."""
        sheets = self._sheets[: best.matched + 12]
        plainest = sorted(attempts, key=lambda each: self.rank(each)[2:], reverse=True)
        options = [attempt.reading for attempt in plainest]
        for mistake in self._puzzle.mistakes if len(sheets) >= CONVINCING else ():
            aligner = Aligner(
                self._rules, self._puzzle.play(self._setup, [mistake]), self._aligner.stream
            )
            for attempt, mistaken in zip(plainest, aligner.follow(options, sheets), strict=True):
                if mistaken.matched == len(sheets) and attempt.slot:
                    return attempt
        return None
