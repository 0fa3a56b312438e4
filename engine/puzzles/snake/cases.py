"""The test cases of Snake."""

from collections.abc import Sequence

from engine.board.cells import Cell
from engine.puzzle import Cases
from engine.puzzles.snake.extremes import extremes
from engine.puzzles.snake.generator import generate, unusual
from engine.puzzles.snake.setup import Setup, Side, Turn
from engine.puzzles.snake.shrinking import smaller

_SCREENING = (
    "4\n9\n1 3\n3 4\n1 2\n3 3\n2 4\n3 1\n1 4\n3 2\n2 3\n"
    "9\n3 D\n5 D\n6 D\n7 L\n9 D\n10 D\n13 D\n15 D\n18 D\n",
    "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n",
)


def _laps(size: int, turns: int, apples: Sequence[Cell]) -> str:
    """Returns an input in which the snake runs clockwise along the wall."""
    schedule = (Turn((size - 1) * lap, Side.RIGHT) for lap in range(1, turns + 1))
    return Setup(size, tuple(apples), tuple(schedule)).text()


_DECISIVE = ((1, 2), (2, 2), (2, 1))
_IDLE = tuple((50, column) for column in range(1, 98))
_EDGES = (
    # The shortest game; a left turn while facing right; a turn in the second of the crash.
    "2\n0\n1\n1 L\n",
    "2\n0\n1\n2 D\n",
    # The latest turn, never reached.
    "3\n0\n1\n10000 D\n",
    "100\n1\n100 100\n2\n99 D\n10000 L\n",
    # More left turns than right ones, twice round.
    "4\n0\n9\n1 D\n3 L\n4 L\n5 L\n6 L\n7 L\n8 L\n9 L\n10 L\n",
    # Apples in the straight after the last turn are all that make it a crash into the body.
    "4\n6\n1 2\n1 3\n1 4\n2 4\n3 3\n2 3\n3\n3 D\n5 D\n6 D\n",
    # A loop on to the tail in the far corner, fed by apples one cell off the route.
    "3\n3\n1 2\n2 2\n2 1\n5\n1 D\n2 L\n3 D\n4 D\n5 D\n",
    # A board full of snake.
    "3\n8\n1 2\n1 3\n2 3\n3 3\n3 2\n3 1\n2 1\n2 2\n4\n2 D\n4 D\n6 D\n7 D\n",
    # Two-digit rows and columns that read alike when they are run together.
    _laps(11, 5, [(1, column) for column in range(2, 12)] + [(row, 11) for row in range(2, 12)]),
    # The longest snake, going round until it would meet any cell that was not freed.
    _laps(
        27,
        12,
        [(1, at) for at in range(2, 28)]
        + [(at, 27) for at in range(2, 28)]
        + [(27, at) for at in range(1, 27)]
        + [(at, 1) for at in range(5, 27)],
    ),
    # All hundred apples, of which the first or the last decides the crash.
    *(
        Setup(100, apples, tuple(Turn(second, Side.RIGHT) for second in (1, 2, 3))).text()
        for apples in ((*_DECISIVE, *_IDLE), (*_IDLE, *_DECISIVE))
    ),
    # The longest game, without and with all the apples.
    _laps(100, 100, []),
    _laps(100, 100, [(1, column) for column in range(2, 101)] + [(2, 100)]),
)

CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work=lambda run: run.last)
