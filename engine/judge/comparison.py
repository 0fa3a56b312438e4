"""The right run beside a mistaken one, lined up by round and phase."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.grid import Cell
from engine.rounds import PhasedTimeline
from engine.timeline import Timeline


@dataclass(frozen=True)
class Comparison:
    """Its steps are those of the right run, and go on for as long as either does."""

    right: Timeline[Any, Any]
    wrong: Timeline[Any, Any]

    @property
    def last(self) -> int:
        return len(self._wrong_steps) - 1

    def indices(self, index: int) -> tuple[int, int]:
        """The step of each run. One that is over stays on its last."""
        return min(index, self.right.last), self._wrong_steps[index]

    @cached_property
    def _wrong_steps(self) -> list[int]:
        if isinstance(self.right, PhasedTimeline) and isinstance(self.wrong, PhasedTimeline):
            return _lined_up(self.right, self.wrong)
        return [
            *range(self.wrong.last + 1),
            *[self.wrong.last] * (self.right.last - self.wrong.last),
        ]

    def differing_cells(self, index: int) -> list[Cell]:
        right_index, wrong_index = self.indices(index)
        right, wrong = self.right.held(right_index), self.wrong.held(wrong_index)
        return sorted(cell for cell in {*right, *wrong} if right.get(cell) != wrong.get(cell))

    @cached_property
    def first_difference(self) -> int | None:
        """The last step if only the ending or the answer differs, and None if nothing does."""
        for index in range(self.last + 1):
            right, wrong = self.indices(index)
            if self.right.trace(right) != self.wrong.trace(wrong) and self.differing_cells(index):
                return index
        return None if self.right.answer == self.wrong.answer else self.last


def _lined_up(right: PhasedTimeline[Any, Any], wrong: PhasedTimeline[Any, Any]) -> list[int]:
    """The wrong run waits through a phase that its round does not have."""
    steps, rounds = [0], len(right.round_ends) - 1
    for round in range(1, rounds + 1):
        coming = {phase: iter(indices) for phase, indices in wrong.steps_in(round).items()}
        latest = wrong.round_ends[round - 1] if coming else wrong.last
        for index in range(right.round_ends[round - 1] + 1, right.round_ends[round] + 1):
            latest = next(coming.get(right.phase_of(index), iter(())), latest)
            steps.append(latest)
    if len(wrong.round_ends) > rounds:
        steps += range(wrong.round_ends[rounds] + 1, wrong.last + 1)
    return steps
