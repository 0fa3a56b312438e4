"""The interface between a puzzle and the code that all puzzles share."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from engine.board.editing import Editor
from engine.prints.rules import PrintRules
from engine.reading.problems import InputError, InputWarning, TooManySteps
from engine.reading.reader import Reader
from engine.reading.setup import SetupT
from engine.simulation.facts import Fact
from engine.simulation.rules import Mistake, with_mistakes
from engine.simulation.timeline import Outcome, Simulator, Timeline

RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class Cases(Generic[SetupT]):
    """A puzzle's test inputs, and its ways to generate, shrink and weigh them.

    Once released, `screening`, `edges` and `generate` never change: links count the tests that
    come from them. New kinds of input go into `unusual` or `extremes`.
    """

    screening: Sequence[str]
    """A few small inputs that together expose every known mistake."""
    edges: Sequence[str]
    """Fixed inputs that cover the edge cases."""
    generate: Callable[[Random, float], SetupT]
    """Generates a legal input at a scale from 0 (smallest) to 1 (largest)."""
    unusual: Callable[[Random, float], SetupT]
    """Does the same for the kinds of input that `generate` seldom makes."""
    extremes: Callable[[Random], Iterable[SetupT]]
    """Generates inputs at each limit of what the statement allows."""
    smaller: Callable[[SetupT], Iterable[SetupT]]
    """Yields smaller versions of an input, the biggest cuts first. They need not be legal."""
    work: Callable[[Outcome], int]
    """Estimates how many moves a plain solution makes."""
    count: int = 1000
    """How many cases a check generates. It is lower where they take long to play."""


@dataclass(frozen=True, eq=False)
class Puzzle(Generic[SetupT, RulesT]):
    """Everything that the shared code needs to read, play and diagnose one puzzle."""

    slug: str
    number: int
    names: Sequence[str]
    """The words of its titles, in each language, by which a paste can name it."""
    read_setup: Callable[[Reader], SetupT]
    rules: type[RulesT]
    """The right rules. Each of `mistakes` holds a subclass of them."""
    simulator: Simulator[SetupT, RulesT]
    step_limit: int
    """The most steps that all the tests of one paste may take together."""
    mistakes: Sequence[Mistake]
    cases: Cases[SetupT]
    facts: Sequence[Fact]
    """What a solution keeps in its variables, so that they can be watched."""
    prints: PrintRules
    editor: Editor[SetupT] | None = None
    ambiguous_pairs: Collection[frozenset[str]] = ()
    """Pairs of mistake ids that always answer as one unlisted bug does. They are never named."""
    origin: int = 1
    """The number of the first row and column, in the statement and the input."""
    answer_lines: int | None = 1
    """How many lines an answer has, each with one number. None if that depends on the input."""

    def read(self, text: str) -> SetupT:
        """Returns the setup in a text written as the judge sends it, or raises `InputError`."""
        reader = Reader.of_plain(text)
        setup = self.read_setup(reader)
        reader.finish()
        if setup.most_steps() > self.step_limit:
            raise InputError(1, TooManySteps(self.step_limit, setup.most_steps(), tests=1))
        return setup

    def warnings(self, setup: SetupT) -> list[InputWarning]:
        """Returns the warnings about an input. Their line numbers refer to `setup.text()`."""
        reader = Reader.of_plain(setup.text())
        self.read_setup(reader)
        return reader.warnings

    def play(
        self, setup: SetupT, mistakes: Iterable[Mistake] = (), rounds: int | None = None
    ) -> Timeline[Any, Any]:
        """Plays an input by the right rules, or with some mistakes in them.

        With `rounds`, it stops after that many, and the timeline's answer then means nothing.
        """
        return self.simulator.timeline(setup, with_mistakes(self.rules, mistakes), rounds)

    def outcome(self, setup: SetupT, mistakes: Iterable[Mistake] = ()) -> Outcome:
        """Plays an input to its end like `play`, but keeps no steps."""
        return self.simulator.outcome(setup, with_mistakes(self.rules, mistakes))


AnyPuzzle = Puzzle[Any, Any]
