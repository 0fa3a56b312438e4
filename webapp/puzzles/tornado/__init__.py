"""The words and examples of Wizard Shark and the Tornado."""

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.puzzles.tornado.rules import MOVE
from engine.puzzles.tornado.setup import Setup
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.presentation.snippets import STEP_SNIPPETS
from webapp.puzzles.tornado.scene import contents, scene
from webapp.puzzles.tornado.statement import STATEMENT
from webapp.wording.languages import N_


def _dunes(size: int) -> str:
    """Returns the input for ridges of sand that run across the board."""

    def height(cell: Cell) -> int:
        is_centre = cell == (size // 2 + 1,) * 2
        return 0 if is_centre else 10 * abs((3 * cell[0] + 5 * cell[1]) % 61 - 30)

    return Setup(Grid.from_cells(Shape.square(size), height)).text()


_EXAMPLES = (
    Example(
        N_("The pattern turns"),
        N_("The shares always lie the same way round the tornado’s direction."),
        "5\n10 0 35 0 8\n0 120 64 250 0\n42 300 0 90 17\n0 75 180 55 0\n6 0 28 0 12\n",
        step=4,
    ),
    Example(
        N_("What the shares leave"),
        N_("Of 99, the nine shares take 36, and all the other 63 go ahead."),
        "3\n0 20 0\n99 0 0\n0 150 7\n",
        step=1,
    ),
    Example(
        N_("Across the dunes"),
        N_("Nearly a thousand moves on a large board, drawn as a heat map."),
        _dunes(31),
        step=400,
    ),
)

_MISTAKES = {
    "remainder-is-55-percent": MistakeWords(
        N_("The remainder is taken as 55 per cent"),
        N_("Each share is rounded down, so more than 55 per cent is usually left over."),
        N_("Subtract the nine shares from the sand that was lifted."),
    ),
    "rounds-to-nearest": MistakeWords(
        N_("Shares are rounded to the nearest"),
        N_("Every share is rounded down."),
        N_("Multiply by the percentage, and then divide by 100 in whole numbers."),
    ),
    "shares-of-what-is-left": MistakeWords(
        N_("Shares are taken from what is left"),
        N_("The cell is lowered after each share, so the later ones are too small."),
        N_("Keep the full amount in a variable, and take every share from that."),
    ),
    "remainder-outside-is-lost": MistakeWords(
        N_("A remainder that leaves is not counted"),
        N_(
            "The nine shares are added to the answer when they leave the board, but the remainder "
            "is not."
        ),
        N_("Give the remainder the same edge check as the shares."),
    ),
    "last-cell-not-scattered": MistakeWords(
        N_("The last cell is not scattered"),
        N_("The loop ends on reaching (1, 1), before the sand there is lifted."),
        N_("Scatter first, and test for the end afterwards."),
    ),
    "vertical-pattern-reversed": MistakeWords(
        N_("The pattern is turned the wrong way"),
        N_("Moving down uses the pattern for moving up, and the reverse."),
        N_("Turn the pattern counter-clockwise, as the tornado does."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Wizard Shark and the Tornado"),
    summary=N_("A tornado spirals outward and scatters the sand. How much leaves the board?"),
    lines={
        "size": N_("the board size N"),
    },
    lists={},
    fields={
        "N": N_("the board size N"),
        "sand": N_("an amount of sand"),
    },
    input_rules={
        "even-size": N_("N is %(size)d, but it must be odd, so that the board has a centre."),
        "sand-in-centre": N_("The centre holds %(amount)d instead of 0."),
    },
    phases={},
    round_name=N_("move %(number)d"),
    facts={
        "sand": N_("the sand"),
        "tornado": N_("the tornado’s cell"),
        "outside": N_("the sand that left the board"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: a last leg that runs past (1, 1), a share that is written outside the "
        "array, and a recursion that goes 249,000 calls deep."
    ),
    prints=PrintWords(
        meanings={
            "sand": N_("the sand on each cell"),
        },
        moments={MOVE: N_("after every move")},
        usage=N_(
            "Call it after each move, with the move’s number k, from 1, and the sand on each cell."
        ),
        snippets=STEP_SNIPPETS,
    ),
    marks={
        "outside": MarkLook(N_("Sand leaves the board"), "dot"),
        "turn": MarkLook(N_("The tornado turns"), "diamond"),
    },
    chart_title=N_("Sand outside"),
    log_scale=False,
    grid_key=N_("Copied the board: the sand on each cell"),
)
