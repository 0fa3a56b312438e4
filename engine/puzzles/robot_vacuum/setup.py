"""The input of Robot Vacuum."""

from dataclasses import dataclass

from engine.board.cells import Cell, Direction, Shape
from engine.board.grid import Grid
from engine.reading.reader import Bounds, Reader, plain_text

DIRTY, WALL, CLEAN = 0, 1, 2
HEADINGS = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)

SIZES = Bounds(3, 50, least=1, limit=100)
STEP_LIMIT = 2_200_000


@dataclass(frozen=True)
class Setup:
    room: Grid
    cell: Cell
    heading: Direction

    @property
    def shape(self) -> Shape:
        return self.room.shape

    def text(self) -> str:
        robot = self.cell[0] - 1, self.cell[1] - 1, HEADINGS.index(self.heading)
        return plain_text([self.room.shape, robot, *self.room.rows])

    def most_steps(self) -> int:
        """Returns an upper bound on the steps.

        Each dirty cell may take a Clean, four rounds of turning, and backing across the whole room.
        """
        return self.room.count(DIRTY) * (13 + 2 * max(self.room.shape))


def read_setup(reader: Reader) -> Setup:
    sizes = reader.line("sizes", width=2)
    shape = Shape(sizes.number(0, "N", SIZES), sizes.number(1, "M", SIZES))
    robot = reader.line("robot", width=3)
    row = robot.number(0, "row", Bounds(0, shape.rows - 1)) + 1
    column = robot.number(1, "column", Bounds(0, shape.columns - 1)) + 1
    heading = HEADINGS[robot.number(2, "d", Bounds(0, 3))]
    room, lines = reader.grid(shape, "cell", Bounds(DIRTY, WALL))
    for at, (line, values) in enumerate(zip(lines, room.rows, strict=True), 1):
        if DIRTY in (values if at in (1, shape.rows) else (values[0], values[-1])):
            line.warn("open-edge")
    if room[row, column] == WALL:
        raise robot.error("start-in-wall")
    return Setup(room, (row, column), heading)
