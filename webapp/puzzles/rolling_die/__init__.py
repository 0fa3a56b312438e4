"""The words and examples of Rolling the Die."""

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.puzzles.rolling_die.rules import Phase
from engine.puzzles.rolling_die.setup import Setup
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.rolling_die.scene import contents, details, scene
from webapp.puzzles.rolling_die.statement import STATEMENT
from webapp.wording.languages import N_


def _tour() -> str:
    """Returns the input for laps that drift across a large map."""
    digits = Grid.from_cells(Shape(10, 12), lambda cell: (cell[0] * cell[1] - 1) % 10)
    return Setup(digits, (1, 1), (1, 1, 1, 4, 4, 2, 2, 3) * 10 + (2, 2, 3, 3, 3, 1) * 8).text()


_EXAMPLES = (
    Example(
        N_("Round the block"),
        N_("The die picks numbers up, and leaves them on other cells."),
        "3 4 0 0 14\n" + drawn_rows(".527 3.94 816.") + "1 1 1 4 4 2 2 3 1 3 3 2 2 4\n",
        step=12,
    ),
    Example(
        N_("x is the row"),
        N_("The start is in row 0 and column 2, and two commands lead off the map."),
        "2 3 0 2 8\n" + drawn_rows("41. 275") + "1 2 2 4 4 1 1 3\n",
        step=1,
    ),
    Example(
        N_("A long tour"),
        N_("More than a hundred commands on a larger map."),
        _tour(),
        step=80,
    ),
)

_MISTAKES = {
    "x-is-the-column": MistakeWords(
        N_("x is taken for the column"),
        N_("x is the row and y is the column. Every sample has x = y, so none shows it."),
        N_("Start on map[x][y]."),
    ),
    "ignored-still-copies": MistakeWords(
        N_("An ignored command still copies"),
        N_("The die stays on its cell, but a number is copied there once more."),
        N_("Go on to the next command as soon as the next cell is off the map."),
    ),
    "ignored-still-prints": MistakeWords(
        N_("An ignored command still prints"),
        N_("A command that leads off the map must print nothing."),
        N_("Print only after a move that was carried out."),
    ),
    "ignored-still-tips": MistakeWords(
        N_("An ignored command still turns the faces"),
        N_("The faces change before the edge is checked, although the die stays."),
        N_("Check the next cell first, and change the faces afterwards."),
    ),
    "cell-keeps-its-number": MistakeWords(
        N_("A cell keeps its number"),
        N_("When the bottom face takes a cell’s number, the cell must become 0."),
        N_("Set the cell to 0 after copying from it."),
    ),
    "bottom-is-cleared": MistakeWords(
        N_("The bottom face is cleared"),
        N_("When a cell that holds 0 gets the bottom face’s number, the face keeps it too."),
        N_("Copy the number, and do not swap it."),
    ),
    "north-south-exchanged": MistakeWords(
        N_("North and south are exchanged"),
        N_("The commands are east, west, north and south, so 3 is north."),
        N_("Let 3 lower the row, and 4 raise it."),
    ),
    "copies-before-tipping": MistakeWords(
        N_("The number is copied before the die tips"),
        N_("The copy uses the face that was at the bottom before the move."),
        N_("Change the faces first, and then copy."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Rolling the Die"),
    summary=N_(
        "A die tips across a map and trades numbers with it. What is on top after each move?"
    ),
    lines={
        "counts": N_("the map’s size N and M, the start x and y, and the number of commands K"),
        "commands": N_("one line with the commands (K is %(width)d)"),
    },
    lists={},
    fields={
        "N": N_("the number of rows N"),
        "M": N_("the number of columns M"),
        "x": N_("the starting row x"),
        "y": N_("the starting column y"),
        "K": N_("the number of commands K"),
        "digit": N_("a number on the map"),
        "command": N_("a command"),
    },
    input_rules={
        "start-not-empty": N_("The die starts on a cell that holds %(digit)d instead of 0."),
    },
    phases={
        Phase.IGNORE: N_("Ignore"),
        Phase.TIP: N_("Tip"),
        Phase.COPY: N_("Copy and print"),
    },
    round_name=N_("command %(number)d"),
    facts={
        "map": N_("the map"),
        "die": N_("the die’s cell"),
        "top": N_("the top face"),
        "bottom": N_("the bottom face"),
        "north": N_("the north face"),
        "south": N_("the south face"),
        "east": N_("the east face"),
        "west": N_("the west face"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: N and M exchanged in the edge check, x and y exchanged on a map that is "
        "not square, and a table of directions that counts from 0."
    ),
    prints=PrintWords(
        meanings={
            "map": N_("the number on each cell of the map"),
        },
        usage=N_(
            "Call it after each move, with the command’s number k, from 1, the phase “copy” and "
            "the map."
        ),
    ),
    marks={
        "ignored": MarkLook(N_("Ignored command"), "box"),
        "gives": MarkLook(N_("Die to map"), "diamond"),
        "takes": MarkLook(N_("Map to die"), "dot"),
    },
    chart_title=N_("Sum of the map"),
    log_scale=False,
    grid_key=N_("Copied the board: the number on each cell of the map"),
)
