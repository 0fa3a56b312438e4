"""The words and examples of Snake."""

from itertools import accumulate

from engine.puzzles.snake.setup import Setup, Side, Turn
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.snake.scene import contents, details, scene
from webapp.puzzles.snake.statement import STATEMENT
from webapp.wording.languages import N_


def _spiral(size: int) -> str:
    """Returns an input that spirals inward past apples, leaving a free lane between the laps."""
    legs = [size - 1, *(length for length in range(size - 1, 0, -2) for _ in range(2))]
    turns = tuple(Turn(second, Side.RIGHT) for second in accumulate(legs))
    apples = tuple(
        (row, column)
        for row in range(1, size + 1)
        for column in range(1, size + 1)
        if (row + 3 * column) % 7 == 0 and min(row, column, size + 1 - row, size + 1 - column) % 2
    )
    return Setup(size, apples, turns).text()


_EXAMPLES = (
    Example(
        N_("A crash into the tail’s cell"),
        N_("The tail was about to leave, but the head gets there first."),
        "6\n9\n1 2\n1 3\n1 4\n1 5\n2 5\n3 5\n4 5\n6 2\n5 6\n5\n4 D\n7 D\n9 D\n11 D\n16 L\n",
        step=13,
    ),
    Example(
        N_("Move first, turn second"),
        N_("“3 D” means three moves to the right, and only then the turn."),
        "5\n4\n1 2\n1 3\n4 4\n4 2\n3\n3 D\n6 D\n8 L\n",
        step=3,
    ),
    Example(
        N_("The long spiral"),
        N_("Hundreds of seconds on a large board. Try a high speed."),
        _spiral(25),
        step=250,
    ),
)


_MISTAKES = {
    "tail-first": MistakeWords(
        N_("The tail moves before the crash test"),
        N_(
            "The tail’s cell is freed first, so the head can enter it safely. In the rules, that "
            "is a crash."
        ),
        N_("Test the next cell against the whole body, and only then remove the tail."),
    ),
    "apple-stays": MistakeWords(
        N_("An eaten apple stays"),
        N_("The apple is never removed, so the snake grows each time it passes that cell."),
        N_("Delete the apple from your set or board when it is eaten."),
    ),
    "start-unmarked": MistakeWords(
        N_("The starting cell is not marked"),
        N_(
            "The first cell is not solid until the head enters it again, so a crash into it is "
            "missed."
        ),
        N_("Mark the starting cell as body before the first second."),
    ),
    "tail-by-neighbour": MistakeWords(
        N_("The new tail is any neighbour"),
        N_(
            "Without a queue, the first body cell beside the old tail becomes the tail. Where the"
            " body touches itself, that is the wrong one."
        ),
        N_("Keep the body in a queue, and take the tail from its old end."),
    ),
    "tail-follows-head": MistakeWords(
        N_("The tail moves the way the head faces"),
        N_(
            "The tail goes in the head’s heading instead of along the body, so it loses the body "
            "after a turn."
        ),
        N_("Keep the body in a queue, and take the tail from its old end."),
    ),
    "relative-times": MistakeWords(
        N_("X is taken as a gap"),
        N_("Each X is counted from the turn before it, so every turn but the first comes late."),
        N_("Compare X with the seconds since the game began."),
    ),
    "turn-early": MistakeWords(
        N_("Turns come a second early"),
        N_("The snake turns before the move of second X instead of after it."),
        N_("Move first, count the second, and then look for a turn."),
    ),
    "turn-late": MistakeWords(
        N_("Turns come a second late"),
        N_("The snake turns only after the move of second X + 1."),
        N_("Count the second before you look for a turn, so that move X + 1 has the new heading."),
    ),
    "apple-zero-based": MistakeWords(
        N_("Apples are off by one"),
        N_(
            "The input counts from 1 but the board from 0, so each apple lands one row down and "
            "one column right."
        ),
        N_("Subtract 1 from an apple’s row and column, or start the snake on (1, 1)."),
    ),
    "apple-transposed": MistakeWords(
        N_("An apple’s row and column are swapped"),
        N_("The first number is taken as the column, so the apples are mirrored in the diagonal."),
        N_("The first number is the row. Check which of x and y is the row in your board."),
    ),
    "count-survived": MistakeWords(
        N_("The crash’s second is not counted"),
        N_("The answer is the number of seconds survived, which is one too few."),
        N_("Add the second before you test for a crash."),
    ),
    "stop-at-last-turn": MistakeWords(
        N_("The game stops at the last turn"),
        N_("The program ends with the list of turns, but the snake should carry straight on."),
        N_("Loop until the crash, not until the turns run out."),
    ),
    "no-self-collision": MistakeWords(
        N_("The body is no obstacle"),
        N_("Only a wall ends the game, so the head passes through the body."),
        N_("Test the next cell against the body too, and mark each cell that the head enters."),
    ),
    "swap-ld": MistakeWords(
        N_("L and D are swapped"),
        N_("The snake turns right for L and left for D."),
        N_("Facing right, D leads down and L up. Check the order of your direction table."),
    ),
    "never-grows": MistakeWords(
        N_("The snake never grows"),
        N_("The tail moves on even after a meal, so the snake stays one cell long."),
        N_("Look for an apple before you overwrite the cell, and then leave the tail alone."),
    ),
}


_PRINTS = PrintWords(
    meanings={
        "body": N_("the snake"),
        "body-before-tail": N_("the snake before its tail moves"),
        "body-start-blank": N_("the snake, with the starting cell unmarked"),
        "body-before-tail-start-blank": N_(
            "the snake before its tail moves, with the starting cell unmarked"
        ),
        "apples": N_("the apples alone"),
        "times": N_("the second in which the head entered each cell"),
        "head": N_("the head alone"),
        "apple": N_("an apple is %(value)s"),
    },
    moments={"second": N_("every second")},
    usage=N_(
        "Call it once before the first move with second 0, and then at the end of every second."
    ),
    snippets={
        "Python": """\
def dump(second, board):
    print("@step", second)
    for row in board:
        print(*row)
""",
        "C++": """\
template <class Board> void dump(int second, Board &board, int n) {
    std::cout << "@step " << second << '\\n';
    int last = std::min<int>(n, std::size(board) - 1);
    for (int r = 0; r <= last; r++)
        for (int c = 0; c <= last; c++)
            std::cout << board[r][c] << " \\n"[c == last];
}
""",
        "Java": """\
static void dump(int second, int[][] board) {
    System.out.println("@step " + second);
    for (int[] row : board)
        System.out.println(java.util.Arrays.toString(row));
}
""",
    },
)


PRESENTATION = Presentation(
    title=N_("Snake"),
    summary=N_("A snake eats apples and turns on a schedule. In which second does it crash?"),
    lines={
        "size": N_("the board size N alone on its line"),
        "apple-count": N_("the number of apples K alone on its line"),
        "apple": N_("an apple’s row and column"),
        "turn-count": N_("the number of turns L alone on its line"),
        "turn": N_("a turn’s second X and letter C"),
    },
    lists={
        "apple": N_(
            "K is %(count)d, so the number of turns L should come next, "
            "but %(found)s looks like one more apple."
        ),
        "turn": N_(
            "L is %(count)d, so the input should end here, but %(found)s looks like one more turn."
        ),
    },
    fields={
        "N": N_("the board size N"),
        "K": N_("the number of apples K"),
        "L": N_("the number of turns L"),
        "X": N_("the second X"),
    },
    input_rules={
        "apple-on-start": N_("An apple cannot be on “1 1”, where the snake starts."),
        "apple-repeated": N_("The apple %(found)s is already on line %(first)d. It counts once."),
        "turn-repeated": N_(
            "There are two turns at second %(second)d. A second can have only one."
        ),
        "turn-out-of-order": N_(
            "Second %(second)d is listed after second %(before)d. Turns are taken in order of time."
        ),
        "unknown-side": N_(
            "A left turn is written L and a right turn is written D, but this is %(found)s."
        ),
    },
    phases={},
    round_name=N_("second %(number)d"),
    facts={
        "head": N_("the head"),
        "heading": N_("the heading"),
        "body": N_("the body"),
        "apples": N_("the apples"),
        "length": N_("the length"),
        "entered": N_("when the head entered each cell"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: reading past the last turn, an array with no room for X = 10,000, "
        "and a negative index after a left turn while facing right."
    ),
    prints=_PRINTS,
    marks={
        "crash": MarkLook(N_("Crash"), "cross"),
        "turn": MarkLook(N_("Turn"), "diamond"),
        "meal": MarkLook(N_("Meal"), "dot"),
    },
    chart_title=N_("Length"),
    log_scale=False,
    editor_remarks={
        "size": N_("The size runs from 2 to 100."),
        "apples-lost": N_("Apples outside the smaller board were removed. Undo brings them back."),
        "start-cell": N_("An apple cannot be on the cell where the snake starts."),
        "most-apples": N_("An input has at most 100 apples."),
        "most-turns": N_("An input has at most 100 turns."),
        "crashed": N_("The snake has crashed. Go back a second to steer it another way."),
        "first-move": N_("The first move is always to the right."),
        "reverse": N_("The snake can only turn a quarter at a time."),
    },
    grid_key=N_("Copied the board: 0 is empty, 1 an apple, 2 the snake"),
)
