"""Matches printed boards to the steps of a timeline, under many interpretations at once."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import Any

from engine.board.cells import Cell
from engine.prints.interpretations import MARKED, Interpretation, Labelled, Regular, Scattered, Slot
from engine.prints.printed import PrintedBoard, Values
from engine.prints.rules import PrintRules
from engine.prints.stream import Stream
from engine.progress import tick, track
from engine.simulation.timeline import Timeline

ROUND_MARK = re.compile(r"@round ([0-9]{1,9}) (\w+)")

_MARKER = re.compile(r"[^0-9]")
_FURTHEST_SKIP = 600
_STEPS_AT_HAND = 48
_PROBES = 24


@dataclass
class Attempt:
    """How far the printed boards match the timeline under one interpretation."""

    interpretation: Interpretation
    matched: int = 0
    """How many boards have matched."""
    distinct: int = 0
    """How many of those showed something new. Empty and repeated boards prove nothing."""
    side_matched: bool = False
    """Whether a second grid that was not empty has matched."""
    step: int = -1
    """The step of the latest board that matched, or -1 before any has."""
    slots: int = 0
    """How many slots of the schedule have been used."""
    first: PrintedBoard | None = None
    latest: PrintedBoard | None = None
    shown: Values | None = None
    """The values of the latest main board that matched."""
    failed_on: PrintedBoard | None = None
    slot: Slot | None = None
    """Where the failing board belongs. None if the interpretation has no place for it."""
    cells: set[Cell] = field(default_factory=set)
    """The wrong cells of the latest board that was compared."""

    @property
    def only_omits(self) -> bool:
        """Whether all the wrong cells of the failing board were printed as empty."""
        if not self.failed_on or not self.cells:
            return False
        return self.cells.isdisjoint(self.failed_on.values(self.interpretation.orientation))

    @property
    def repeats_its_label(self) -> bool:
        """Whether the failing board has our label of the board before, as a second grid would."""
        if not self.failed_on or not self.latest or self.interpretation.schedule.name != MARKED:
            return False
        return self.failed_on.before[-1:] == self.latest.before[-1:]


class Aligner:
    """Compares printed boards with the steps of one timeline."""

    def __init__(self, rules: PrintRules, timeline: Timeline[Any, Any], stream: Stream) -> None:
        # Without a quick test, a search needs every step that it passes, again and again.
        kept = _STEPS_AT_HAND + (0 if rules.differs_at else _FURTHEST_SKIP)
        self.steps = lru_cache(maxsize=kept)(timeline.__getitem__)
        self._rules, self.timeline, self.stream = rules, timeline, stream
        self._printing: dict[tuple[Slot, ...], list[int]] = {}
        self._known: dict[object, set[Cell]] = {}

    def follow(
        self, interpretations: Iterable[Interpretation], boards: Iterable[PrintedBoard]
    ) -> list[Attempt]:
        """Tries each interpretation on the boards, and stops as soon as all of them have failed."""
        attempts = [Attempt(interpretation) for interpretation in interpretations]
        alive: Sequence[Attempt] = attempts
        for board in boards:
            self._known.clear()
            alive = [attempt for attempt in alive if self._takes(attempt, board)]
            if not alive:
                break
        return attempts

    def resume(self, failed: Attempt, boards: Iterable[PrintedBoard]) -> Iterator[Attempt]:
        """Follows a failed attempt further. Yields how it stands after each board."""
        attempt = failed
        for board in boards:
            step = attempt.slot.step if attempt.slot and not attempt.slot.side else attempt.step
            latest = attempt.failed_on or attempt.latest
            attempt = replace(
                attempt, step=step, latest=latest, failed_on=None, slot=None, cells=set()
            )
            self._known.clear()
            self._takes(attempt, board)
            yield attempt

    def find(
        self, interpretation: Interpretation, board: PrintedBoard, steps: range
    ) -> Slot | None:
        """Returns the first of some steps that a board shows, if any."""
        self._known.clear()
        return self._first_match(interpretation, board, steps)

    def _takes(self, attempt: Attempt, board: PrintedBoard) -> bool:
        slot = self._slot(attempt, board)
        if slot and self._is_chance_match(attempt, board, slot):
            slot = None
        if slot and slot.step <= self.timeline.last:
            attempt.cells = self._wrong_cells(attempt.interpretation, board, slot)
            if not attempt.cells:
                self._count(attempt, board, slot)
                return True
        if self._rules.varying and attempt.latest and attempt.latest.rows == board.rows:
            # The last, idle pass of a program's loop prints a board again, but is not a step.
            attempt.slots, attempt.latest = attempt.slots - 1, board
            return True
        if not (attempt.matched and self._may_be_cut(attempt, board)):
            attempt.failed_on, attempt.slot = board, slot
        return False

    def _is_chance_match(self, attempt: Attempt, board: PrintedBoard, slot: Slot) -> bool:
        """Says whether a full grid was matched with a second grid that lies rounds ahead.

        A second grid may be compared only by which cells are set, so any full one fits it there.
        """
        is_far = slot.step > max(attempt.step, 0) + len(self._rules.phases)
        is_searched = isinstance(attempt.interpretation.schedule, Scattered)
        return slot.side and is_searched and is_far and _is_full(attempt.interpretation, board)

    def _count(self, attempt: Attempt, board: PrintedBoard, slot: Slot) -> None:
        reading = attempt.interpretation
        values = board.values(reading.orientation)
        is_searched = isinstance(reading.schedule, Scattered)
        if not slot.side or (is_searched and not _is_full(reading, board)):
            attempt.distinct += bool(values) and values != attempt.shown
            attempt.step, attempt.shown = slot.step, values
        attempt.side_matched |= slot.side and bool(values)
        attempt.matched += 1
        attempt.first, attempt.latest = attempt.first or board, board

    def _may_be_cut(self, attempt: Attempt, board: PrintedBoard) -> bool:
        """Says whether a board may be wrong only because the prints stop in the middle of it."""
        mid_line, corner = self.stream.ends_mid_line, attempt.interpretation.orientation.shape
        if not board.is_last:
            return False
        if attempt.interpretation.layout.name == "records":
            return len(board.after) <= mid_line
        return mid_line and not board.after and (not board.rows or attempt.cells == {corner})

    def _slot(self, attempt: Attempt, board: PrintedBoard) -> Slot | None:
        schedule = attempt.interpretation.schedule
        if isinstance(schedule, Scattered):
            start = max(attempt.step + (not schedule.loose), 0)
            steps = range(start, start + _FURTHEST_SKIP)
            return self._first_match(attempt.interpretation, board, steps)
        while True:
            slot = self._named(board, attempt.step) if schedule.name == MARKED else None
            slot = slot or self.slot(schedule, attempt.slots, board)
            attempt.slots += 1
            if isinstance(schedule, Labelled):
                return slot if slot and slot.step > attempt.step else None
            # A list of no cells may leave no trace in the prints.
            if not slot or board.rows or not board.named or not self._is_blank(slot):
                return slot

    def slot(self, schedule: Regular | Labelled, index: int, board: PrintedBoard) -> Slot | None:
        """Returns where the board with this index belongs under a schedule.

        Where rounds vary, a program prints each time that it plays one of the schedule's phases.
        """
        if not self._rules.varying or isinstance(schedule, Labelled) or index < len(schedule.lead):
            return schedule.slot(index, board)
        steps, index = self._steps_of(schedule.cycle), index - len(schedule.lead)
        return Slot(steps[index] if index < len(steps) else self.timeline.last + 1)

    def boards_of(self, schedule: Regular) -> int:
        """Returns how many boards a whole run prints under a schedule."""
        if self._rules.varying:
            return len(schedule.lead) + len(self._steps_of(schedule.cycle))
        return len(schedule.lead) + self.timeline.last // schedule.period * len(schedule.cycle)

    def _steps_of(self, cycle: tuple[Slot, ...]) -> list[int]:
        if cycle not in self._printing:
            phases = (self._rules.phases[slot.step - 1] for slot in cycle)
            self._printing[cycle] = self.timeline.steps_of(*phases)
        return self._printing[cycle]

    def _named(self, board: PrintedBoard, after: int) -> Slot | None:
        """Returns the slot that our own "@round" label names, if the board has one.

        A phase that the round lacks stands for the step that comes next.
        """
        label = board.before and ROUND_MARK.match(board.before[-1])
        if not label or len(self._rules.phases) == 1:
            return None
        round, phase = int(label[1]), label[2].lower()
        steps = self.timeline.steps_in(round)
        if not steps:
            return Slot(self.timeline.last + 1 if round else 0)
        coming = (index for index in steps.get(phase, ()) if index > after)
        return Slot(next(coming, max(after + 1, self.timeline.round_ends[round - 1] + 1)))

    def _is_blank(self, slot: Slot) -> bool:
        return slot.step <= self.timeline.last and not self.timeline.chart_value(slot.step)

    def _first_match(
        self, interpretation: Interpretation, board: PrintedBoard, steps: range
    ) -> Slot | None:
        any_grid = interpretation.schedule == Scattered(loose=True) and self._rules.side_grid
        slots = (
            Slot(step, side)
            for step in steps[: max(len(self.timeline) - steps.start, 0)]
            for side in ((False, True) if any_grid else (False,))
        )
        values, differs_at = board.values(interpretation.orientation), self._rules.differs_at
        probes: set[Cell] = set()
        for slot in track(slots):
            meaning = None if slot.side else interpretation.meaning
            if (
                differs_at
                and probes
                and differs_at(meaning, values, self.timeline.state(slot.step), probes)
            ):
                continue
            wrong = self._wrong_cells(interpretation, board, slot)
            if not wrong:
                return slot
            # Cells that were wrong at one step are most likely wrong at the next.
            probes |= {*islice(self._always_shown(interpretation, board, wrong), _PROBES)}
        return None

    def _always_shown(
        self, interpretation: Interpretation, board: PrintedBoard, cells: set[Cell]
    ) -> Iterator[Cell]:
        """Yields those of some cells that `_hidden` returns at no step."""
        orientation = interpretation.orientation
        values, (rows, columns) = board.values(orientation), orientation.shape
        if len(board.rows) < orientation.origin + rows:
            cells = {at for at in cells if at[0] < rows and at[1] < columns}
        return (at for at in cells if not _MARKER.fullmatch(values.get(at, "0")))

    def _wrong_cells(
        self, interpretation: Interpretation, board: PrintedBoard, slot: Slot
    ) -> set[Cell]:
        key = interpretation.orientation, interpretation.meaning, slot
        if key not in self._known:
            tick()
            values = board.values(interpretation.orientation)
            if slot.side and self._rules.side_grid:
                wrong = self._rules.side_grid(values, self.steps, slot.step)
            else:
                wrong = interpretation.meaning.wrong_cells(values, self.steps(slot.step))
            self._known[key] = wrong and wrong - self._hidden(interpretation, board, slot)
        return self._known[key]

    def _hidden(self, interpretation: Interpretation, board: PrintedBoard, slot: Slot) -> set[Cell]:
        """Returns the cells whose values a grid does not show: under a marker, or cut off."""
        orientation = interpretation.orientation
        if not board.rows:
            return set()
        values, shape = board.values(orientation), orientation.shape
        pieces = (
            () if self._rules.guesses_empty else self._rules.pieces(self.steps(slot.step).state)
        )
        hidden = {cell for cell in pieces if _MARKER.fullmatch(values.get(cell, "0"))}
        if len(board.rows) < orientation.origin + shape.rows:
            hidden |= {at for at in shape.cells() if at[0] == shape.rows or at[1] == shape.columns}
        return hidden


def _is_full(interpretation: Interpretation, board: PrintedBoard) -> bool:
    rows, columns = interpretation.orientation.shape
    return len(board.values(interpretation.orientation)) >= rows * columns
