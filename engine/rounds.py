"""Timelines whose rounds are made of phases. The number of phases may vary from round to round."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import TypeVar

from engine.grid import Cell, Shape
from engine.timeline import START, Step, Timeline

State = TypeVar("State")
Event = TypeVar("Event")

Round = Iterator[tuple[str, State]]
"""Each phase that is played, with the state after it. Empty once the run is over."""


def in_order(rules: object, state: State, phases: Iterable[str]) -> Round[State]:
    """Each phase is played by the piece of the same name."""
    for phase in phases:
        state = getattr(rules, phase)(rules, state)
        yield phase, state


class PhasedTimeline(Timeline[State, Event]):
    """A step is one phase. It keeps every state, so states should share what does not change."""

    def __init__(self, shape: Shape, start: State, play: Callable[[State], Round[State]]) -> None:
        self.shape = shape
        self.states = [start]
        self._phases = [START]
        ends = [0]
        while played := list(play(self.states[-1])):
            for phase, state in played:
                self._phases.append(phase)
                self.states.append(state)
            ends.append(len(self.states) - 1)
        self.round_ends, self.last = ends, ends[-1]

    @abstractmethod
    def _explain(self, phase: str, before: State, after: State) -> Iterable[Event]: ...

    @abstractmethod
    def _holds(self, state: State, cell: Cell) -> object:
        """Equal for two states if the cell looks the same in both."""

    def round_of(self, index: int) -> int:
        return bisect_left(self.round_ends, index)

    def steps_in(self, round: int) -> dict[str, list[int]]:
        """For each phase that a round has, its steps. Empty if the run is over by then."""
        steps: dict[str, list[int]] = {}
        if 0 < round < len(self.round_ends):
            for index in range(self.round_ends[round - 1] + 1, self.round_ends[round] + 1):
                steps.setdefault(self._phases[index], []).append(index)
        return steps

    def phase_of(self, index: int) -> str:
        return self._phases[index]

    def steps_of(self, *phases: str) -> list[int]:
        return [index for index, phase in enumerate(self._phases) if phase in phases]

    def changes(self, cell: Cell) -> list[int]:
        return self._changes_of(lambda state: self._holds(state, cell))

    def _changes_of(self, part: Callable[[State], object]) -> list[int]:
        held = pairwise(map(part, self.states))
        return [index for index, (before, after) in enumerate(held, 1) if before != after]

    def held(self, index: int) -> dict[Cell, object]:
        return {cell: self._holds(self.states[index], cell) for cell in self.shape.cells()}

    def trace(self, index: int) -> object:
        return self.states[index]

    def _step(self, index: int) -> Step[State, Event]:
        phase, state = self._phases[index], self.states[index]
        events = self._explain(phase, self.states[index - 1], state) if index else ()
        return Step(index, self.round_of(index), phase, state, tuple(events))
