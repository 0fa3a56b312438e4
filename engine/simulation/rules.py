"""The base class of a puzzle's rules, and mistakes as subclasses of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar, cast

from engine.reading.setup import SetupT

State = TypeVar("State")
RulesT = TypeVar("RulesT")

Round = Iterator[tuple[str, State]]
"""The result of playing a round: each phase that it plays, with the state after it."""


class PhasedRules(ABC, Generic[SetupT, State]):
    """The rules of a puzzle that is played in rounds, each of which has one or more phases.

    A subclass adds a method for each rule of the statement. It keeps nothing on `self` and never
    changes a state in place, because a timeline may play any round a second time.
    """

    @abstractmethod
    def start(self, setup: SetupT) -> State:
        """Returns the state at step 0."""

    @abstractmethod
    def is_over(self, setup: SetupT, state: State, /) -> bool:
        """Says whether the run ends here. It is asked before each round."""

    @abstractmethod
    def play_round(self, setup: SetupT, state: State, /) -> Round[State]:
        """Plays one round, and yields each of its phases with the state after it."""

    @abstractmethod
    def answer(self, state: State, /) -> str:
        """Returns what the judge expects for the last state, without a final line end.

        That may be several lines, or none.
        """


@dataclass(frozen=True)
class Mistake:
    """A known way to get one rule of a puzzle wrong."""

    id: str
    """Its name in links, which never changes."""
    rules: type
    """A subclass of the right rules that overrides one method."""
    example: str
    """The smallest input that we know on which it gives a wrong answer."""
    passes_samples: bool = False
    """Whether a program with this mistake still gets the statement's samples right."""

    @property
    def rule(self) -> str:
        """The name of the method that it overrides."""
        (name,) = (name for name in vars(self.rules) if not name.startswith("_"))
        return name


def can_combine(mistakes: Iterable[Mistake]) -> bool:
    """Says whether one program can have all of these mistakes: each overrides another method."""
    rules = [mistake.rule for mistake in mistakes]
    return len(set(rules)) == len(rules)


def with_mistakes(right: type[RulesT], mistakes: Iterable[Mistake]) -> RulesT:
    """Returns the rules with each mistake's method in place of the right one."""
    bases: tuple[type, ...] = (*(mistake.rules for mistake in mistakes), right)
    return cast(RulesT, _instance_of(bases))


@cache
def _instance_of(bases: tuple[type, ...]) -> object:
    # One instance for each combination, so that the rules' own caches outlast a run.
    return type("+".join(base.__name__ for base in bases), bases, {})()
