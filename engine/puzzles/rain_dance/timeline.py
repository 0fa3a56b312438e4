"""A run of Wizard Shark and Rain Dance."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.grid import Cell
from engine.puzzles.rain_dance.events import Event, explain
from engine.puzzles.rain_dance.rules import Phase, Rules, Sky, one_round, place
from engine.puzzles.rain_dance.setup import Setup
from engine.rounds import PhasedTimeline
from engine.timeline import Mark


class RainTimeline(PhasedTimeline[Sky, Event]):
    """Phase p of round k is step 5(k - 1) + p."""

    def __init__(self, setup: Setup, rules: Rules) -> None:
        super().__init__(setup.board.shape, place(setup), partial(one_round, rules))
        self._rules = rules
        self.answer = rules.answer(self.states)

    def marks(self) -> Iterator[Mark]:
        for index in self.steps_of(Phase.DRIFT):
            sky = self.states[index]
            if not sky.clouds:
                yield Mark(index, "cloudless")
            elif not all(map(self.shape.has, map(sky.spell.reach, sky.origins))):
                yield Mark(index, "wrap")

    def measure(self, index: int) -> int:
        return self.states[index].water.total

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        return self.states[index].water.rows

    def held(self, index: int) -> dict[Cell, object]:
        sky = self.states[index]
        clouds = set(sky.clouds)
        return {cell: (water, cell in clouds) for cell, water in sky.water.items()}

    def _holds(self, state: Sky, cell: Cell) -> object:
        return state.water[cell], cell in state.clouds

    def _explain(self, phase: str, before: Sky, after: Sky) -> Iterator[Event]:
        return explain(self._rules, phase, before, after)
