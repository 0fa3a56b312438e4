"""What a puzzle offers to the shared code."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from engine.board.editing import Editor
from engine.prints.rules import PrintRules
from engine.reading.problems import InputError, InputWarning, TooManySteps
from engine.reading.reader import Reader
from engine.reading.setup import SetupT
from engine.simulation.rules import Mistake, with_mistakes
from engine.simulation.timeline import Timeline

RulesT = TypeVar("RulesT")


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
    rules: type[RulesT]
    """The right rules. Each of `mistakes` has a subclass of them."""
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

    def warnings(self, setup: SetupT) -> list[InputWarning]:
        """With the lines of the canonical text."""
        reader = Reader.of_plain(setup.text())
        self.read_setup(reader)
        return reader.warnings

    def play(self, setup: SetupT, mistakes: Iterable[Mistake] = ()) -> Timeline[Any, Any]:
        """Plays an input to its end, by the right rules or with some mistakes in them."""
        return self.timeline(setup, with_mistakes(self.rules, mistakes))


AnyPuzzle = Puzzle[Any, Any]
