"""Follows printed boards along a timeline, under many readings at once."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from engine.grid import Cell
from engine.prints.readings import MARKED, Labelled, Reading, Regular, Scattered, Slot
from engine.prints.rules import PrintRules
from engine.prints.sheets import Sheet
from engine.prints.stream import Stream
from engine.simulation.timeline import Timeline

ROUND_MARK = re.compile(r"@round ([0-9]{1,9}) (\w+)")

_FURTHEST_SKIP = 600


@dataclass
class Attempt:
    """How far one reading gets."""

    reading: Reading
    matched: int = 0
    """How many boards it has found right."""
    step: int = -1
    """That of the latest."""
    slots: int = 0
    first: Sheet | None = None
    latest: Sheet | None = None
    failed_on: Sheet | None = None
    slot: Slot | None = None
    """Where the failing board belongs. None if the reading has no place for it."""
    cells: set[Cell] = field(default_factory=set)


class Aligner:
    def __init__(self, rules: PrintRules, timeline: Timeline[Any, Any], stream: Stream) -> None:
        self.steps = lru_cache(maxsize=_FURTHEST_SKIP + 8)(timeline.__getitem__)
        self._rules, self.timeline, self.stream = rules, timeline, stream
        self._printing: dict[tuple[Slot, ...], list[int]] = {}
        self._known: dict[object, set[Cell]] = {}

    def follow(self, readings: Iterable[Reading], sheets: Iterable[Sheet]) -> list[Attempt]:
        """Stops reading as soon as every reading has failed."""
        attempts = [Attempt(reading) for reading in readings]
        alive: Sequence[Attempt] = attempts
        for sheet in sheets:
            self._known.clear()
            alive = [attempt for attempt in alive if self._takes(attempt, sheet)]
            if not alive:
                break
        return attempts

    def _takes(self, attempt: Attempt, sheet: Sheet) -> bool:
        slot = self._slot(attempt, sheet)
        if slot and slot.step <= self.timeline.last:
            attempt.cells = self._wrong_cells(attempt.reading, sheet, slot)
            if not attempt.cells:
                attempt.matched += 1
                attempt.first, attempt.latest = attempt.first or sheet, sheet
                attempt.step = attempt.step if slot.side else slot.step
                return True
        if self._rules.varying and attempt.latest and attempt.latest.rows == sheet.rows:
            # A loop's last, idle turn prints a board again, but is no step.
            attempt.slots, attempt.latest = attempt.slots - 1, sheet
            return True
        if not (attempt.matched and self._may_be_cut(attempt, sheet)):
            attempt.failed_on, attempt.slot = sheet, slot
        return False

    def _may_be_cut(self, attempt: Attempt, sheet: Sheet) -> bool:
        """Whether the board is only wrong because the prints stop in the middle of it."""
        mid_line, corner = self.stream.ends_mid_line, attempt.reading.placing.shape
        if not sheet.is_last:
            return False
        if attempt.reading.layout.name == "records":
            return len(sheet.after) <= mid_line
        return mid_line and not sheet.after and (not sheet.rows or attempt.cells == {corner})

    def _slot(self, attempt: Attempt, sheet: Sheet) -> Slot | None:
        schedule = attempt.reading.schedule
        if isinstance(schedule, Scattered):
            return self._next_match(attempt, sheet)
        while True:
            slot = self._named(sheet, attempt.step) if schedule.name == MARKED else None
            slot = slot or self.slot(schedule, attempt.slots, sheet)
            attempt.slots += 1
            if isinstance(schedule, Labelled):
                return slot if slot and slot.step > attempt.step else None
            # A list of no cells may leave no trace in the prints.
            if not slot or sheet.rows or not sheet.named or not self._is_blank(slot):
                return slot

    def slot(self, schedule: Regular | Labelled, index: int, sheet: Sheet) -> Slot | None:
        """Where rounds vary, a program prints each time that it plays one of the phases."""
        if not self._rules.varying or isinstance(schedule, Labelled) or index < len(schedule.lead):
            return schedule.slot(index, sheet)
        steps, index = self._steps_of(schedule.cycle), index - len(schedule.lead)
        return Slot(steps[index] if index < len(steps) else self.timeline.last + 1)

    def boards_of(self, schedule: Regular) -> int:
        """How many a whole run prints."""
        if self._rules.varying:
            return len(schedule.lead) + len(self._steps_of(schedule.cycle))
        return len(schedule.lead) + self.timeline.last // schedule.period * len(schedule.cycle)

    def _steps_of(self, cycle: tuple[Slot, ...]) -> list[int]:
        if cycle not in self._printing:
            phases = (self._rules.phases[slot.step - 1] for slot in cycle)
            self._printing[cycle] = self.timeline.steps_of(*phases)
        return self._printing[cycle]

    def _named(self, sheet: Sheet, after: int) -> Slot | None:
        """From our own label. A phase that the round lacks stands for the step that comes next."""
        label = sheet.before and ROUND_MARK.match(sheet.before[-1])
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

    def _next_match(self, attempt: Attempt, sheet: Sheet) -> Slot | None:
        start = attempt.step + 1
        steps = range(start, min(start + _FURTHEST_SKIP, len(self.timeline)))
        slots = map(Slot, steps)
        return next((at for at in slots if not self._wrong_cells(attempt.reading, sheet, at)), None)

    def _wrong_cells(self, reading: Reading, sheet: Sheet, slot: Slot) -> set[Cell]:
        key = reading.placing, reading.meaning, slot
        if key not in self._known:
            values = sheet.values(reading.placing)
            if slot.side and self._rules.side_grid:
                self._known[key] = self._rules.side_grid(values, self.steps, slot.step)
            else:
                self._known[key] = reading.meaning.wrong_cells(values, self.steps(slot.step))
        return self._known[key]
