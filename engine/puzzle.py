"""What a puzzle offers to the shared code."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from engine.editing import Editor
from engine.faults import InputError, Oddity, TooManySteps
from engine.prints.rules import PrintRules
from engine.reader import Reader
from engine.timeline import Timeline


class Setup(Hashable, Protocol):
    """A validated, immutable input."""

    def text(self) -> str:
        """The input as the judge would send it, with its lines in their given order."""

    def most_steps(self) -> int:
        """A bound on the run's length, known without playing it."""


SetupT = TypeVar("SetupT", bound=Setup)
RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class Mistake:
    """The right rules with one piece replaced."""

    id: str
    piece: str
    replacement: object
    example: str
    """The smallest input that we know on which it gives a wrong answer."""
    passes_samples: bool = False


@dataclass(frozen=True)
class Cases(Generic[SetupT]):
    """Where a puzzle's tests come from."""

    screening: Sequence[str]
    """A few small inputs that together expose every known mistake."""
    edges: Sequence[str]
    generate: Callable[[Random, float], SetupT]
    """A legal input, at a scale from 0 to 1."""
    smaller: Callable[[SetupT], Iterable[SetupT]]
    """Ways to shrink an input, boldest first. They need not be legal."""
    work: Callable[[Any], int]
    """From a timeline: roughly how many moves a plain solution makes."""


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
    mistakes: Sequence[Mistake]
    cases: Cases[SetupT]
    prints: PrintRules
    editor: Editor[SetupT] | None = None
    origin: int = 1
    """The number of the first row and column, in the statement and the input."""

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

    def play(self, setup: SetupT, mistakes: Iterable[Mistake] = ()) -> Timeline[Any, Any]:
        rules: Any = self.rules
        pieces = {mistake.piece: mistake.replacement for mistake in mistakes}
        return self.timeline(setup, replace(rules, **pieces) if pieces else rules)


AnyPuzzle = Puzzle[Any, Any]
