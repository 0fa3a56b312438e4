"""A run of Adult Shark."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.grid import Cell
from engine.puzzles.adult_shark.events import Event, explain
from engine.puzzles.adult_shark.rules import Rules, answer, one_second, place
from engine.puzzles.adult_shark.sea import Phase, Sea
from engine.puzzles.adult_shark.setup import Setup, Shark
from engine.rounds import PhasedTimeline
from engine.timeline import Mark


class AdultSharkTimeline(PhasedTimeline[Sea, Event]):
    """Phase p of second t is step 5(t - 1) + p."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        super().__init__(setup.shape, place(rules, setup), partial(one_second, rules))
        self._setup = setup
        self.answer = answer(self.states[-1])

    def marks(self) -> Iterator[Mark]:
        evictions = (
            at for at in self.steps_of(Phase.EVICT) if self.measure(at) < self.measure(at - 1)
        )
        yield from (Mark(index, "eviction") for index in evictions)
        if self.answer < 0:
            yield Mark(self.last, "timeout")

    def measure(self, index: int) -> int:
        return len(self.states[index].sharks)

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        return self.states[index].shark_grid().rows

    def changes(self, cell: Cell) -> list[int]:
        """Without the ticks of a timer, which come every second."""
        return self._changes_of(lambda sea: (_on(sea.sharks, cell), sea.owners.get(cell)))

    def trace(self, index: int) -> object:
        sea = self.states[index]
        return sea.sharks, sea.chosen, sea.owners, sea.ends, sea.fades

    def _holds(self, state: Sea, cell: Cell) -> object:
        sharks = _on(state.sharks, cell), _on(state.chosen, cell)
        return sharks, state.owners.get(cell), state.timer(cell)

    def _explain(self, phase: str, before: Sea, after: Sea) -> Iterator[Event]:
        return explain(self._setup, phase, before, after)


def _on(sharks: Sequence[Shark], cell: Cell) -> list[Shark]:
    return [shark for shark in sharks if shark.cell == cell]
