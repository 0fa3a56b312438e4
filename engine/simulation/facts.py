"""The facts of a step, which are the things that a solution has to keep in its variables."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, compress, product
from math import prod
from typing import Any

from engine.board.cells import BY_STEP, EIGHT_NUMBERED, Shape
from engine.simulation.timeline import Timeline

Flat = tuple[Any, ...]
"""A fact's value as a tuple, which has an item for each cell if the fact is about cells."""


class Kind(StrEnum):
    """The type of a fact's value."""

    GRID = "grid"
    """A mapping from cells to numbers, in which 0 may be left out."""
    CELLS = "cells"
    TALLIES = "tallies"
    """A mapping from a cell and one of eight directions to a count."""
    LINE = "line"
    POSITION = "position"
    HEADING = "heading"
    COUNTER = "counter"
    NUMBERS = "numbers"
    """A mapping from the number of each piece that is left, counted from 1, to a number."""
    POSITIONS = "positions"
    """The same, to a cell."""

    @property
    def is_board(self) -> bool:
        return self in (Kind.GRID, Kind.CELLS, Kind.TALLIES)

    @property
    def is_single(self) -> bool:
        return self in (Kind.POSITION, Kind.HEADING, Kind.COUNTER)

    @property
    def is_numbered(self) -> bool:
        return self in (Kind.NUMBERS, Kind.POSITIONS)


@dataclass(frozen=True, eq=False)
class Fact:
    id: str
    kind: Kind
    of: Callable[[Any], Any]
    """Returns its value in a state."""
    put: Callable[[Any, Any], Any] | None = None
    """Returns a state with another value for it, so that a program's own value can be drawn."""
    lingers: bool = False
    """Whether a cell keeps its number until it gets another, as a time stamp does."""
    form_of: str | None = None
    """The id of the fact that says the same in another way. A program may keep either."""
    usual_names: str | None = None
    """A pattern for what people call it, for a counter whose values alone tell too little."""
    slots: Callable[[Shape], int] = prod
    """Returns how many items a line has room for."""

    def is_telling(self, value: Flat) -> bool:
        """Says whether a flat value is more than zeros."""
        return any(map(any, value)) if self.kind is Kind.TALLIES else any(value)

    def through(self, timeline: Timeline[Any, Any], steps: int) -> Iterator[Flat]:
        """Yields its flat value after each of a run's first steps."""
        kept: dict[object, int] = {}
        for index in range(steps):
            value = self.of(timeline.state(index))
            if self.lingers:
                value = kept = kept | value
            yield flat(self.kind, value, timeline.shape)


def flat(kind: Kind, value: Any, shape: Shape) -> Flat:  # noqa: ANN401 - the kind gives the type
    match kind:
        case Kind.GRID | Kind.CELLS:
            held = value if kind is Kind.GRID else dict.fromkeys(value, 1)
            return tuple([held.get(cell, 0) for cell in shape.cells()])
        case Kind.TALLIES:
            ways = EIGHT_NUMBERED.values()
            return tuple(tuple([value.get((at, way), 0) for way in ways]) for at in shape.cells())
        case Kind.NUMBERS | Kind.POSITIONS:
            return tuple(map(value.get, range(1, max(value, default=0) + 1)))
        case Kind.LINE:
            return without_trailing_zeros(tuple(value))
        case Kind.HEADING:
            return value.rows, value.columns
        case _:
            return (value,) if kind is Kind.COUNTER else tuple(value)


def without_trailing_zeros(line: Flat) -> Flat:
    end = len(line)
    while end and not line[end - 1]:
        end -= 1
    return line[:end]


def unflattened(kind: Kind, value: Flat, shape: Shape) -> object:
    """Undoes `flat`. Raises `KeyError` for a heading that is no direction."""
    match kind:
        case Kind.GRID:
            return dict(zip(shape.cells(), value, strict=True))
        case Kind.CELLS:
            return list(compress(shape.cells(), value))
        case Kind.TALLIES:
            groups = product(shape.cells(), EIGHT_NUMBERED.values())
            return {group: n for group, n in zip(groups, chain(*value), strict=True) if n > 0}
        case Kind.NUMBERS | Kind.POSITIONS:
            return {number: item for number, item in enumerate(value, 1) if item is not None}
        case Kind.HEADING:
            return BY_STEP[value]
        case _:
            return value[0] if kind is Kind.COUNTER else value
