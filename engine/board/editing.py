"""Changing an input on its board. Every result is one that the judge could send."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from engine.board.cells import Cell, Direction

SetupT = TypeVar("SetupT")


@dataclass(frozen=True)
class Draft(Generic[SetupT]):
    setup: SetupT
    step: int = 0
    """The step on show."""
    remark: str | None = None
    """Why the latest action was not taken just as it was asked for."""


class Action(NamedTuple):
    cell: Cell
    direction: Direction
    number: int


@dataclass(frozen=True)
class Editor(Generic[SetupT]):
    start: SetupT
    actions: Mapping[str, Callable[[Draft[SetupT], Action], Draft[SetupT]]]
    legalised: Callable[[SetupT], SetupT]
    """The nearest legal input."""
    random_like: Callable[[Random, SetupT], SetupT]
    """Another input of the same size."""


def clamp(value: int, low: int, high: int) -> int:
    return min(max(value, low), high)
