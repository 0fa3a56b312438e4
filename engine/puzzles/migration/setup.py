"""The input of Population Movement."""

from dataclasses import dataclass

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.reading.reader import Bounds, Reader, plain_text

SIZES = Bounds(1, 50, limit=70)
GAPS = Bounds(1, 100, limit=1000)
POPULATIONS = Bounds(0, 100)
PROMISED_DAYS = 2000
LAST_DAY = 10_000
"""The last day that is played. Nothing in an input tells how long its run will be."""
STEP_LIMIT = 3_000_100


@dataclass(frozen=True)
class Setup:
    people: Grid
    least_gap: int
    greatest_gap: int

    @property
    def shape(self) -> Shape:
        return self.people.shape

    def text(self) -> str:
        counts = len(self.people.rows), self.least_gap, self.greatest_gap
        return plain_text([counts, *self.people.rows])

    def most_steps(self) -> int:
        return 3 * LAST_DAY + 1


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=3)
    size = counts.number(0, "N", SIZES)
    least, greatest = counts.number(1, "L", GAPS), counts.number(2, "R", GAPS)
    if least > greatest:
        counts.warn("empty-range", least=least, greatest=greatest)
    people, _ = reader.grid(Shape.square(size), "population", POPULATIONS)
    return Setup(people, least, greatest)
