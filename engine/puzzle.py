"""What a puzzle offers to the shared code."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from engine.reader import Reader
from engine.timeline import Timeline


class Setup(Protocol):
    """A validated, immutable input."""

    def text(self) -> str:
        """The input as the judge would send it, with its lines in their given order."""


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

    def read(self, text: str) -> SetupT:
        """The setup that the whole text describes. Raises `InputError`."""
        reader = Reader(text)
        setup = self.read_setup(reader)
        reader.finish()
        return setup

    def play(self, setup: SetupT) -> Timeline[Any, Any]:
        return self.timeline(setup, self.rules)


AnyPuzzle = Puzzle[Any, Any]
