"""The types for editing an input on its board. Every result is one that the judge could send."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from engine.board.cells import Cell, Direction

SetupT = TypeVar("SetupT")


@dataclass(frozen=True)
class Draft(Generic[SetupT]):
    """An input that is being edited."""

    setup: SetupT
    step: int = 0
    """The step that the editor is showing."""
    remark: str | None = None
    """A code for why the latest action was refused or adjusted, if it was."""


class Action(NamedTuple):
    """The arguments of an editor action. Each action uses only those that it needs."""

    cell: Cell
    direction: Direction
    number: int


@dataclass(frozen=True)
class Editor(Generic[SetupT]):
    """A puzzle's board editor: the input that it starts with, and the actions that it offers."""

    start: SetupT
    actions: Mapping[str, Callable[[Draft[SetupT], Action], Draft[SetupT]]]
    legalised: Callable[[SetupT], SetupT]
    """Returns the nearest legal input."""
    random_like: Callable[[Random, SetupT], SetupT]
    """Returns a random input of the same size."""


def clamp(value: int, low: int, high: int) -> int:
    return min(max(value, low), high)
