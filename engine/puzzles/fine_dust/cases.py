"""The test cases of Goodbye, Fine Dust!"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from random import Random

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.board.shrinking import fewer, with_less
from engine.puzzle import Cases
from engine.puzzles.fine_dust.setup import AMOUNTS, PURIFIER, SECONDS, SIDES, Setup
from engine.simulation.timeline import Outcome

_MOST = AMOUNTS.high


def _room(shape: Shape, upper: int, seconds: int, dust_on: Callable[[Cell], int]) -> Setup:
    purifier = dict.fromkeys([(upper, 1), (upper + 1, 1)], PURIFIER)
    return Setup(Grid.from_cells(shape, dust_on).changed(purifier), seconds)


_SCREENING = (
    ("6 6 3\n5 4 4 6 5 4\n5 4 6 4 4 5\n-1 4 6 6 5 6\n-1 6 6 5 5 5\n5 6 5 4 4 4\n5 4 6 4 6 6\n"),
)
_EDGES = (
    # No dust; too little to spread; just enough; the most; a purifier as high and as low as may be.
    _room(Shape(6, 6), 3, 1, lambda _: 0).text(),
    _room(Shape(6, 6), 3, 9, lambda at: (at[0] + 2 * at[1]) % 5).text(),
    _room(Shape(6, 7), 3, 2, lambda _: 5).text(),
    _room(Shape(6, 6), 3, 3, lambda _: _MOST).text(),
    _room(Shape(9, 6), 3, 12, lambda at: at[0] * at[1]).text(),
    _room(Shape(9, 6), 6, 12, lambda at: at[0] * at[1]).text(),
)


def generate(random: Random, scale: float) -> Setup:
    """Generates a room with dust on some cells or on all, and time for it to go round."""
    least, most = SIDES.low + round(40 * scale**3), 7 + round((SIDES.high - 7) * scale**2)
    shape = Shape(random.randint(least, most), random.randint(least, most))
    seconds = random.randint(1 + round(60 * scale**3), 9 + round(90 * scale**2))
    thickest, clean = random.choice([30, 99, 99 + round(901 * scale)]), random.choice([0, 0.5, 0.8])
    return _room(
        shape,
        random.randint(3, shape.rows - 3),
        seconds,
        lambda _: random.randint(0, thickest) * (random.random() >= clean),
    )


def unusual(random: Random, scale: float) -> Setup:
    """Generates a long room, often with thin dust, and with the purifier as far out as may be."""
    long = random.randint(SIDES.low, 7 + round(43 * scale**1.5))
    shape = Shape(*random.sample([SIDES.low, long], 2))
    amounts = random.choice([range(5), range(4, 7), range(12), [0] * 9 + [_MOST], [999, _MOST]])
    upper, seconds = (
        random.choice([3, shape.rows - 3]),
        random.randint(1, 20 + round(99 * scale**2)),
    )
    return _room(shape, upper, seconds, lambda _: random.choice(amounts))


def extremes(random: Random) -> Iterator[Setup]:
    """Generates each extreme shape, with the most dust, and the smaller ones for the most time."""
    for shape in map(Shape._make, product((SIDES.low, SIDES.high), repeat=2)):
        longest = 60 if shape == Shape.square(SIDES.high) else SECONDS.high
        yield _room(shape, 3, 1, lambda _: _MOST)
        yield _room(shape, shape.rows - 3, longest, lambda _: random.randint(0, _MOST))


def smaller(setup: Setup) -> Iterator[Setup]:
    dust, (rows, columns) = setup.dust, setup.shape
    yield from (replace(setup, seconds=seconds) for seconds in fewer(setup.seconds))
    for row in (rows, 1, setup.upper + 2, setup.upper - 1):
        yield replace(setup, dust=dust.without(row, None))
    yield from (replace(setup, dust=dust.without(None, column)) for column in (columns, 2))
    yield from (replace(setup, dust=less) for less in with_less(dust))


def work(run: Outcome) -> int:
    return (run.rounds + 1) * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=400)
