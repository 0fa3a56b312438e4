"""The timeline of every puzzle whose rounds are made of phases."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, islice, pairwise
from typing import Any, Generic, TypeVar

from engine.board.cells import Cell
from engine.progress import tick, track
from engine.reading.problems import InputWarning
from engine.reading.setup import SetupT
from engine.simulation.explainer import Explainer
from engine.simulation.rules import PhasedRules
from engine.simulation.states import StateStore
from engine.simulation.timeline import START, Event, Mark, Outcome, State, Timeline

RulesT = TypeVar("RulesT", bound=PhasedRules[Any, Any])

_MOST_BYTES_A_STATE, _MOST_BYTES_A_CELL = 4000, 64
_STEPS_A_TICK = 64
"""Ticks come between rounds, and this often within a long one."""


class PhasedTimeline(Timeline[State, Event]):
    """A run in which each phase that is played is one step. Rounds may differ in their phases."""

    def __init__(
        self,
        explainer: type[Explainer[SetupT, RulesT, State, Event]],
        setup: SetupT,
        rules: RulesT,
        rounds: int | None = None,
    ) -> None:
        """Plays the run to its end, or for so many rounds."""
        self.shape = setup.shape
        self._explainer = explainer(setup, rules)
        state, chart_value = rules.start(setup), self._explainer.chart_value
        self._phases, self._chart = [START], [chart_value(state)]
        self._states: StateStore[State] = StateStore(
            state,
            lambda before: [after for _, after in rules.play_round(setup, before)],
            _MOST_BYTES_A_STATE + _MOST_BYTES_A_CELL * self.shape.rows * self.shape.columns,
        )

        def recorded(before: State) -> Iterator[State]:
            for phase, after in rules.play_round(setup, before):
                self._phases.append(phase)
                self._chart.append(chart_value(after))
                yield after

        for round in track(islice(count(1), rounds), rounds or self._explainer.most_rounds()):
            if rules.is_over(setup, state):
                break
            state = self._states.add_round(recorded(state))
            if not self.warnings and (warning := self._explainer.warning(round, state)):
                self.warnings = [warning]
        self.round_ends = self._states.round_ends
        self.answer = rules.answer(state)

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
        return self._chart[index]

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        return self._explainer.grid(self.state(index))

    def changes(self, cell: Cell) -> list[int]:
        contents = pairwise(self._explainer.content(state, cell) for state in self._states)
        return [index for index, (before, after) in enumerate(contents, 1) if before != after]

    def cell_contents(self, index: int) -> Mapping[Cell, object]:
        return self._explainer.cell_contents(self.state(index))

    def answer_so_far(self, index: int) -> str | None:
        return self._explainer.answer_so_far(self.state(index))

    def fingerprint(self, index: int) -> object:
        return self._explainer.fingerprint(self.state(index))


@dataclass(frozen=True)
class Phased(Generic[SetupT, RulesT, State, Event]):
    """The simulator of a puzzle whose rounds are made of phases."""

    explainer: type[Explainer[SetupT, RulesT, State, Event]]

    def timeline(self, setup: SetupT, rules: RulesT, rounds: int | None) -> Timeline[State, Event]:
        return PhasedTimeline(self.explainer, setup, rules, rounds)

    def outcome(self, setup: SetupT, rules: RulesT) -> Outcome:
        explainer, state = self.explainer(setup, rules), rules.start(setup)
        chart_total, last = explainer.chart_value(state), 0
        warning: InputWarning | None = None
        for rounds in track(count(), explainer.most_rounds()):
            if rules.is_over(setup, state):
                break
            for _, after in rules.play_round(setup, state):
                state, last = after, last + 1
                if not last % _STEPS_A_TICK:
                    tick()
            chart_total += explainer.chart_value(state)
            warning = warning or explainer.warning(rounds + 1, state)
        warnings = [warning] if warning else []
        return Outcome(setup.shape, rules.answer(state), last, rounds, warnings, chart_total)
