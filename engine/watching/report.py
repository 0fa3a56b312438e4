"""What was learnt by watching a program, as plain data that can travel as JSON."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from engine.board.cells import Cell, Shape
from engine.simulation.facts import Flat, Kind, without_trailing_zeros
from engine.watching.outcomes import Outcome

Differences = Sequence[tuple[int, Any]] | None
"""Each index at which a flat value is not the right one, with its item. None if unreadable."""


class Move(NamedTuple):
    """A line that ran, and what it did to the watched variables."""

    line: int
    changes: Sequence[tuple[int, Differences]]
    """The index of each choice that changed, and how it then differed from the wrong step."""


class Conclusion(NamedTuple):
    outcome: Outcome
    step: int | None
    """The first wrong step."""
    agreed: int
    """The last step before it at which the state was seen to be right, or -1."""
    differences: Differences
    writer: int | None
    """The line that last changed the first wrong item, if one did since `agreed`."""
    lines: Sequence[int]
    """The suspect lines, the most suspect first."""
    moves: Sequence[Move]
    """The way from `agreed` to the wrong step. The first move only gives the values before it."""


class Choice(NamedTuple):
    """A variable that may hold a fact."""

    fact: str
    names: Sequence[str]
    origin: int | None
    is_believed: bool
    samples: Sequence[tuple[int, Differences]]
    """The steps at which it was seen, each with how it differed from the right run."""
    parting: Conclusion | None


class Watch(NamedTuple):
    choices: Sequence[Choice]
    """Those that part from the right run come first, the earliest first."""
    ending: Conclusion | None
    """What holds if no chosen variable parts. It is None if no variable is believed."""

    @property
    def believed(self) -> list[int]:
        return [index for index, choice in enumerate(self.choices) if choice.is_believed]

    def first(self, chosen: Collection[int]) -> tuple[int | None, Conclusion | None]:
        """Returns the first of some choices to part, if any does, and the conclusion."""
        for index in sorted(chosen):
            if parting := self.choices[index].parting:
                return index, parting
        # The ending says that the believed variables are right, which a dropped one is not.
        is_known = chosen and not any(self.choices[index].parting for index in self.believed)
        return None, self.ending if is_known else None


def differences(kind: Kind, value: Flat | None, right: Flat) -> Differences:
    if value is None:
        return None
    pairs = enumerate(zip_longest(value, right, fillvalue=None if kind.is_numbered else 0))
    return [(at, theirs) for at, (theirs, ours) in pairs if ours is not None and theirs != ours]


def applied(kind: Kind, found: Differences, right: Flat) -> Flat:
    """Returns the value that differs from a right one in some ways."""
    items = dict(enumerate(right)) | dict(found or ())
    value = tuple(items.get(at, 0) for at in range(max(items, default=-1) + 1))
    return without_trailing_zeros(value) if kind is Kind.LINE else value


def differing_cells(kind: Kind, found: Differences, right: Flat, shape: Shape) -> list[Cell]:
    """Returns the cells of the board at which a value and the right one differ."""
    if kind.is_board:
        return [shape.cells()[at] for at, _ in found or ()]
    places = []
    if found and kind is Kind.POSITION:
        places = [right, applied(kind, found, right)]
    elif found and kind is Kind.POSITIONS:
        places = [cell for at, theirs in found for cell in (right[at], theirs) if cell]
    return [(row, column) for row, column in dict.fromkeys(places) if shape.has((row, column))]
