"""The line of marbles, and where its slots lie on the board."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, count, cycle, islice
from typing import NamedTuple

from engine.board.cells import Cell, Direction, Shape, neighbour
from engine.board.grid import Grid
from engine.reading.spells import Spell

Line = bytes
"""The marbles' values from slot 1 on, with 0 for a gap."""

_LEGS = (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)
_RUN = re.compile(rb"(.)\1*", re.DOTALL)
_LONG_RUN = re.compile(rb"(.)\1{3,}", re.DOTALL)


class Run(NamedTuple):
    """Equal marbles in a row that cannot be extended at either end."""

    start: int
    """The slot of its innermost marble."""
    length: int
    value: int

    @property
    def slots(self) -> range:
        return range(self.start, self.start + self.length)


@cache
def cells_of(size: int) -> Sequence[Cell]:
    """Returns the board's cells, indexed by slot.

    Slot 0 is the centre. From there the spiral runs counter-clockwise, in legs of 1, 1, 2, 2...
    """
    legs = zip(cycle(_LEGS), count(2))
    moves = (way for way, twice_its_length in legs for _ in range(twice_its_length // 2))
    centre = (size + 1) // 2, (size + 1) // 2
    return list(islice(accumulate(moves, neighbour, initial=centre), size**2))


@cache
def slots_of(size: int) -> Mapping[Cell, int]:
    return {cell: slot for slot, cell in enumerate(cells_of(size))}


def beam(size: int, spell: Spell) -> list[Cell]:
    """Returns the cells that a strike hits, from the centre outwards."""
    return list(accumulate([spell.way] * spell.distance, neighbour, initial=cells_of(size)[0]))[1:]


def line_of(board: Grid) -> Line:
    return bytes(board[cell] for cell in cells_of(len(board.rows))[1:]).rstrip(b"\0")


def marbles_of(line: Line, size: int) -> dict[Cell, int]:
    return {cell: value for cell, value in zip(cells_of(size)[1:], line, strict=False) if value}


def board_of(line: Line, size: int) -> Grid:
    return Grid.filled(Shape.square(size)).changed(marbles_of(line, size))


def runs(line: Line) -> Iterator[Run]:
    """Yields the runs from the centre outwards, up to the first gap."""
    return _found(_RUN, line)


def long_runs(line: Line) -> Iterator[Run]:
    """Yields the runs of four or more marbles, up to the first gap."""
    return _found(_LONG_RUN, line)


def _found(pattern: re.Pattern[bytes], line: Line) -> Iterator[Run]:
    for match in pattern.finditer(line.partition(b"\0")[0]):
        yield Run(match.start() + 1, len(match[0]), match[0][0])


def emptied(line: Line, slots: Sequence[int]) -> Line:
    """Returns the line with a gap in each of these slots."""
    marbles = bytearray(line)
    for slot in slots:
        marbles[slot - 1] = 0
    return bytes(marbles)
