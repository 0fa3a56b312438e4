"""The input of Rolling the Die."""

from dataclasses import dataclass

from engine.board.cells import Cell, Direction, Shape
from engine.board.grid import Grid
from engine.reading.limits import MOST_ANSWER_LINES
from engine.reading.reader import Bounds, Reader, plain_text

SIDES = Bounds(1, 20, limit=50)
COMMANDS = Bounds(1, 1000, limit=MOST_ANSWER_LINES)
DIGITS = Bounds(0, 9)
WAYS = {1: Direction.RIGHT, 2: Direction.LEFT, 3: Direction.UP, 4: Direction.DOWN}
STEP_LIMIT = 50_000


@dataclass(frozen=True)
class Setup:
    map: Grid
    start: Cell
    commands: tuple[int, ...]

    @property
    def shape(self) -> Shape:
        return self.map.shape

    def text(self) -> str:
        counts = *self.shape, self.start[0] - 1, self.start[1] - 1, len(self.commands)
        return plain_text([counts, *self.map.rows, self.commands])

    def most_steps(self) -> int:
        return 2 * len(self.commands)


def read_setup(reader: Reader) -> Setup:
    counts = reader.line("counts", width=5)
    shape = Shape(counts.number(0, "N", SIDES), counts.number(1, "M", SIDES))
    row = counts.number(2, "x", Bounds(0, shape.rows - 1))
    column = counts.number(3, "y", Bounds(0, shape.columns - 1))
    count = counts.number(4, "K", COMMANDS)
    digits, lines = reader.grid(shape, "digit", DIGITS)
    start = row + 1, column + 1
    if digits[start]:
        lines[row].warn("start-not-empty", digit=digits[start])
    commands = reader.line("commands", width=count).numbers("command", Bounds(1, len(WAYS)))
    return Setup(digits, start, commands)
