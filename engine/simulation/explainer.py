"""The base class through which a puzzle with phases explains its states to its timeline."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Generic

from engine.board.cells import Cell
from engine.reading.problems import InputWarning
from engine.reading.setup import SetupT
from engine.simulation.rules import RulesT
from engine.simulation.timeline import Event, Mark, State, Timeline, differing


class Explainer(ABC, Generic[SetupT, RulesT, State, Event]):
    """Works out events, marks and cell contents from the states that the rules have played.

    Nothing here changes a run, and little of it is needed until someone looks at a step.
    """

    def __init__(self, setup: SetupT, rules: RulesT) -> None:
        self.setup = setup
        self.rules = rules
        """The rules that played the run, with any mistakes."""

    @abstractmethod
    def events(self, phase: str, before: State, after: State) -> Iterable[Event]:
        """Works out what happened in one phase, and why."""

    @abstractmethod
    def marks(self, timeline: Timeline[State, Event]) -> Iterator[Mark]:
        """Yields the steps that the scrubber marks, in order."""

    @abstractmethod
    def chart_value(self, state: State, /) -> int:
        """Returns the number that the player's chart shows."""

    @abstractmethod
    def grid(self, state: State, /) -> Sequence[Sequence[int]]:
        """Returns the board as a solution would keep it."""

    @abstractmethod
    def content(self, state: State, cell: Cell, /) -> object:
        """Returns a value that changes whenever the Cell tab should say that the cell changed."""

    def cell_contents(self, state: State, /) -> Mapping[Cell, object]:
        """Returns all that each cell holds, for comparing two runs."""
        return {cell: self.content(state, cell) for cell in self.setup.shape.cells()}

    def differing_cells(self, state: State, other: State, /) -> list[Cell]:
        """Returns the cells whose contents differ. A very large board needs a quicker way."""
        return differing(self.cell_contents(state), self.cell_contents(other))

    def answer_so_far(self, state: State, /) -> str | None:
        """Returns what has been printed or added up, if the cells do not show that."""
        return None

    def fingerprint(self, state: State, /) -> object:
        """Returns a value that two runs share while their cells and answers so far agree.

        It must be hashable if the rules change their state in place.
        """
        return state

    def warning(self, round: int, state: State, /) -> InputWarning | None:
        """Returns a promise of the statement that the state after a round breaks, if any."""
        return None

    def most_rounds(self) -> int | None:
        """Returns how many rounds the run may have, if the input says. It shows progress."""
        return None
