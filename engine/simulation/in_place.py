"""The timeline of a puzzle whose runs have too many steps to make a new state for each."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, cycle, islice
from math import ceil
from typing import Any, Generic, Protocol, Self, TypeVar

from engine.board.cells import Cell
from engine.progress import CachedProperty, tick, track
from engine.reading.setup import SetupT
from engine.simulation import states
from engine.simulation.explainer import Explainer
from engine.simulation.memory import bytes_held
from engine.simulation.timeline import START, Event, Mark, Outcome, Timeline

_BATCH = 256
"""How many rounds are played between two ticks. Checkpoints lie a whole number of them apart."""
_RECENT = 4


class Copyable(Protocol):
    def copy(self) -> Self:
        """Returns a copy that later changes to the original do not reach."""


State = TypeVar("State", bound=Copyable)


class InPlaceRules(ABC, Generic[SetupT, State]):
    """The rules of a puzzle whose phases change one state in place. Every round has them all."""

    @abstractmethod
    def start(self, setup: SetupT) -> State:
        """Returns a new state for step 0."""

    @abstractmethod
    def is_over(self, state: State, /) -> bool:
        """Says whether the run ends here. It is asked before each round."""

    @abstractmethod
    def phases(self) -> Mapping[str, Callable[[State], None]]:
        """Returns the method that plays each phase of a round, in their order."""

    @abstractmethod
    def answer(self, state: State, /) -> str:
        """Returns what the judge expects for the last state, without a final line end."""


RulesT = TypeVar("RulesT", bound=InPlaceRules[Any, Any])


class InPlaceTimeline(Timeline[State, Event]):
    """A run that keeps a copy of its state at checkpoints, and plays forward from one of them."""

    def __init__(
        self,
        explainer: Explainer[SetupT, RulesT, State, Event],
        rounds: int | None = None,
    ) -> None:
        """Plays the run to its end, or for so many rounds."""
        setup, rules = explainer.setup, explainer.rules
        self.shape, self._explainer = setup.shape, explainer
        self._names, self._phases = zip(*rules.phases().items(), strict=True)
        state: State = rules.start(setup)
        self._state_bytes, batch_steps = bytes_held(state), _BATCH * len(self._phases)
        room = max(states.BUDGET // self._state_bytes - _RECENT, 1)
        batches = ceil(setup.most_steps() / batch_steps / room) or 1
        self._spacing = batches * batch_steps
        self._checkpoints: list[State] = []
        self._recent: dict[int, State] = {}
        self._chart = array("i", [explainer.chart_value(state)])
        """The chart's number at the end of each round."""
        for batch in _batches(explainer, state, self._chart, rounds):
            if batch % batches == 0:
                self._checkpoints.append(state.copy())
        played = len(self._chart) - 1
        self.round_ends = range(0, played * len(self._phases) + 1, len(self._phases))
        self.answer = rules.answer(state)
        self.warnings = list(filter(None, [explainer.warning(played, state)]))

    def size_in_bytes(self) -> int:
        return super().size_in_bytes() + _RECENT * self._state_bytes

    def phase_of(self, index: int) -> str:
        return self._names[(index - 1) % len(self._names)] if index else START

    def state(self, index: int) -> State:
        # A copy, because several threads may read one timeline.
        recent = dict(self._recent)
        if index in recent:
            return recent[index]
        checkpoint = min(index // self._spacing, len(self._checkpoints) - 1)
        at = max([checkpoint * self._spacing, *(known for known in recent if known < index)])
        state = recent.get(at) or self._checkpoints[checkpoint]
        # A stop shortly before the wanted step makes stepping back quick.
        for stop in (max(index // _BATCH * _BATCH, at), index):
            recent.pop(stop, None)
            recent[stop] = state = self._played(state, at, stop) if stop > at else state
            at = stop
        self._recent = dict(list(recent.items())[-_RECENT:])
        return state

    def _played(self, start: State, first: int, last: int) -> State:
        """Returns a copy of the state at one step, played forward to another."""
        tick()
        state, done = start.copy(), first % len(self._phases)
        for phase in islice(cycle(self._phases), done, done + last - first):
            phase(state)
        return state

    def _each_state(self) -> Iterator[State]:
        """Yields one and the same state after each step of the run, from the start."""
        state, phases = self._checkpoints[0].copy(), cycle(self._phases)
        yield state
        batches = range(0, self.last, _BATCH)
        for done in track(batches, len(batches)):
            for phase in islice(phases, min(_BATCH, self.last - done)):
                phase(state)
                yield state

    def _events(self, index: int) -> Iterable[Event]:
        phase = self.phase_of(index)
        return self._explainer.events(phase, self.state(index - 1), self.state(index))

    def marks(self) -> Iterator[Mark]:
        return self._explainer.marks(self)

    def chart_value(self, index: int) -> int:
        round, within = divmod(index, len(self._phases))
        return self._explainer.chart_value(self.state(index)) if within else self._chart[round]

    def round_chart(self) -> Sequence[int]:
        return self._chart

    def grid(self, index: int) -> Sequence[Sequence[int]]:
        return self._explainer.grid(self.state(index))

    def changes(self, cell: Cell) -> Sequence[int]:
        content, found = self._explainer.content, array("i")
        before = content(self._checkpoints[0], cell)
        for index, state in enumerate(self._each_state()):
            if (now := content(state, cell)) != before:
                found.append(index)
                before = now
        return found

    def cell_contents(self, index: int) -> Mapping[Cell, object]:
        return self._explainer.cell_contents(self.state(index))

    def differing_cells(self, index: int, other: Timeline[Any, Any], at: int) -> list[Cell]:
        return self._explainer.differing_cells(self.state(index), other.state(at))

    def answer_so_far(self, index: int) -> str | None:
        return self._explainer.answer_so_far(self.state(index))

    def fingerprint(self, index: int) -> object:
        return self._fingerprints[index]

    @CachedProperty
    def _fingerprints(self) -> Sequence[int]:
        return array("q", map(hash, map(self._explainer.fingerprint, self._each_state())))


def _batches(
    explainer: Explainer[SetupT, RulesT, State, Event],
    state: State,
    chart: "array[int]",
    rounds: int | None,
) -> Iterator[int]:
    """Plays a run and adds to its chart. Yields each batch's number before playing it."""
    phases, is_over = tuple(explainer.rules.phases().values()), explainer.rules.is_over
    most, record, chart_value = explainer.most_rounds(), chart.append, explainer.chart_value
    for batch in track(count(), most and ceil(most / _BATCH)):
        yield batch
        left = _BATCH if rounds is None else min(rounds - batch * _BATCH, _BATCH)
        for _ in range(left):
            if is_over(state):
                return
            for phase in phases:
                phase(state)
            record(chart_value(state))
        if left < _BATCH:
            return


@dataclass(frozen=True)
class InPlace(Generic[SetupT, RulesT, State, Event]):
    """The simulator of a puzzle whose rules change one state in place."""

    explainer: type[Explainer[SetupT, RulesT, State, Event]]

    def timeline(self, setup: SetupT, rules: RulesT, rounds: int | None) -> Timeline[State, Event]:
        return InPlaceTimeline(self.explainer(setup, rules), rounds)

    def outcome(self, setup: SetupT, rules: RulesT) -> Outcome:
        explainer, state = self.explainer(setup, rules), rules.start(setup)
        chart = array("i", [explainer.chart_value(state)])
        for _ in _batches(explainer, state, chart, None):
            pass
        rounds = len(chart) - 1
        warnings = list(filter(None, [explainer.warning(rounds, state)]))
        last = rounds * len(rules.phases())
        return Outcome(setup.shape, rules.answer(state), last, rounds, warnings, sum(chart))
