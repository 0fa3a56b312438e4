"""The words and examples of Wizard Shark and the Firestorm."""

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.puzzles.firestorm.rules import Phase
from engine.puzzles.firestorm.setup import Setup
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.firestorm.scene import contents, scene
from webapp.puzzles.firestorm.statement import STATEMENT
from webapp.wording.languages import N_


def _floe() -> str:
    """Returns the input for a round floe that is thickest in its middle."""

    def thickness(cell: Cell) -> int:
        return max(30 - ((cell[0] - 15) ** 2 + (cell[1] - 18) ** 2) // 7, 0)

    return Setup(Grid.from_cells(Shape.square(32), thickness), (3, 0, 5, 1, 4, 2) * 5).text()


_EXAMPLES = (
    Example(
        N_("Blocks of every size"),
        N_("Each block turns in its own place, and the holes move with it."),
        "3 4\n"
        + drawn_rows("1234.876 2345.765 34.61654 4567.543 ....2... 9876.123 87.51234 7654.345")
        + "2 1 0 3\n",
        step=1,
    ),
    Example(
        N_("Melting happens at once"),
        N_("A cell that drops to 0 still counts as icy until the next cast."),
        "2 3\n" + drawn_rows("132. 2541 .632 41.3") + "1 2 0\n",
        step=2,
    ),
    Example(
        N_("A floe breaks up"),
        N_("Thirty casts on a large board, drawn as a heat map."),
        _floe(),
        step=61,
    ),
)

_MISTAKES = {
    "melts-in-place": MistakeWords(
        N_("Ice melts cell by cell"),
        N_("A cell that has just reached 0 already counts as empty for the cells after it."),
        N_("List the cells that melt first, and lower them afterwards."),
    ),
    "melts-below-zero": MistakeWords(
        N_("Ice melts below 0"),
        N_("Empty cells lose 1 too, and the negative amounts enter the total."),
        N_("Skip the cells that hold 0."),
    ),
    "turns-counter-clockwise": MistakeWords(
        N_("Blocks turn counter-clockwise"),
        N_("A block’s top row must become its right column."),
        N_("In a block of side B, move (i, j) to (j, B − 1 − i)."),
    ),
    "quarters-do-not-turn": MistakeWords(
        N_("Only a block’s quarters move round"),
        N_("The four quarters change places, but each keeps its own orientation."),
        N_("Turn every cell of the block, as you would a picture."),
    ),
    "level-zero-skipped": MistakeWords(
        N_("A cast of level 0 is skipped"),
        N_("It turns nothing, but ice still melts after it."),
        N_("Skip only the rotation."),
    ),
    "lone-cell-is-no-cluster": MistakeWords(
        N_("A lone cell is not a cluster"),
        N_("If only lone icy cells are left, the largest cluster has 1 cell, and not 0."),
        N_("Count the cell from which the search starts."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Wizard Shark and the Firestorm"),
    summary=N_(
        "Blocks of ice turn, and exposed ice melts. What is left, and how large is its largest "
        "cluster?"
    ),
    lines={
        "counts": N_("the exponent N and the number of casts Q"),
        "levels": N_("one line with a level for each cast (Q is %(width)d)"),
    },
    lists={},
    fields={
        "N": N_("the exponent N"),
        "Q": N_("the number of casts Q"),
        "ice": N_("an amount of ice"),
        "L": N_("a level L"),
    },
    input_rules={},
    phases={
        Phase.ROTATE: N_("Rotate"),
        Phase.MELT: N_("Melt"),
        Phase.MEASURE: N_("Measure"),
    },
    round_name=N_("cast %(number)d"),
    facts={
        "ice": N_("the ice"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: a recursive search that goes 4,096 calls deep, the maximum of an empty "
        "list when no ice is left, and N taken for the side."
    ),
    prints=PrintWords(
        meanings={
            "ice": N_("the ice on each cell"),
        },
        usage=N_(
            "Call it with the cast k, from 1, the phase just played (“rotate” or “melt”) and the "
            "ice on each cell."
        ),
    ),
    marks={
        "whole": MarkLook(N_("The whole board turns"), "diamond"),
        "still": MarkLook(N_("Level 0"), "box"),
    },
    chart_title=N_("Ice in all"),
    log_scale=False,
    grid_key=N_("Copied the board: the ice on each cell"),
)
