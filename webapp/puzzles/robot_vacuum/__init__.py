"""The words and examples of Robot Vacuum."""

from engine.grid import Direction, Shape
from engine.puzzles.robot_vacuum.rules import Phase
from engine.puzzles.robot_vacuum.setup import DIRTY, WALL, Setup
from engine.values import Grid
from webapp.languages import later
from webapp.presentation import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.robot_vacuum.scene import contents, details, scene


def _hall(shape: Shape) -> str:
    """With a few pillars, which split the robot's spiral."""
    floor = {
        (row, column): DIRTY
        for row, column in shape.cells()
        if 1 < row < shape.rows and 1 < column < shape.columns and (row % 7 or column % 8)
    }
    return Setup(Grid.filled(shape, WALL).changed(floor), (11, 13), Direction.UP).text()


_EXAMPLES = (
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


_MISTAKES = {
    "clean-cell-blocks": MistakeWords(
        later("A clean cell stops the robot"),
        later(
            "Clean cells are taken for walls, so the robot halts the first time that it has to "
            "back up."
        ),
        later("Mark clean cells with 2, not 1, and halt only when the cell behind is 1."),
    ),
    "turns-right": MistakeWords(
        later("The robot turns right"),
        later(
            "It follows the numbering 0, 1, 2, 3, which runs clockwise. The turn is to the left."
        ),
        later("Turn with d = (d + 3) mod 4."),
    ),
    "north-is-down": MistakeWords(
        later("North and south are swapped"),
        later(
            "Heading 0 adds 1 to the row, as on a graph. Row 0 is at the top, so north subtracts 1."
        ),
        later("Use the row changes -1, 0, 1, 0 for the headings 0 to 3."),
    ),
    "straight-ahead-first": MistakeWords(
        later("No turn when the cell ahead is dirty"),
        later(
            "The robot drives straight on if it can. It has to turn first, so straight ahead is "
            "its last choice."
        ),
        later("Always turn before you check the cell ahead."),
    ),
    "backing-counts": MistakeWords(
        later("Backing up counts as cleaning"),
        later("Every move adds 1, so a cell that the robot backs into is counted again."),
        later("Add 1 only when the cell under the robot was dirty."),
    ),
    "never-halts-early": MistakeWords(
        later("The search goes on after the halt"),
        later(
            "A wall behind only ends one call, and earlier calls carry on like a flood fill. All "
            "connected floor gets counted."
        ),
        later("Return right after the recursive call, or use a plain loop."),
    ),
}


PRESENTATION = Presentation(
    title=later("Robot Vacuum"),
    summary=later(
        "A robot turns left, cleans and backs up until a wall stops it. How much does it clean?"
    ),
    lines={
        "sizes": later("the number of rows N and of columns M"),
        "robot": later("the robot’s row, column and heading"),
    },
    lists={},
    fields={
        "N": later("the number of rows N"),
        "M": later("the number of columns M"),
        "d": later("the heading"),
        "cell": later("a cell’s value"),
    },
    input_rules={
        "open-edge": later("The room’s edge is not all wall, so the outside is taken for a wall."),
        "start-in-wall": later("The robot starts in a wall. Its row and column count from 0."),
    },
    phases={
        Phase.CLEAN: later("Clean"),
        Phase.LOOK: later("Look"),
        Phase.TURN: later("Turn left"),
        Phase.ADVANCE: later("Forward"),
        Phase.REVERSE: later("Reverse"),
    },
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=later(
        "Common causes: a negative index after turning left from heading 0, N and M swapped, "
        "and recursion that is too deep in a large room."
    ),
    prints=PrintWords(
        meanings={
            "room": later("0 for a dirty cell, anything else for a wall or a clean one"),
            "cleaned": later("whether each cell has been cleaned"),
        },
        usage=later(
            "Call it with the round k, from 1, the phase “look” and the room, "
            "in each round just after the cleaning."
        ),
    ),
    marks={
        "halt": MarkLook(later("Halt"), "cross"),
        "reverse": MarkLook(later("Starts to back up"), "diamond"),
    },
    chart_title=later("Cells cleaned"),
    log_scale=False,
    grid_key=later("Copied the board: 0 is dirty, 1 a wall, 2 clean"),
)
