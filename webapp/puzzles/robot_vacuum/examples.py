"""Runs of Robot Vacuum that are worth watching."""

from engine.grid import Direction, Shape
from engine.puzzles.robot_vacuum.setup import DIRTY, WALL, Setup
from engine.values import Grid
from webapp.languages import later
from webapp.presentation import Example, drawn_rows


def _hall(shape: Shape) -> str:
    """With a few pillars, which split the robot's spiral."""
    floor = {
        (row, column): DIRTY
        for row, column in shape.cells()
        if 1 < row < shape.rows and 1 < column < shape.columns and (row % 7 or column % 8)
    }
    return Setup(Grid.filled(shape, WALL).changed(floor), (11, 13), Direction.UP).text()


EXAMPLES = (
    Example(
        later("Left comes first"),
        later(
            "With several dirty neighbours, the robot takes the first one that its turning meets."
        ),
        "8 8\n3 3 0\n"
        + drawn_rows("11111111 1....1.1 1......1 1......1 1.11...1 1.....11 1...1..1 11111111"),
        step=54,
    ),
    Example(
        later("A halt with dirt left"),
        later("It backs up into a wall, and never gets to the rest of the room."),
        "5 7\n2 3 0\n" + drawn_rows("1111111 1...1.1 1.1...1 1...1.1 1111111"),
        step=83,
    ),
    Example(
        later("A hall with pillars"),
        later("A long run in a large room. Try a high speed."),
        _hall(Shape(22, 26)),
        step=900,
    ),
)
