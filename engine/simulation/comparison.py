"""Lines up the right run with a mistaken one, by round and phase."""

from array import array
from collections import deque
from collections.abc import Iterator
from itertools import chain
from typing import Any

from engine.board.cells import Cell
from engine.progress import track
from engine.simulation.timeline import Timeline


class Comparison:
    """Two runs side by side, with the right run's steps and any that only the wrong run has."""

    def __init__(self, right: Timeline[Any, Any], wrong: Timeline[Any, Any]) -> None:
        self.right, self.wrong = right, wrong
        self._pairs = array("i", chain.from_iterable(_pairs(right, wrong)))
        self.last = len(self._pairs) // 2 - 1
        self.first_difference = self._first_difference()
        """The first step at which the runs differ, or None if they never do.

        It is the last step if only the ending or the answer differs.
        """

    def indices(self, index: int) -> tuple[int, int]:
        """Returns the step that each run shows. A run that lacks this step or is over stays put."""
        return self._pairs[2 * index], self._pairs[2 * index + 1]

    def differing_cells(self, index: int) -> list[Cell]:
        right_index, wrong_index = self.indices(index)
        return self.right.differing_cells(right_index, self.wrong, wrong_index)

    def _first_difference(self) -> int | None:
        for index in track(range(self.last + 1), self.last + 1):
            right, wrong = self.indices(index)
            if self.right.fingerprint(right) == self.wrong.fingerprint(wrong):
                continue
            so_far = self.right.answer_so_far(right), self.wrong.answer_so_far(wrong)
            if so_far[0] != so_far[1] or self.differing_cells(index):
                return index
        return None if self.right.answer == self.wrong.answer else self.last


def _pairs(right: Timeline[Any, Any], wrong: Timeline[Any, Any]) -> Iterator[tuple[int, int]]:
    yield 0, 0
    # Rounds with the same phases need no lining up, and there may be 200,000 of them.
    is_plain = all(len(run.round_ends) == len(run) for run in (right, wrong)) or (
        isinstance(right.round_ends, range) and right.steps_in(1) == wrong.steps_in(1)
    )
    if is_plain:
        steps = track(range(1, max(len(right), len(wrong))))
        last, other_last = right.last, wrong.last
        yield from ((min(step, last), min(step, other_last)) for step in steps)
        return
    for round in track(range(1, max(len(right.round_ends), len(wrong.round_ends)))):
        yield from _lined_up(right, wrong, round)


def _lined_up(
    right: Timeline[Any, Any], wrong: Timeline[Any, Any], round: int
) -> Iterator[tuple[int, int]]:
    """Yields a round's steps in pairs, matching the nth step of each phase in the two runs."""
    ours, theirs = right.steps_in(round), wrong.steps_in(round)
    partners = {
        step: partner
        for phase, steps in ours.items()
        for step, partner in zip(steps, theirs.get(phase, ()), strict=False)
    }
    extras = deque(sorted({*chain(*theirs.values())} - {*partners.values()}))
    here, there = (run.round_ends[min(round, len(run.round_ends)) - 1] for run in (right, wrong))
    for step in sorted(chain(*ours.values())):
        while extras and extras[0] < partners.get(step, 0):
            yield here, extras.popleft()
        here, there = step, partners.get(step, there)
        yield here, there
    yield from ((here, extra) for extra in extras)
