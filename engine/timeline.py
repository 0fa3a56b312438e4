"""What a run of any puzzle looks like from outside."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")
Event = TypeVar("Event")
Kind = TypeVar("Kind")

START = "start"
"""The phase of step 0."""


@dataclass(frozen=True)
class Step(Generic[State, Event]):
    """One moment: the state after it, and the events that led there from the step before."""

    index: int
    round: int
    phase: str
    state: State
    events: tuple[Event, ...]

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.events if isinstance(event, kind)]

    def first(self, kind: type[Kind]) -> Kind | None:
        return next(iter(self.all(kind)), None)


class Timeline(ABC, Generic[State, Event]):
    """Every step of a run, each reached in near-constant time."""

    answer: int
    last: int
    """The index of the final step."""

    def __len__(self) -> int:
        return self.last + 1

    def __getitem__(self, index: int) -> Step[State, Event]:
        if not 0 <= index <= self.last:
            raise IndexError(index)
        return self._step(index)

    @abstractmethod
    def _step(self, index: int) -> Step[State, Event]: ...
