"""The input of Adult Shark."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import FOUR_NUMBERED, SIDES, Cell, Direction, Shape, neighbour
from engine.board.grid import Grid
from engine.reading.reader import Bounds, Line, Reader, plain_text

SIZES = Bounds(2, 20, limit=30)
LIFETIMES = Bounds(1, 1000, limit=1_000_000)
LAST_SECOND = 1000
STEP_LIMIT = 500_000

HEADINGS = tuple(FOUR_NUMBERED.values())
CODES = {heading: code for code, heading in FOUR_NUMBERED.items()}
_CODE = Bounds(1, 4)

Preferences = tuple[tuple[Direction, ...], ...]
"""One shark's preferences: for each of `HEADINGS`, the directions with the most preferred first."""


class Shark(NamedTuple):
    number: int
    cell: Cell
    heading: Direction


@dataclass(frozen=True)
class Setup:
    size: int
    lifetime: int
    sharks: tuple[Shark, ...]
    preferences: tuple[Preferences, ...]
    """Each shark's preferences. Like `sharks`, they are in order of number."""

    @property
    def shape(self) -> Shape:
        return Shape.square(self.size)

    def text(self) -> str:
        numbers = Grid.filled(self.shape).changed({each.cell: each.number for each in self.sharks})
        headings = [shark.heading for shark in self.sharks]
        orders = (order for lines in self.preferences for order in lines)
        coded = (map(CODES.__getitem__, ways) for ways in (headings, *orders))
        return plain_text([(self.size, len(self.sharks), self.lifetime), *numbers.rows, *coded])

    def most_steps(self) -> int:
        return 5 * LAST_SECOND

    def preference(self, shark: Shark) -> tuple[Direction, ...]:
        return self.preferences[shark.number - 1][HEADINGS.index(shark.heading)]

    def line_of_preference(self, shark: Shark) -> int:
        return self.size + 3 + 4 * (shark.number - 1) + HEADINGS.index(shark.heading)


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=3)
    size = counts.number(0, "N", SIZES)
    count, lifetime = counts.number(1, "M", Bounds(2, size**2)), counts.number(2, "k", LIFETIMES)
    cells = _read_cells(reader, Shape.square(size), count)
    headings = _directions(reader.line("headings", width=count), "heading")
    sharks = tuple(Shark(number, cells[number], way) for number, way in enumerate(headings, 1))
    orders = [_order(line) for line in reader.lines("preference", 4 * count, width=4)]
    preferences = tuple(tuple(orders[at : at + 4]) for at in range(0, len(orders), 4))
    return Setup(size, lifetime, sharks, preferences)


def _read_cells(reader: Reader, shape: Shape, count: int) -> dict[int, Cell]:
    grid, lines = reader.grid(shape, "shark", Bounds(0, count))
    cells: dict[int, Cell] = {}
    for cell, number in grid.occupied().items():
        if cells.setdefault(number, cell) != cell:
            raise lines[cell[0] - 1].error("shark-twice", number=number)
    if missing := set(range(1, count + 1)) - cells.keys():
        raise lines[-1].error("shark-missing", number=min(missing))
    for number, cell in cells.items():
        if all(grid[at] for at in (neighbour(cell, side) for side in SIDES) if shape.has(at)):
            raise lines[cell[0] - 1].error("hemmed-in", number=number)
    return cells


def _directions(line: Line, field: str) -> Iterator[Direction]:
    return (FOUR_NUMBERED[line.number(at, field, _CODE)] for at in range(len(line.row.values)))


def _order(line: Line) -> tuple[Direction, ...]:
    order = tuple(_directions(line, "direction"))
    if len(set(order)) < 4:
        raise line.error("not-an-order")
    return order
