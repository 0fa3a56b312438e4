"""Defines a reading, which turns a part of a program's state into a fact."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.board.cells import Shape
from engine.simulation.facts import Fact, Flat
from engine.watching.parts import Part
from engine.watching.runs import Run
from engine.watching.values import Value

MISFITS = (TypeError, IndexError, ValueError, AttributeError)
"""What a reading raises for a value that is not of its form."""

Decode = Callable[[Value, Shape], Flat]
Samples = Sequence[tuple[Run, Value]]
"""Some values of one part, each with the run in which it had that value."""


class Reading(NamedTuple):
    fact: Fact
    part: Part
    decode: Decode
    origin: int | None = None
    """The index of the first row and column, or of the first item, where that applies."""
    is_hinted: bool = False
    """Whether the source's text speaks for it too."""

    def of(self, value: Value, shape: Shape) -> Flat | None:
        try:
            return None if value is None else self.decode(value, shape)
        except MISFITS:
            return None


def agrees(fact: Fact, read: Flat | None, right: Flat) -> bool:
    """Says whether a value is right, whatever it still holds for the pieces that have gone."""
    if read and fact.kind.is_numbered:
        pairs = zip(read, right, strict=False)
        return len(read) >= len(right) and all(ours in (None, theirs) for theirs, ours in pairs)
    return read == right
