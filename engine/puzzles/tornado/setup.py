"""The input of Wizard Shark and the Tornado."""

from dataclasses import dataclass

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.reading.reader import Bounds, Reader, plain_text

SIZES = Bounds(3, 499, limit=499)
AMOUNTS = Bounds(0, 1000, limit=2000)
STEP_LIMIT = 1_000_000


@dataclass(frozen=True)
class Setup:
    sand: Grid

    @property
    def size(self) -> int:
        return len(self.sand.rows)

    @property
    def shape(self) -> Shape:
        return self.sand.shape

    @property
    def centre(self) -> Cell:
        return self.size // 2 + 1, self.size // 2 + 1

    def text(self) -> str:
        return plain_text([[self.size], *self.sand.rows])

    def most_steps(self) -> int:
        return self.size**2 - 1


def read_setup(reader: Reader) -> Setup:
    first = reader.line("size", width=1)
    size = first.number(0, "N", SIZES)
    if size % 2 == 0:
        raise first.error("even-size", size=size)
    sand, lines = reader.grid(Shape.square(size), "sand", AMOUNTS)
    setup = Setup(sand)
    if amount := sand[setup.centre]:
        lines[size // 2].warn("sand-in-centre", amount=amount)
    return setup
