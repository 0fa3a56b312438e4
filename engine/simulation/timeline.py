"""The interface to a run of any puzzle: its steps, states, events and answer."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from engine.board.cells import Cell, Shape
from engine.reading.problems import InputWarning
from engine.simulation.memory import bytes_held

State = TypeVar("State")
Event = TypeVar("Event")
Kind = TypeVar("Kind")
_Setup = TypeVar("_Setup", contravariant=True)
_Rules = TypeVar("_Rules", contravariant=True)

START = "start"
"""The phase of step 0."""


@dataclass(frozen=True)
class Step(Generic[State, Event]):
    """One step of a run: the state after it, and the events that led there from the step before."""

    index: int
    round: int
    phase: str
    state: State
    events: tuple[Event, ...]

    def all(self, kind: type[Kind]) -> list[Kind]:
        """Returns the step's events of one type."""
        return [event for event in self.events if isinstance(event, kind)]

    def first(self, kind: type[Kind]) -> Kind | None:
        """Returns the step's first event of one type, or None."""
        return next(iter(self.all(kind)), None)


class Mark(NamedTuple):
    """A step that the scrubber marks. `kind` says why in the puzzle's own word, such as "meal"."""

    step: int
    kind: str


class Outcome(NamedTuple):
    """What a run comes to, without its steps."""

    shape: Shape
    answer: str
    last: int
    """The index of the final step."""
    rounds: int
    warnings: Sequence[InputWarning] = ()
    chart_total: int = 0
    """The sum of the chart's number at the start and after each round, if rounds have phases."""


class Timeline(ABC, Generic[State, Event]):
    """Every step of one run. `timeline[n]` is step n, and step 0 is the start."""

    shape: Shape
    answer: str
    """What the judge expects, without a final line end. It may be several lines, or none."""
    round_ends: Sequence[int]
    """The last step of each round. Round 0 is the start alone."""
    warnings: Sequence[InputWarning] = ()
    """The statement's promises about a run that this run breaks."""

    @property
    def last(self) -> int:
        """The index of the final step."""
        return self.round_ends[-1]

    def __len__(self) -> int:
        return self.last + 1

    def __getitem__(self, index: int) -> Step[State, Event]:
        if not 0 <= index <= self.last:
            raise IndexError(index)
        # The events come first, as they may need the state before this one.
        events = tuple(self._events(index)) if index else ()
        return Step(index, self.round_of(index), self.phase_of(index), self.state(index), events)

    def round_of(self, index: int) -> int:
        """Returns the round to which a step belongs."""
        return bisect_left(self.round_ends, index)

    def steps_in(self, round: int) -> dict[str, list[int]]:
        """Returns a round's steps by their phase. It is empty if the run is over by then."""
        steps: dict[str, list[int]] = {}
        if 0 < round < len(self.round_ends):
            for index in range(self.round_ends[round - 1] + 1, self.round_ends[round] + 1):
                steps.setdefault(self.phase_of(index), []).append(index)
        return steps

    def steps_of(self, *phases: str) -> list[int]:
        """Returns the steps of the whole run that play any of these phases."""
        return [index for index in range(len(self)) if self.phase_of(index) in phases]

    def round_chart(self) -> Sequence[int]:
        """Returns the chart's number at the start and at the end of each round."""
        return list(map(self.chart_value, self.round_ends))

    def differing_cells(self, index: int, other: "Timeline[Any, Any]", at: int) -> list[Cell]:
        """Returns the cells whose contents at a step differ from another run's at its own."""
        return differing(self.cell_contents(index), other.cell_contents(at))

    def answer_so_far(self, index: int) -> str | None:
        """Returns what has been printed or added up by a step, if the cells do not show that."""
        return None

    def size_in_bytes(self) -> int:
        """Estimates the most memory that this timeline will hold."""
        return bytes_held(self)

    @abstractmethod
    def phase_of(self, index: int) -> str:
        """Returns the phase that a step plays."""

    @abstractmethod
    def state(self, index: int) -> State:
        """Returns the state after a step, without working out its events."""

    @abstractmethod
    def _events(self, index: int, /) -> Iterable[Event]:
        """Works out what happened in a step other than the start."""

    @abstractmethod
    def marks(self) -> Iterator[Mark]:
        """Yields the steps that the scrubber marks, in order."""

    @abstractmethod
    def chart_value(self, index: int) -> int:
        """Returns the number that the player's chart shows for a step."""

    @abstractmethod
    def grid(self, index: int) -> Sequence[Sequence[int]]:
        """Returns the board after a step, as a solution would keep it."""

    @abstractmethod
    def changes(self, cell: Cell) -> Sequence[int]:
        """Returns the steps that change what a cell holds, in order."""

    @abstractmethod
    def cell_contents(self, index: int) -> Mapping[Cell, object]:
        """Returns all that each cell holds after a step, for comparing two runs."""

    @abstractmethod
    def fingerprint(self, index: int) -> object:
        """Returns a value that is quicker to compare than `cell_contents`.

        Two runs whose fingerprints have agreed so far have the same cells and answer so far.
        """


def differing(one: Mapping[Cell, object], other: Mapping[Cell, object]) -> list[Cell]:
    return sorted(cell for cell in {*one, *other} if one.get(cell) != other.get(cell))


class Simulator(Protocol[_Setup, _Rules]):
    """Plays a puzzle's rules, with or without keeping the steps."""

    def timeline(self, setup: _Setup, rules: _Rules, rounds: int | None, /) -> Timeline[Any, Any]:
        """Plays a run, or only its first `rounds`, and keeps every step."""

    def outcome(self, setup: _Setup, rules: _Rules, /) -> Outcome:
        """Plays a run to its end, and holds one state at a time."""
