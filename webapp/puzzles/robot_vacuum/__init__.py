"""The words and examples of Robot Vacuum."""

from engine.board.cells import Direction, Shape
from engine.board.grid import Grid
from engine.puzzles.robot_vacuum.rules import Phase
from engine.puzzles.robot_vacuum.setup import DIRTY, WALL, Setup
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.robot_vacuum.scene import contents, details, scene
from webapp.puzzles.robot_vacuum.statement import STATEMENT
from webapp.wording.languages import N_


def _hall(shape: Shape) -> str:
    """Returns the input for a hall with a few pillars, which split the robot's spiral."""
    floor = {
        (row, column): DIRTY
        for row, column in shape.cells()
        if 1 < row < shape.rows and 1 < column < shape.columns and (row % 7 or column % 8)
    }
    return Setup(Grid.filled(shape, WALL).changed(floor), (11, 13), Direction.UP).text()


_EXAMPLES = (
    Example(
        N_("Left comes first"),
        N_("With several dirty neighbours, the robot takes the first one that its turning meets."),
        "8 8\n3 3 0\n"
        + drawn_rows("11111111 1....1.1 1......1 1......1 1.11...1 1.....11 1...1..1 11111111"),
        step=96,
    ),
    Example(
        N_("A halt with dirt left"),
        N_("It backs up into a wall, and never gets to the rest of the room."),
        "5 7\n2 3 0\n" + drawn_rows("1111111 1...1.1 1.1...1 1...1.1 1111111"),
        step=83,
    ),
    Example(
        N_("A hall with pillars"),
        N_("A long run in a large room. Try a high speed."),
        _hall(Shape(22, 26)),
        step=900,
    ),
)


_MISTAKES = {
    "clean-cell-blocks": MistakeWords(
        N_("A clean cell stops the robot"),
        N_(
            "Clean cells are taken for walls, so the robot halts the first time that it has to "
            "back up."
        ),
        N_("Mark clean cells with 2, not 1, and halt only when the cell behind is 1."),
    ),
    "turns-right": MistakeWords(
        N_("The robot turns right"),
        N_("It follows the numbering 0, 1, 2, 3, which runs clockwise. The turn is to the left."),
        N_("Turn with d = (d + 3) mod 4."),
    ),
    "north-is-down": MistakeWords(
        N_("North and south are swapped"),
        N_(
            "Heading 0 adds 1 to the row, as on a graph. Row 0 is at the top, so north subtracts 1."
        ),
        N_("Use the row changes -1, 0, 1, 0 for the headings 0 to 3."),
    ),
    "straight-ahead-first": MistakeWords(
        N_("No turn when the cell ahead is dirty"),
        N_(
            "The robot drives straight on if it can. It has to turn first, so straight ahead is "
            "its last choice."
        ),
        N_("Always turn before you check the cell ahead."),
    ),
    "backing-counts": MistakeWords(
        N_("Backing up counts as cleaning"),
        N_("Every move adds 1, so a cell that the robot backs into is counted again."),
        N_("Add 1 only when the cell under the robot was dirty."),
    ),
    "never-halts-early": MistakeWords(
        N_("The search goes on after the halt"),
        N_(
            "A wall behind only ends one call, and earlier calls carry on like a flood fill. All "
            "connected floor gets counted."
        ),
        N_("Return right after the recursive call, or use a plain loop."),
    ),
    "east-west-exchanged": MistakeWords(
        N_("East and west are exchanged in the input"),
        N_(
            "The directions are listed counter-clockwise, but the input counts them clockwise. A "
            "robot that should start facing east faces west."
        ),
        N_("Read 0, 1, 2 and 3 as north, east, south and west."),
    ),
}


PRESENTATION = Presentation(
    title=N_("Robot Vacuum"),
    summary=N_(
        "A robot turns left, cleans and backs up until a wall stops it. How much does it clean?"
    ),
    lines={
        "sizes": N_("the number of rows N and of columns M"),
        "robot": N_("the robot’s row, column and heading"),
    },
    lists={},
    fields={
        "N": N_("the number of rows N"),
        "M": N_("the number of columns M"),
        "d": N_("the heading"),
        "cell": N_("a cell’s value"),
    },
    input_rules={
        "open-edge": N_("The room’s edge is not all wall, so the outside is taken for a wall."),
        "start-in-wall": N_("The robot starts in a wall. Its row and column count from 0."),
    },
    phases={
        Phase.CLEAN: N_("Clean"),
        Phase.LOOK: N_("Look"),
        Phase.TURN: N_("Turn left"),
        Phase.ADVANCE: N_("Forward"),
        Phase.REVERSE: N_("Reverse"),
    },
    round_name=N_("round %(number)d"),
    facts={
        "robot": N_("the robot"),
        "heading": N_("the heading"),
        "clean": N_("the clean cells"),
        "dirty": N_("the dirty cells"),
        "count": N_("the number of clean cells"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: a negative index after turning left from heading 0, N and M swapped, "
        "and recursion that is too deep in a large room."
    ),
    prints=PrintWords(
        meanings={
            "room": N_("0 for a dirty cell, anything else for a wall or a clean one"),
            "cleaned": N_("whether each cell has been cleaned"),
        },
        usage=N_(
            "Call it with the round k, from 1, the phase “look” and the room, "
            "in each round just after the cleaning."
        ),
    ),
    marks={
        "halt": MarkLook(N_("Halt"), "cross"),
        "reverse": MarkLook(N_("Starts to back up"), "diamond"),
    },
    chart_title=N_("Cells cleaned"),
    log_scale=False,
    grid_key=N_("Copied the board: 0 is dirty, 1 a wall, 2 clean"),
)
