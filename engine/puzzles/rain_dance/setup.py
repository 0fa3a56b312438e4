"""The input of Wizard Shark and Rain Dance."""

from engine.board.cells import EIGHT_NUMBERED, Shape
from engine.reading.reader import Bounds, Reader
from engine.reading.spells import SpellSetup, read_spells

SIZES = Bounds(2, 50, limit=70)
ROUNDS = Bounds(1, 100, least=0, limit=200)
AMOUNTS = Bounds(0, 100, limit=1_000_000)
DISTANCES = Bounds(1, 50, least=0, limit=1_000_000)
STEP_LIMIT = 2500


class Setup(SpellSetup):
    WAYS = EIGHT_NUMBERED

    def most_steps(self) -> int:
        return 5 * len(self.spells)


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=2)
    size, rounds = counts.number(0, "N", SIZES), counts.number(1, "M", ROUNDS)
    water, _ = reader.grid(Shape.square(size), "water", AMOUNTS)
    return Setup(water, read_spells(reader, rounds, Setup.WAYS, DISTANCES))
