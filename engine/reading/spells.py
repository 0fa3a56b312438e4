"""The kind of input that is a square board and then, for each round, a direction and a distance."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from engine.board.cells import Cell, Direction, Shape
from engine.board.grid import Grid
from engine.board.shrinking import without_a_part
from engine.reading.reader import Bounds, Reader, plain_text


class Spell(NamedTuple):
    """One round's command: a direction and a distance."""

    way: Direction
    distance: int

    def reach(self, cell: Cell) -> Cell:
        """Returns the cell that the spell leads to from a cell. It may be off the board."""
        return cell[0] + self.way.rows * self.distance, cell[1] + self.way.columns * self.distance


@dataclass(frozen=True)
class SpellSetup:
    """A square board with one spell for each round. A subclass numbers the directions in `WAYS`."""

    board: Grid
    spells: tuple[Spell, ...]

    WAYS: ClassVar[Mapping[int, Direction]]

    @property
    def size(self) -> int:
        return len(self.board.rows)

    @property
    def shape(self) -> Shape:
        return self.board.shape

    def text(self) -> str:
        codes = {way: code for code, way in self.WAYS.items()}
        spells = ((codes[way], distance) for way, distance in self.spells)
        return plain_text([(self.size, len(self.spells)), *self.board.rows, *spells])

    def lines_in_effect(self, round: int) -> range:
        """Returns the numbers of the input lines that a round uses. Round 0 uses the board's."""
        end = self.size + 2 + round
        return range(end - 1 if round else 2, end)

    def with_less_magic(self) -> Iterator[Self]:
        """Yields copies with fewer spells or with shorter ones, for shrinking."""
        yield from (replace(self, spells=kept) for kept in without_a_part(self.spells))
        for at, (way, distance) in enumerate(self.spells):
            for shorter in dict.fromkeys([distance % self.size, distance // 2, distance - 1]):
                spells = *self.spells[:at], Spell(way, shorter), *self.spells[at + 1 :]
                yield replace(self, spells=spells)


def read_spells(
    reader: Reader, count: int, ways: Mapping[int, Direction], distances: Bounds
) -> tuple[Spell, ...]:
    return tuple(
        Spell(ways[line.number(0, "d", Bounds(1, len(ways)))], line.number(1, "s", distances))
        for line in reader.lines("spell", count, width=2)
    )
