"""Games of Snake that are worth watching."""

from itertools import accumulate

from engine.puzzles.snake.setup import Setup, Side, Turn
from webapp.languages import later
from webapp.presentation import Example


def _spiral(size: int) -> str:
    """An inward spiral that leaves a free lane between its laps, with apples along the way."""
    legs = [size - 1, *(length for length in range(size - 1, 0, -2) for _ in range(2))]
    turns = tuple(Turn(second, Side.RIGHT) for second in accumulate(legs))
    apples = tuple(
        (row, column)
        for row in range(1, size + 1)
        for column in range(1, size + 1)
        if (row + 3 * column) % 7 == 0 and min(row, column, size + 1 - row, size + 1 - column) % 2
    )
    return Setup(size, apples, turns).text()


EXAMPLES = (
    Example(
        later("A crash into the tail’s cell"),
        later("The tail was about to leave, but the head gets there first."),
        "6\n9\n1 2\n1 3\n1 4\n1 5\n2 5\n3 5\n4 5\n6 2\n5 6\n5\n4 D\n7 D\n9 D\n11 D\n16 L\n",
        step=13,
    ),
    Example(
        later("Move first, turn second"),
        later("“3 D” means three moves to the right, and only then the turn."),
        "5\n4\n1 2\n1 3\n4 4\n4 2\n3\n3 D\n6 D\n8 L\n",
        step=3,
    ),
    Example(
        later("The long spiral"),
        later("Hundreds of seconds on a large board. Try a high speed."),
        _spiral(25),
        step=250,
    ),
)
