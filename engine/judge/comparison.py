"""The right run beside a mistaken one, lined up by round and phase."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.grid import Cell
from engine.timeline import Timeline


@dataclass(frozen=True)
class Comparison:
    """Its steps are those of the right run, and go on for as long as either does."""

    right: Timeline[Any, Any]
    wrong: Timeline[Any, Any]

    @property
    def last(self) -> int:
        return max(self.right.last, self.wrong.last)

    def indices(self, index: int) -> tuple[int, int]:
        """The step of each run. One that is over stays on its last."""
        if not self.right.round_ends:
            return min(index, self.right.last), min(index, self.wrong.last)
        step = self.right[index]
        return index, self.wrong.index_at(step.round, step.phase)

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
