"""The input of Wizard Shark and Fireballs."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.board.cells import Cell, Direction, Shape
from engine.reading.reader import Bounds, Reader, plain_text

SIZES = Bounds(4, 50, least=2, limit=60)
ROUNDS = Bounds(1, 1000, least=0, limit=1500)
MASSES = Bounds(1, 1000, limit=100_000)
SPEEDS = Bounds(1, 1000, least=0, limit=1_000_000)
WAYS = tuple(Direction)
"""The directions by their numbers: 0 is up, and they run clockwise."""
STEP_LIMIT = 20_000

_CODES = Bounds(0, len(WAYS) - 1)


class Fireball(NamedTuple):
    mass: int
    speed: int
    direction: int

    @property
    def way(self) -> Direction:
        return WAYS[self.direction]


@dataclass(frozen=True)
class Setup:
    size: int
    rounds: int
    fireballs: tuple[tuple[Cell, Fireball], ...]

    @property
    def shape(self) -> Shape:
        return Shape.square(self.size)

    def text(self) -> str:
        counts = self.size, len(self.fireballs), self.rounds
        return plain_text([counts, *((*cell, *ball) for cell, ball in self.fireballs)])

    def most_steps(self) -> int:
        return 2 * self.rounds


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=3)
    size = counts.number(0, "N", SIZES)
    count, rounds = counts.number(1, "M", Bounds(0, size**2)), counts.number(2, "K", ROUNDS)
    fireballs, taken = [], set[Cell]()
    for line in reader.lines("fireball", count, width=5):
        cell = line.cell(size)
        ball = Fireball(*map(line.number, (2, 3, 4), "msd", (MASSES, SPEEDS, _CODES)))
        if cell in taken:
            line.warn("shared-cell", row=cell[0], column=cell[1])
        taken.add(cell)
        fireballs.append((cell, ball))
    return Setup(size, rounds, tuple(fireballs))
