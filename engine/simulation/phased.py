"""The timeline of every puzzle whose rounds are made of phases."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from engine.board.cells import Cell
from engine.reading.setup import SetupT
from engine.simulation.explainer import Explainer
from engine.simulation.rules import PhasedRules
from engine.simulation.states import StateStore
from engine.simulation.timeline import START, Event, Mark, State, Timeline

RulesT = TypeVar("RulesT", bound=PhasedRules[Any, Any])

_MOST_BYTES_A_STATE, _MOST_BYTES_A_CELL = 4000, 64


class PhasedTimeline(Timeline[State, Event]):
    """A run in which each phase that is played is one step. Rounds may differ in their phases."""

    def __init__(
        self, explainer: type[Explainer[SetupT, RulesT, State, Event]], setup: SetupT, rules: RulesT
    ) -> None:
        """Plays the run to its end."""
        self.shape = setup.shape
        self._explainer = explainer(setup, rules)
        self._phases = [START]
        state = rules.start(setup)
        self._states: StateStore[State] = StateStore(
            state,
            lambda before: [after for _, after in rules.play_round(setup, before)],
            _MOST_BYTES_A_STATE + _MOST_BYTES_A_CELL * self.shape.rows * self.shape.columns,
        )
        while not rules.is_over(setup, state):
            phases, states = zip(*rules.play_round(setup, state), strict=True)
            self._phases += phases
            self._states.add_round(states)
            state = states[-1]
        self.round_ends = self._states.round_ends
        self.answer = rules.answer(state)
        self.warnings = self._explainer.warnings(self)

    def size_in_bytes(self) -> int:
        return super().size_in_bytes() + self._states.reserved_bytes

    def phase_of(self, index: int) -> str:
        return self._phases[index]

    def state(self, index: int) -> State:
        return self._states[index]

    def _events(self, index: int) -> Iterable[Event]:
        return self._explainer.events(self._phases[index], self.state(index - 1), self.state(index))

    def marks(self) -> Iterator[Mark]:
        return self._explainer.marks(self)

    def chart_value(self, index: int) -> int:
        return self._explainer.chart_value(self.state(index))

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        return self._explainer.grid(self.state(index))

    def changes(self, cell: Cell) -> list[int]:
        contents = pairwise(self._explainer.content(state, cell) for state in self._states)
        return [index for index, (before, after) in enumerate(contents, 1) if before != after]

    def cell_contents(self, index: int) -> Mapping[Cell, object]:
        return self._explainer.cell_contents(self.state(index))

    def fingerprint(self, index: int) -> object:
        return self._explainer.fingerprint(self.state(index))
