"""The input of Wizard Shark and Duplication."""

from dataclasses import dataclass

from engine.board.cells import EIGHT_NUMBERED, Cell, Direction, Shape
from engine.reading.reader import Bounds, Reader, plain_text

SIZE = 4
SHAPE = Shape.square(SIZE)

FISH_COUNTS = Bounds(1, 10, least=0, limit=100)
ROUNDS = Bounds(1, 100, least=0, limit=1000)
PROMISED_FISH = 1_000_000
STEP_LIMIT = 5000

HEADINGS = EIGHT_NUMBERED
HEADING_NUMBERS = {heading: number for number, heading in HEADINGS.items()}

Group = tuple[Cell, Direction]
"""A cell and a heading. Fish that share both behave alike, so they are only ever counted."""


@dataclass(frozen=True)
class Setup:
    rounds: int
    fish: tuple[Group, ...]
    shark: Cell

    @property
    def shape(self) -> Shape:
        return SHAPE

    def text(self) -> str:
        lines = [
            (len(self.fish), self.rounds),
            *((*cell, HEADING_NUMBERS[heading]) for cell, heading in self.fish),
            self.shark,
        ]
        return plain_text(lines)

    def most_steps(self) -> int:
        return 5 * self.rounds


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=2)
    fish_count, rounds = counts.number(0, "M", FISH_COUNTS), counts.number(1, "S", ROUNDS)
    fish = tuple(
        (line.cell(SIZE), HEADINGS[line.number(2, "heading", Bounds(1, 8))])
        for line in reader.lines("fish", fish_count, width=3)
    )
    return Setup(rounds, fish, reader.line("shark", width=2).cell(SIZE))
