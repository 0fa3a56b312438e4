"""The interface that every puzzle's input has once it has been read."""

from collections.abc import Hashable
from typing import Protocol, TypeVar

from engine.board.cells import Shape


class Setup(Hashable, Protocol):
    """A validated, immutable input."""

    @property
    def shape(self) -> Shape:
        """The number of rows and columns of the board."""

    def text(self) -> str:
        """Returns the input as the judge would send it, with its lines in their given order."""

    def most_steps(self) -> int:
        """Returns an upper bound on the number of steps, without playing the run."""


SetupT = TypeVar("SetupT", bound=Setup)
