"""What a run of any puzzle looks like from outside."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine.faults import Oddity
from engine.grid import Cell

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


class Mark(NamedTuple):
    """A step worth finding, and why, in a word of the puzzle's own, such as "meal"."""

    step: int
    kind: str


class Timeline(ABC, Generic[State, Event]):
    """Every step of a run, each reached in near-constant time."""

    answer: int
    last: int
    """The index of the final step."""
    round_ends: Sequence[int] = ()
    """The last step of each round, from round 0. Empty where a round is a single step."""
    oddities: Sequence[Oddity] = ()
    """The statement's promises about the run that this one breaks."""

    def __len__(self) -> int:
        return self.last + 1

    def __getitem__(self, index: int) -> Step[State, Event]:
        if not 0 <= index <= self.last:
            raise IndexError(index)
        return self._step(index)

    @abstractmethod
    def _step(self, index: int) -> Step[State, Event]: ...

    @abstractmethod
    def marks(self) -> Iterator[Mark]:
        """In order of time."""

    @abstractmethod
    def measure(self, index: int) -> int:
        """The one number that best tells how the run is going."""

    @abstractmethod
    def grid(self, index: int) -> Sequence[Sequence[int]]:
        """The board as a solution would keep it."""

    @abstractmethod
    def changes(self, cell: Cell) -> list[int]:
        """The steps that change what a cell holds, in order."""

    @abstractmethod
    def held(self, index: int) -> Mapping[Cell, object]:
        """All that each occupied cell holds, for comparing two runs."""

    @abstractmethod
    def trace(self, index: int) -> object:
        """A cheap stand-in for `held`: two runs whose traces agree so far hold the same."""
