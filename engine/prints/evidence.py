"""Weighs the evidence for an interpretation. A difference is reported only under a proven one."""

import re
from typing import NamedTuple

from engine.prints.alignment import Aligner, Attempt
from engine.prints.answers import Ending
from engine.prints.interpretations import MARKED, Labelled, Regular, Scattered
from engine.prints.printed import PrintedBoard
from engine.prints.rules import PrintingPuzzle
from engine.progress import tick, track
from engine.reading.setup import Setup
from engine.simulation.rules import Mistake

CONVINCING = 3
"""The number of matching boards in a row that cannot be chance."""
LOOSE_LAYOUTS = ("coordinates", "records", "head")
"""The layouts that almost any line with numbers in it fits."""
_HEAD_START = 1.5
"""How many boards it is worth to follow our own labels, or to have the rows first."""


class Support(NamedTuple):
    """The evidence for an attempt, apart from the boards it matched. A greater value is better."""

    has_slot: bool
    marked: bool
    labels_agreeing: int
    fills_the_run: bool
    plausible_bug: bool
    closeness: int
    """Minus the number of wrong cells, if our own labels leave no doubt about the step."""


class Rank(NamedTuple):
    """How well an attempt accounts for the prints. A greater value is better."""

    never_failed: bool
    matched: float
    """How many boards matched, with a head start for the plainer readings."""
    support: Support


class Evidence:
    """Ranks the attempts on one layout, and decides whether to trust a difference."""

    def __init__(
        self, puzzle: PrintingPuzzle, setup: Setup, aligner: Aligner, boards: list[PrintedBoard]
    ) -> None:
        """Prepares to weigh attempts. `boards` holds only the first boards of the prints."""
        self._puzzle, self._rules, self._setup = puzzle, puzzle.prints, setup
        self._aligner, self._boards = aligner, boards
        self._plausible: dict[object, bool] = {}

    def rank(self, attempt: Attempt) -> Rank:
        schedule = attempt.interpretation.schedule
        support = Support(
            has_slot=attempt.slot is not None,
            marked=schedule.name == MARKED,
            labels_agreeing=self._labels_agree(attempt),
            fills_the_run=isinstance(schedule, Regular) and self._fills_the_run(schedule),
            plausible_bug=self._is_plausible_bug(attempt),
            closeness=-len(attempt.cells) if schedule.name == MARKED else 0,
        )
        plain = support.marked + (not attempt.interpretation.orientation.transposed)
        return Rank(not attempt.failed_on, attempt.matched + _HEAD_START * plain, support)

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
        orientation, cells = attempt.interpretation.orientation, attempt.cells
        # Thousands of attempts may fail in the very same way.
        key = board.line, orientation, slot.step, frozenset(cells)
        if key not in self._plausible:
            tick()
            compared = board.values(orientation), cells, self._aligner.steps, slot.step
            self._plausible[key] = self._rules.is_plausible_bug(*compared)
        return self._plausible[key]

    def is_believed(self, best: Attempt, attempts: list[Attempt], ending: Ending) -> bool:
        """Says whether a failed attempt's interpretation is proven enough to report."""
        schedule = best.interpretation.schedule
        if not best.slot or isinstance(schedule, Scattered):
            return False
        if best.slot.step > self._aligner.timeline.last:
            return best.distinct >= (1 if ending.is_wrong else CONVINCING)
        if best.distinct < 2 and any(each.distinct > best.distinct for each in attempts):
            return False
        is_usual = self._rules.usual_meaning in (None, best.interpretation.meaning.name)
        if not is_usual and best.distinct < CONVINCING and not self._is_alike(best):
            return False
        return self._proves_the_step(best, schedule, ending)

    def _proves_the_step(self, best: Attempt, schedule: Regular | Labelled, ending: Ending) -> bool:
        """Says whether the wrong board surely belongs to the step that the schedule gives it."""
        assert best.slot
        plausible, marked = self._is_plausible_bug(best), schedule.name == MARKED
        if marked and best.distinct and not best.repeats_its_label:
            return best.distinct >= 2 or plausible or ending.is_wrong
        if isinstance(schedule, Labelled) and not marked:
            return best.matched >= CONVINCING and plausible
        if marked and not best.distinct and self._is_alike(best):
            return plausible or ending.is_wrong or not best.slot.step
        if not plausible:
            if isinstance(schedule, Labelled):
                return False
            rounds = (best.matched - len(schedule.lead)) // len(schedule.cycle)
            return rounds >= 2 and schedule.period > 1 and best.distinct >= 2
        if best.interpretation.layout.name in LOOSE_LAYOUTS:
            return best.matched >= 2
        if best.distinct:
            return best.distinct >= 2 or ending.is_wrong or self._is_alike(best)
        return self._is_labelled(best) and self._is_alike(best)

    def _is_alike(self, attempt: Attempt) -> bool:
        board, slot = attempt.failed_on, attempt.slot
        if not board or not slot:
            return False
        values = board.values(attempt.interpretation.orientation)
        return self._rules.is_alike(values, self._aligner.steps, slot.step)

    def explained(self, best: Attempt, attempts: list[Attempt], ending: Ending) -> Attempt | None:
        """Returns an attempt under whose interpretation the boards show a known mistake's run.

        That proves the interpretation too. Returns None if there is no such attempt.
        """
        boards = self._boards[: best.matched + 12]
        plainest = sorted(attempts, key=lambda each: self.rank(each).support, reverse=True)
        for mistake in track(self._puzzle.mistakes, len(self._puzzle.mistakes)):
            showing = self._showing(mistake, plainest, boards, best.step + 1)
            if not showing:
                continue
            answer = self._puzzle.outcome(self._setup, [mistake]).answer
            if ending.answer == ending.expected != answer:
                continue
            # A few boards fit some reading by chance, so a label or the answer has to agree too.
            is_confirmed = ending.is_wrong and ending.answer == answer
            for attempt, mistaken in showing:
                is_placed = len(boards) >= CONVINCING or self._is_labelled(attempt)
                fits = is_confirmed or (mistaken.distinct and is_placed)
                # A right program may print a part of the board, such as the head of a snake.
                may_be_a_part = attempt.only_omits and (ending.may_be_right or not attempt.distinct)
                if fits and attempt.slot and (is_confirmed or not may_be_a_part):
                    return attempt
        return None

    def _showing(
        self, mistake: Mistake, attempts: list[Attempt], boards: list[PrintedBoard], step: int
    ) -> list[tuple[Attempt, Attempt]]:
        """Returns the attempts under which all the boards show a mistake's run, each with its try.

        The run is played only as far as some attempt needs it, starting with just past `step`.
        """
        rounds = self._aligner.timeline.round_of(step) + 1
        tries: dict[int, Attempt] = {}
        pending = dict(enumerate(attempts))
        while pending:
            timeline = self._puzzle.play(self._setup, [mistake], rounds)
            aligner = Aligner(self._rules, timeline, self._aligner.stream)
            options = [attempt.interpretation for attempt in pending.values()]
            tries |= zip(pending, aligner.follow(options, boards), strict=True)
            is_cut = len(timeline.round_ends) > rounds
            pending = {
                at: attempt
                for at, attempt in pending.items()
                if is_cut and _may_go_on(tries[at], len(boards), timeline.last)
            }
            rounds *= 4
        paired = ((attempt, tries[at]) for at, attempt in enumerate(attempts))
        return [(attempt, tried) for attempt, tried in paired if tried.matched == len(boards)]

    def _is_labelled(self, attempt: Attempt) -> bool:
        return attempt.interpretation.schedule.name == MARKED or self._labels_agree(attempt) > 0


def _may_go_on(attempt: Attempt, boards: int, last: int) -> bool:
    """Says whether an attempt may have stopped only because the run was cut at step `last`."""
    if attempt.matched == boards:
        return False
    if not attempt.failed_on or isinstance(attempt.interpretation.schedule, Scattered):
        return True
    return attempt.slot is not None and attempt.slot.step > last
