"""Snake, in words."""

from webapp.languages import later
from webapp.presentation import MarkLook, Presentation
from webapp.puzzles.snake.contents import contents, details
from webapp.puzzles.snake.examples import EXAMPLES
from webapp.puzzles.snake.mistakes import MISTAKES
from webapp.puzzles.snake.prints import PRINTS
from webapp.puzzles.snake.scene import scene

PRESENTATION = Presentation(
    title=later("Snake"),
    summary=later("A snake eats apples and turns on a schedule. In which second does it crash?"),
    lines={
        "size": later("the board size N alone on its line"),
        "apple-count": later("the number of apples K alone on its line"),
        "apple": later("an apple’s row and column"),
        "turn-count": later("the number of turns L alone on its line"),
        "turn": later("a turn’s second X and letter C"),
    },
    lists={
        "apple": later(
            "K is %(count)d, so the number of turns L should come next, "
            "but %(found)s looks like one more apple."
        ),
        "turn": later(
            "L is %(count)d, so the input should end here, but %(found)s looks like one more turn."
        ),
    },
    fields={
        "N": later("the board size N"),
        "K": later("the number of apples K"),
        "L": later("the number of turns L"),
        "X": later("the second X"),
    },
    input_rules={
        "apple-on-start": later("An apple cannot be on “1 1”, where the snake starts."),
        "apple-repeated": later(
            "The apple %(found)s is already on line %(first)d. It counts once."
        ),
        "turn-repeated": later(
            "There are two turns at second %(second)d. A second can have only one."
        ),
        "turn-out-of-order": later(
            "Second %(second)d is listed after second %(before)d. Turns are taken in order of time."
        ),
        "unknown-side": later(
            "A left turn is written L and a right turn is written D, but this is %(found)s."
        ),
    },
    phases={},
    examples=EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=MISTAKES,
    crash_causes=later(
        "Common causes: reading past the last turn, an array with no room for X = 10,000, "
        "and a negative index after a left turn while facing right."
    ),
    prints=PRINTS,
    marks={
        "crash": MarkLook(later("Crash"), "cross"),
        "turn": MarkLook(later("Turn"), "diamond"),
        "meal": MarkLook(later("Meal"), "dot"),
    },
    chart_title=later("Length"),
    log_scale=False,
    editor_remarks={
        "size": later("The size runs from 2 to 100."),
        "apples-lost": later(
            "Apples outside the smaller board were removed. Undo brings them back."
        ),
        "start-cell": later("An apple cannot be on the cell where the snake starts."),
        "most-apples": later("An input has at most 100 apples."),
        "most-turns": later("An input has at most 100 turns."),
        "crashed": later("The snake has crashed. Go back a second to steer it another way."),
        "first-move": later("The first move is always to the right."),
        "reverse": later("The snake can only turn a quarter at a time."),
    },
    grid_key=later("Copied the board: 0 is empty, 1 an apple, 2 the snake"),
)
