"""The input of Fishing King."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell, Direction, Shape
from engine.reading.reader import Bounds, Reader, plain_text

SIDES = Bounds(2, 100, limit=110)
SPEEDS = Bounds(0, 1000, limit=1_000_000)
SIZES = Bounds(1, 10_000, limit=60_000)
WAYS = {1: Direction.UP, 2: Direction.DOWN, 3: Direction.RIGHT, 4: Direction.LEFT}
STEP_LIMIT = 10_000

_HEADINGS = Bounds(1, len(WAYS))


class Entry(NamedTuple):
    """One shark's line in the input."""

    row: int
    column: int
    speed: int
    heading: int
    size: int


@dataclass(frozen=True)
class Setup:
    shape: Shape
    sharks: tuple[Entry, ...]

    def text(self) -> str:
        return plain_text([(*self.shape, len(self.sharks)), *self.sharks])

    def most_steps(self) -> int:
        return 4 * self.shape.columns


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=3)
    shape = Shape(counts.number(0, "R", SIDES), counts.number(1, "C", SIDES))
    count = counts.number(2, "M", Bounds(0, shape.rows * shape.columns))
    fields = "row", "column", "s", "d", "z"
    bounds = Bounds(1, shape.rows), Bounds(1, shape.columns), SPEEDS, _HEADINGS, SIZES
    sharks: dict[Cell, Entry] = {}
    sizes: set[int] = set()
    for line in reader.lines("shark", count, width=len(fields)):
        shark = Entry(*map(line.number, range(len(fields)), fields, bounds))
        if shark[:2] in sharks:
            raise line.error("shared-cell", row=shark.row, column=shark.column)
        if shark.size in sizes:
            raise line.error("same-size", size=shark.size)
        sharks[shark[:2]] = shark
        sizes.add(shark.size)
    return Setup(shape, tuple(sharks.values()))
