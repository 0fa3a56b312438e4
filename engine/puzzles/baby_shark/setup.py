"""The input of Baby Shark."""

from dataclasses import dataclass

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.reading.reader import Bounds, Reader, plain_text

SIZES = Bounds(2, 20, limit=35)
FISH_SIZES = range(1, 7)
SHARK = 9
STEP_LIMIT = 25_000


@dataclass(frozen=True)
class Setup:
    fish: Grid
    """The size of the fish on each cell. The shark's cell holds 0, not the input's 9."""
    shark: Cell

    @property
    def shape(self) -> Shape:
        return self.fish.shape

    def text(self) -> str:
        return plain_text([[len(self.fish.rows)], *self.fish.changed({self.shark: SHARK}).rows])

    def most_steps(self) -> int:
        return 5 * len(self.fish.occupied()) + 1


def read_setup(reader: Reader) -> Setup:
    size = reader.line("size", width=1).number(0, "N", SIZES)
    grid, lines = reader.grid(Shape.square(size), "cell", Bounds(0, SHARK))
    shark = None
    for cell, value in grid.occupied().items():
        line = lines[cell[0] - 1]
        if value == SHARK and shark:
            raise line.error("second-shark")
        if value == SHARK:
            shark = cell
        elif value not in FISH_SIZES:
            line.warn("large-fish", size=value)
    if not shark:
        raise lines[-1].error("no-shark")
    return Setup(grid.changed({shark: 0}), shark)
