"""A run of Baby Shark."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.grid import Cell
from engine.puzzles.baby_shark.events import Event, explain
from engine.puzzles.baby_shark.rules import Phase, Rules, Tank, one_hunt
from engine.puzzles.baby_shark.setup import SHARK, Setup
from engine.rounds import PhasedTimeline
from engine.timeline import Mark


class BabySharkTimeline(PhasedTimeline[Tank, Event]):
    """A round is one hunt. The last has only its search."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        super().__init__(setup.fish.shape, rules.place(setup), partial(one_hunt, rules))
        self._rules = rules
        self.answer = self.states[-1].clock

    def marks(self) -> Iterator[Mark]:
        for index in self.steps_of(Phase.CHOOSE, Phase.GROW):
            if self.phase_of(index) == Phase.GROW:
                yield Mark(index, "growth")
            elif len(self.states[index].nearest) > 1:
                yield Mark(index, "tie")
        yield Mark(self.last, "stop")

    def measure(self, index: int) -> int:
        return self.states[index].clock

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        tank = self.states[index]
        return tank.fish.changed({tank.shark: SHARK}).rows

    def _holds(self, state: Tank, cell: Cell) -> object:
        shark = state.shark == cell and (state.size, state.meals, state.clock)
        return state.fish[cell], shark, cell in state.nearest and state.distance, state.prey == cell

    def _explain(self, phase: str, before: Tank, after: Tank) -> Iterator[Event]:
        return explain(self._rules, phase, before, after)
