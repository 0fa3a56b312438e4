"""The test cases of Baby Shark."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from engine.board.cells import Shape
from engine.board.grid import Grid, moved_up
from engine.board.routes import maze, winding
from engine.board.shrinking import with_cells_set, with_one_less
from engine.puzzle import Cases
from engine.puzzles.baby_shark.setup import FISH_SIZES, SIZES, Setup
from engine.simulation.timeline import Outcome


def _full_of(fish: int, size: int) -> str:
    middle = size // 2, size // 2
    return Setup(Grid.filled(Shape.square(size), fish).changed({middle: 0}), middle).text()


_CLOSE_CHOICES = 100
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


def unusual(random: Random, scale: float) -> Setup:
    """Generates a maze, a tie, a full board, a shark that grows large, or any mix of fish."""
    size = random.randint(SIZES.low + round(12 * scale**2), 7 + round(13 * scale))
    return random.choice([_maze, _tie, _full, _graded, _mixed, _mixed])(random, size)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the longest routes, the largest ties, full boards, and the closest choices."""
    for size in (5, 9, 13, SIZES.high - 1, SIZES.high):
        yield from (_corridor(size, across) for across in (True, False))
        yield from (_tie(random, size) for _ in range(2))
        yield from (_full(random, size), _maze(random, size), _graded(random, size))
    yield _far_apart(SIZES.high)
    yield from (_close_choice(random, SIZES.high) for _ in range(_CLOSE_CHOICES))


def _corridor(size: int, across: bool) -> Setup:
    """Returns one winding corridor between large fish, with the only meal at its far end."""
    way = [cell if across else (cell[1], cell[0]) for cell in winding(Shape.square(size))]
    walls = Grid.filled(Shape.square(size), max(FISH_SIZES))
    return Setup(walls.changed(dict.fromkeys(way, 0) | {way[-1]: 1}), way[0])


def _tie(random: Random, size: int) -> Setup:
    """Returns an empty diamond around the shark, so that every fish on its rim is as near."""
    shape, middle = Shape.square(size), (size + 1) // 2
    radius = random.randint(middle // 2 + 1, middle + 1)
    outside = (at for at in shape.cells() if abs(at[0] - middle) + abs(at[1] - middle) >= radius)
    fish = {at: random.choices([1, 2, 0], [12, 1, 1])[0] for at in outside}
    return Setup(Grid.filled(shape).changed(fish), (middle, middle))


def _close_choice(random: Random, size: int) -> Setup:
    """Returns two fish that are next to each other in the order of choice, and one for later.

    On a crowded board a wrong choice often costs no time. Here the way to the third fish shows it.
    """
    shape = Shape.square(size)
    row, column = random.choice(shape.cells())
    shark, *cells = sorted(shape.cells(), key=lambda at: abs(at[0] - row) + abs(at[1] - column))
    first, second = random.choice(list(pairwise(cells)))
    fish = {random.choice(cells): 2, first: 1, second: 1}
    return Setup(Grid.filled(shape).changed(fish), shark)


def _full(random: Random, size: int) -> Setup:
    """Returns a board with a fish on every cell but the shark's, which is a corner."""
    shape = Shape.square(size)
    rows = (random.choices(FISH_SIZES, [12, 4, 2, 1, 1, 1], k=size) for _ in range(size))
    shark = random.choice(shape.corners())
    return Setup(Grid.of(rows).changed({shark: 0}), shark)


def _maze(random: Random, size: int) -> Setup:
    """Returns a maze with walls of fish, which open as the shark grows."""
    shape = Shape.square(size)
    shark, least = random.choice(shape.cells()), random.choice(FISH_SIZES[2:])
    walls = Grid.of(
        [random.randint(least, max(FISH_SIZES)) for _ in range(size)] for _ in range(size)
    )
    weights = [random.choice([4, 20, 60]), 4, 2, 1]
    ways = {cell: random.choices(range(4), weights)[0] for cell in maze(random, shape, shark)}
    return Setup(walls.changed(ways | {shark: 0}), shark)


def _graded(random: Random, size: int) -> Setup:
    """Returns just enough fish of each size to grow on, so that the shark swims far and often."""
    cells = random.sample(Shape.square(size).cells(), size**2)
    counts = (fish + random.choice([1, 1, 2, size]) for fish in FISH_SIZES)
    fish = [fish for fish, count in zip(FISH_SIZES, counts, strict=True) for _ in range(count)]
    placed = dict(zip(cells[1:], fish, strict=False))
    return Setup(Grid.filled(Shape.square(size)).changed(placed), cells[0])


def _mixed(random: Random, size: int) -> Setup:
    weights = [random.choice([0, 1, 5]) + (value < 2) for value in (0, *FISH_SIZES)]
    rows = (random.choices([0, *FISH_SIZES], weights, k=size) for _ in range(size))
    shark = random.choice(Shape.square(size).cells())
    return Setup(Grid.of(rows).changed({shark: 0}), shark)


def _far_apart(size: int) -> Setup:
    """Returns an empty board with a meal in each corner but the shark's."""
    shark, *others = Shape.square(size).corners()[::-1]
    return Setup(Grid.filled(Shape.square(size)).changed(dict.fromkeys(others, 1)), shark)


def smaller(setup: Setup) -> Iterator[Setup]:
    fish, (row, column) = setup.fish, setup.shark
    for gone_row, gone_column in fish.shape.corners():
        if row != gone_row and column != gone_column:
            shark = moved_up(setup.shark, gone_row, gone_column)
            yield Setup(fish.without(gone_row, gone_column), shark)
    for grids in (with_cells_set(fish, fish.occupied(), 0), with_one_less(fish, fish.occupied())):
        yield from (Setup(grid, setup.shark) for grid in grids)


def work(run: Outcome) -> int:
    return (run.rounds + 1) * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work)
