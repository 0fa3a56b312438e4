"""The words and examples of Goodbye, Fine Dust!"""

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.puzzles.fine_dust.rules import Phase
from engine.puzzles.fine_dust.setup import PURIFIER, Setup
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.fine_dust.scene import contents, scene
from webapp.puzzles.fine_dust.statement import STATEMENT
from webapp.wording.languages import N_


def _room(shape: Shape, upper: int, seconds: int, heaps: dict[tuple[int, int], int]) -> str:
    purifier = dict.fromkeys([(upper, 1), (upper + 1, 1)], PURIFIER)
    return Setup(Grid.filled(shape).changed(heaps | purifier), seconds).text()


_HEAPS = {(1, 2): 40, (2, 5): 90, (3, 3): 25, (4, 6): 18, (5, 2): 60, (6, 4): 33}
_CLOUDS = {
    (row, column): 1000
    for top, left in [(2, 8), (9, 20), (20, 4), (24, 22)]
    for row in range(top, top + 5)
    for column in range(left, left + 6)
}


_EXAMPLES = (
    Example(
        N_("Two loops of air"),
        N_("The upper loop runs counter-clockwise, and the lower one clockwise."),
        _room(Shape(6, 6), 3, 6, _HEAPS),
        step=4,
    ),
    Example(
        N_("Fewer neighbours, fewer shares"),
        N_("Dust spreads neither through a wall nor into the purifier."),
        _room(Shape(6, 6), 3, 2, {(2, 1): 30, (1, 6): 27, (5, 4): 54}),
        step=1,
    ),
    Example(
        N_("Four clouds in a hall"),
        N_("Two hundred seconds in a large room, drawn as a heat map."),
        _room(Shape(30, 30), 13, 200, _CLOUDS),
        step=30,
    ),
)

_MISTAKES = {
    "dust-comes-back": MistakeWords(
        N_("Dust comes out of the purifier again"),
        N_(
            "The loop is rotated as a whole, so what the purifier swallows comes back, and the "
            "total never falls."
        ),
        N_("Set the first cell of each loop to 0."),
    ),
    "spreads-in-place": MistakeWords(
        N_("Dust spreads cell by cell"),
        N_("A cell’s share includes dust that it received earlier in the same second."),
        N_("Collect the changes in a second array, and add them afterwards."),
    ),
    "always-four-shares": MistakeWords(
        N_("A cell always loses four shares"),
        N_("Beside a wall or the purifier, a cell hands out fewer shares, and keeps the rest."),
        N_("Take a share away only when it is handed out."),
    ),
    "spreads-into-purifier": MistakeWords(
        N_("Dust spreads into the purifier"),
        N_("The purifier’s cells count as neighbours, and the shares that they get vanish."),
        N_("Skip a neighbour that holds -1."),
    ),
    "lower-loop-reversed": MistakeWords(
        N_("The lower loop runs the wrong way"),
        N_("It runs counter-clockwise like the upper one. It must run clockwise."),
        N_("Let both loops leave the purifier to the right."),
    ),
    "counts-the-purifier": MistakeWords(
        N_("The purifier is added to the total"),
        N_("Its two cells hold -1, so every answer is 2 too small."),
        N_("Add up only the amounts above 0."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Goodbye, Fine Dust!"),
    summary=N_("Dust spreads while a purifier blows it round two loops. How much is left?"),
    lines={
        "counts": N_("the room’s size R and C, and the number of seconds T"),
    },
    lists={},
    fields={
        "R": N_("the number of rows R"),
        "C": N_("the number of columns C"),
        "T": N_("the number of seconds T"),
        "dust": N_("an amount of dust"),
    },
    input_rules={
        "no-purifier": N_("The room has no purifier. Two cells of the first column must hold -1."),
        "misplaced-purifier": N_(
            "Exactly two cells must hold -1, one above the other in the first column."
        ),
        "purifier-at-edge": N_("The purifier needs two rows above it and two below it."),
    },
    phases={
        Phase.SPREAD: N_("Spread"),
        Phase.BLOW: N_("Blow"),
    },
    round_name=N_("second %(number)d"),
    facts={
        "dust": N_("the dust"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: R and C exchanged, a corner of a loop that is one cell off, and copying "
        "the whole room deeply in every second."
    ),
    prints=PrintWords(
        meanings={
            "dust": N_("the dust on each cell"),
        },
        usage=N_(
            "Call it with the second k, from 1, the phase just played (“spread” or “blow”) and the "
            "dust on each cell."
        ),
    ),
    marks={
        "swallow": MarkLook(N_("Dust is swallowed"), "dot"),
    },
    chart_title=N_("Dust in all"),
    log_scale=False,
    grid_key=N_("Copied the board: the dust on each cell, and -1 for the purifier"),
)
