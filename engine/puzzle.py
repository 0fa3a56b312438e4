"""What a puzzle offers to the shared code."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from engine.faults import InputError, Oddity, TooManySteps
from engine.reader import Reader
from engine.timeline import Timeline


class Setup(Protocol):
    """A validated, immutable input."""

    def text(self) -> str:
        """The input as the judge would send it, with its lines in their given order."""

    def most_steps(self) -> int:
        """A bound on the run's length, known without playing it."""


SetupT = TypeVar("SetupT", bound=Setup)
RulesT = TypeVar("RulesT")


@dataclass(frozen=True, eq=False)
class Puzzle(Generic[SetupT, RulesT]):
    slug: str
    number: int
    read_setup: Callable[[Reader], SetupT]
    rules: RulesT
    """A frozen dataclass of named pieces; `dataclasses.replace` swaps one."""
    timeline: Callable[[SetupT, RulesT], Timeline[Any, Any]]
    step_limit: int
    """For all the tests of a paste together."""

    def read(self, text: str) -> SetupT:
        """The setup that a plain text describes. Raises `InputError`."""
        reader = Reader.of_plain(text)
        setup = self.read_setup(reader)
        reader.finish()
        if setup.most_steps() > self.step_limit:
            raise InputError(1, TooManySteps(self.step_limit, setup.most_steps(), tests=1))
        return setup

    def oddities(self, setup: SetupT) -> list[Oddity]:
        """With the lines of the canonical text."""
        reader = Reader.of_plain(setup.text())
        self.read_setup(reader)
        return reader.oddities

    def play(self, setup: SetupT) -> Timeline[Any, Any]:
        return self.timeline(setup, self.rules)


AnyPuzzle = Puzzle[Any, Any]
