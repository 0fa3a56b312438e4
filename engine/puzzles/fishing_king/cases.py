"""The test cases of Fishing King."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from engine.board.cells import Shape
from engine.board.grid import moved_up
from engine.board.shrinking import fewer, without_a_part
from engine.puzzle import Cases
from engine.puzzles.fishing_king.setup import SIDES, SIZES, SPEEDS, WAYS, Entry, Setup
from engine.simulation.timeline import Outcome

_FASTEST = SPEEDS.high
_SCREENING = (
    (
        "2 5 10\n1 3 8 4 3\n2 2 3 4 32\n1 5 5 3 1\n1 1 3 4 62\n2 3 3 4 86\n1 4 3 4 23\n"
        "2 5 15 4 76\n2 4 4 2 75\n1 2 1 4 19\n2 1 3 1 57\n"
    ),
)
_EDGES = (
    # No shark; none moves; they start on an edge, facing out; two swap cells; three meet.
    "2 2 0\n",
    "2 2 4\n1 1 0 1 1\n1 2 0 2 2\n2 1 0 3 4\n2 2 0 4 8\n",
    "3 4 4\n1 3 1 1 1\n3 2 1 2 2\n2 4 2 3 4\n3 4 3 3 8\n",
    "2 4 2\n1 2 1 3 5\n1 3 1 4 7\n",
    "3 4 3\n1 2 1 2 3\n3 2 1 1 9\n2 3 1 4 5\n",
    # Whole laps, and the greatest speed and size.
    "4 4 3\n2 3 6 1 2\n3 4 12 4 30\n4 2 1000 3 10000\n",
)


def generate(random: Random, scale: float) -> Setup:
    """Generates a pool that is crowded enough for sharks to meet."""
    least, most = 2 + round(80 * scale**4), 6 + round((SIDES.high - 6) * scale**3)
    shape = Shape(random.randint(least, most), random.randint(least + 1, most))
    count = min(random.randint(3, 12 + round(1500 * scale**4)), shape.rows * shape.columns)
    fastest = random.choice([4, 3 * most, 20 + round((_FASTEST - 20) * scale)])
    return _random(random, shape, count, range(fastest + 1))


def unusual(random: Random, scale: float) -> Setup:
    """Generates a narrow or a full pool, with speeds at which sharks end on an edge or a lap."""
    sides = [2, 3, *(random.randint(2, 6 + round(40 * scale**2)) for _ in range(2))]
    shape = Shape(*random.choices(sides, k=2))
    cells = shape.rows * shape.columns
    count = min(random.choice([cells, random.randint(1, cells)]), 16 + round(400 * scale**2))
    laps = [laps * (side - 1) + more for side in shape for laps in (1, 2, 4) for more in (-1, 0, 1)]
    return _random(random, shape, count, [0, 1, _FASTEST, *laps])


def extremes(random: Random) -> Iterator[Setup]:
    """Generates each extreme shape, empty and full, and a pool in which no shark is eaten."""
    for shape in map(Shape._make, product((SIDES.low, SIDES.high), repeat=2)):
        yield Setup(shape, ())
        yield _random(random, shape, shape.rows * shape.columns, range(_FASTEST + 1))
    largest = Shape.square(SIDES.high)
    yield _random(random, largest, 300, [_FASTEST - 1, _FASTEST])
    yield _random(random, largest, 2000, [0])


def _random(random: Random, shape: Shape, count: int, speeds: Sequence[int]) -> Setup:
    sizes = random.sample(range(1, min(max(4 * count, 99), SIZES.high) + 1), count)
    return Setup(
        shape,
        tuple(
            Entry(*cell, random.choice(speeds), random.choice(list(WAYS)), size)
            for cell, size in zip(random.sample(shape.cells(), count), sizes, strict=True)
        ),
    )


def smaller(setup: Setup) -> Iterator[Setup]:
    (rows, columns), sharks = setup.shape, setup.sharks
    yield from (replace(setup, sharks=kept) for kept in without_a_part(sharks))
    for row, column in [(rows, 0), (1, 0), (0, columns), (0, 1)]:
        kept = (each for each in sharks if each.row != row and each.column != column)
        moved = tuple(Entry(*moved_up(each[:2], row, column), *each[2:]) for each in kept)
        yield Setup(Shape(rows - bool(row), columns - bool(column)), moved)
    ranks = {size: rank for rank, size in enumerate(sorted(each.size for each in sharks), 1)}
    yield replace(setup, sharks=tuple(each._replace(size=ranks[each.size]) for each in sharks))
    for at, shark in enumerate(sharks):
        lap = 2 * (columns if WAYS[shark.heading].columns else rows) - 2
        for speed in (shark.speed % lap, shark.speed % lap + lap, *fewer(shark.speed, 0)):
            slower = shark._replace(speed=speed)
            yield replace(setup, sharks=(*sharks[:at], slower, *sharks[at + 1 :]))


def work(run: Outcome) -> int:
    """A plain solution looks at every cell, and moves each shark about half a lap."""
    return run.rounds * len(run.shape.cells()) + run.chart_total * max(run.shape)


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=600)
