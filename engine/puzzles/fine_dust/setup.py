"""The input of Goodbye, Fine Dust!"""

from dataclasses import dataclass

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.reading.reader import Bounds, Reader, plain_text

PURIFIER = -1
SIDES = Bounds(6, 50, least=2, limit=70)
SECONDS = Bounds(1, 1000, least=0, limit=2000)
AMOUNTS = Bounds(PURIFIER, 1000, limit=100_000)
STEP_LIMIT = 20_000


@dataclass(frozen=True)
class Setup:
    dust: Grid
    """The dust on each cell, and `PURIFIER` on the purifier's two."""
    seconds: int

    @property
    def shape(self) -> Shape:
        return self.dust.shape

    @property
    def upper(self) -> int:
        """The row of the purifier's upper cell."""
        return [row[0] for row in self.dust.rows].index(PURIFIER) + 1

    def text(self) -> str:
        return plain_text([(*self.shape, self.seconds), *self.dust.rows])

    def most_steps(self) -> int:
        return 2 * self.seconds


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=3)
    shape = Shape(counts.number(0, "R", SIDES), counts.number(1, "C", SIDES))
    seconds = counts.number(2, "T", SECONDS)
    dust, lines = reader.grid(shape, "dust", AMOUNTS)
    cells = dust.where(PURIFIER)
    if not cells:
        raise lines[-1].error("no-purifier")
    upper = cells[0][0]
    if misplaced := set(cells) ^ {(upper, 1), (upper + 1, 1)}:
        raise lines[min(min(misplaced)[0], shape.rows) - 1].error("misplaced-purifier")
    room = min(upper - 1, shape.rows - upper - 1)
    if room < 1:
        raise lines[upper - 1].error("purifier-at-edge")
    if room < 2:
        lines[upper - 1].warn("purifier-at-edge")
    return Setup(dust, seconds)
