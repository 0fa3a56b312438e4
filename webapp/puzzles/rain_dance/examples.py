"""Runs of Wizard Shark and Rain Dance that are worth watching."""

from engine.grid import Direction
from engine.puzzles.rain_dance.setup import Setup
from engine.spells import Spell
from engine.values import Grid
from webapp.languages import later
from webapp.presentation import Example, drawn_rows


def _lake(size: int) -> str:
    """Deep in the middle, with dry land around it."""
    lines, middle = range(size), size // 2
    rows = ((max(70 - (r - middle) ** 2 - (c - middle) ** 2, 0) for c in lines) for r in lines)
    ways = (Direction.RIGHT, Direction.UP_RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP_LEFT)
    return Setup(Grid.of(rows), tuple(Spell(ways[at % 5], 2 + at % 4) for at in range(30))).text()


EXAMPLES = (
    Example(
        later("Off one edge, in at the other"),
        later("The board’s opposite edges are joined, as far as clouds are concerned."),
        "5 4\n" + drawn_rows(".1.73 2..18 .31.. 1..26 ..4.1 13 42 76 21"),
        step=1,
    ),
    Example(
        later("Copying stops at the edge"),
        later("A cell in a corner has only one diagonal neighbour."),
        "4 2\n" + drawn_rows("3..1 .2.. ...5 1.2. 32 61"),
        step=4,
    ),
    Example(
        later("A lake spreads"),
        later("Thirty rounds on a large board, drawn as a heat map."),
        _lake(30),
        step=45,
    ),
)
