"""The input of Wizard Shark and the Firestorm."""

from dataclasses import dataclass

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.reading.reader import Bounds, Reader, plain_text

EXPONENTS = Bounds(2, 6, least=1, limit=6)
CASTS = Bounds(1, 1000, limit=2000)
AMOUNTS = Bounds(0, 100, limit=10_000)
STEP_LIMIT = 20_000


@dataclass(frozen=True)
class Setup:
    ice: Grid
    levels: tuple[int, ...]

    @property
    def size(self) -> int:
        return len(self.ice.rows)

    @property
    def exponent(self) -> int:
        return self.size.bit_length() - 1

    @property
    def shape(self) -> Shape:
        return self.ice.shape

    def text(self) -> str:
        return plain_text([(self.exponent, len(self.levels)), *self.ice.rows, self.levels])

    def most_steps(self) -> int:
        return 2 * len(self.levels) + 1


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=2)
    exponent, casts = counts.number(0, "N", EXPONENTS), counts.number(1, "Q", CASTS)
    ice, _ = reader.grid(Shape.square(2**exponent), "ice", AMOUNTS)
    return Setup(ice, reader.line("levels", width=casts).numbers("L", Bounds(0, exponent)))
