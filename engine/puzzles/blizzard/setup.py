"""The input of Wizard Shark and Blizzard."""

from engine.board.cells import FOUR_NUMBERED, Shape
from engine.puzzles.blizzard.spiral import cells_of, line_of, long_runs
from engine.reading.reader import Bounds, Reader
from engine.reading.spells import SpellSetup, read_spells

SIZES = Bounds(3, 49, limit=99)
CASTS = Bounds(1, 100, least=0, limit=300)
STEP_LIMIT = 1_500_000


class Setup(SpellSetup):
    WAYS = FOUR_NUMBERED

    def most_steps(self) -> int:
        """Returns an upper bound on the steps: a wave takes two, and at least four marbles."""
        return len(self.spells) * (3 + (self.size**2 - 1) // 2)


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=2)
    size, casts = counts.number(0, "N", SIZES), counts.number(1, "M", CASTS)
    if size % 2 == 0:
        raise counts.error("even-size", size=size)
    board, lines = reader.grid(Shape.square(size), "marble", Bounds(0, 3))
    cells, line = cells_of(size), line_of(board)
    if board[cells[0]]:
        raise lines[size // 2].error("centre")
    if 0 in line:
        lines[cells[line.index(0) + 1][0] - 1].warn("gap")
    if run := next(long_runs(line), None):
        lines[cells[run.start][0] - 1].warn("long-run", length=run.length)
    return Setup(board, read_spells(reader, casts, Setup.WAYS, Bounds(1, size // 2)))
