"""The test cases of Baby Shark."""

from collections.abc import Iterator
from random import Random
from typing import Any

from engine.board.cells import Shape
from engine.board.grid import Grid, moved_up
from engine.board.shrinking import with_cells_set, with_one_less
from engine.puzzle import Cases
from engine.puzzles.baby_shark.setup import FISH_SIZES, SIZES, Setup
from engine.simulation.timeline import Timeline


def _full_of(fish: int, size: int) -> str:
    middle = size // 2, size // 2
    return Setup(Grid.filled(Shape.square(size), fish).changed({middle: 0}), middle).text()


_SCREENING = ("4\n0 0 1 3\n0 0 3 1\n0 0 1 0\n0 1 9 1\n",)
_EDGES = (
    # No fish; a small fish behind a wall of large ones; only fish of its own size.
    "2\n9 0\n0 0\n",
    "3\n9 3 1\n3 3 0\n0 0 1\n",
    _full_of(2, 3),
    # It grows past 9, the number that marked it.
    _full_of(1, 8),
    _full_of(1, SIZES.high),
)


def generate(random: Random, scale: float) -> Setup:
    """Generates an input. Small fish are commoner, or the shark would seldom grow."""
    shape = Shape.square(random.randint(3 + round(15 * scale**2), 5 + round(15 * scale)))
    weights = [random.choice([2, 8, 20]), 6, 4, 3, 2, 1, 1]
    rows = (random.choices([0, *FISH_SIZES], weights, k=shape.columns) for _ in range(shape.rows))
    shark = random.choice(shape.cells())
    return Setup(Grid.of(rows).changed({shark: 0}), shark)


def smaller(setup: Setup) -> Iterator[Setup]:
    fish, (row, column) = setup.fish, setup.shark
    for gone_row, gone_column in fish.shape.corners():
        if row != gone_row and column != gone_column:
            shark = moved_up(setup.shark, gone_row, gone_column)
            yield Setup(fish.without(gone_row, gone_column), shark)
    for grids in (with_cells_set(fish, fish.occupied(), 0), with_one_less(fish, fish.occupied())):
        yield from (Setup(grid, setup.shark) for grid in grids)


def work(timeline: Timeline[Any, Any]) -> int:
    return len(timeline.round_ends) * len(timeline.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, smaller, work)
