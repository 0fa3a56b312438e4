"""The test cases of Rolling the Die."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from engine.board.cells import Shape, neighbour
from engine.board.grid import Grid, moved_up
from engine.board.shrinking import with_less, without_a_part
from engine.puzzle import Cases
from engine.puzzles.rolling_die.setup import COMMANDS, SIDES, WAYS, Setup
from engine.simulation.timeline import Outcome

_ANY = range(10)
_BACK = {1: 2, 2: 1, 3: 4, 4: 3}
_SCREENING = ("3 3 0 2 20\n8 4 0\n9 4 2\n3 2 8\n2 2 4 1 4 2 1 3 3 2 3 1 1 4 2 3 2 4 4 1\n",)
_EDGES = (
    # Nothing is printed; one row; one column; x and y differ; the start is entered again.
    "1 1 0 0 4\n0\n1 2 3 4\n",
    "1 5 0 0 10\n0 1 2 3 4\n1 1 1 1 1 2 2 3 2 2\n",
    "5 1 4 0 10\n9\n8\n7\n6\n0\n3 3 3 3 3 4 4 1 4 4\n",
    "2 3 0 2 9\n1 2 0\n4 5 6\n4 2 2 3 1 1 4 2 3\n",
    "2 2 1 0 12\n7 8\n0 9\n3 1 4 2 3 1 4 2 3 1 4 2\n",
)


def generate(random: Random, scale: float) -> Setup:
    """Generates a map of mixed digits, with commands of which a few lead off it."""
    least, most = 2 + round(16 * scale**3), 4 + round((SIDES.high - 4) * scale**2)
    shape = Shape(random.randint(least, most), random.randint(least, most))
    count = random.randint(10 + round(700 * scale**12), 40 + round(960 * scale**12))
    return _random(random, shape, _ANY, count, patience=1)


def unusual(random: Random, scale: float) -> Setup:
    """Generates a narrow or a nearly empty map, where most commands or none are ignored."""
    sides = [1, 2, 3, 3, random.randint(1, 6 + round(14 * scale))]
    digits = random.choice([_ANY, range(1, 10), [0, 0, 0, 1, 9]])
    count = random.randint(1, 40 + round(300 * scale**3))
    return _random(random, Shape(*random.choices(sides, k=2)), digits, count, random.choice([0, 9]))


def extremes(random: Random) -> Iterator[Setup]:
    """Generates each extreme shape with the most commands, and a sweep from each corner."""
    for shape in map(Shape._make, product((1, 2, SIDES.high), repeat=2)):
        yield from (_random(random, shape, _ANY, count, 3) for count in (1, COMMANDS.high))
    shape = Shape.square(SIDES.high)
    round_the_rim = tuple(way for way in (1, 4, 2, 3) * 2 for _ in range(SIDES.high + 1))
    for corner in shape.corners():
        digits = Grid.from_cells(shape, lambda _: random.randint(1, 9))
        yield Setup(digits.changed({corner: 0}), corner, round_the_rim)


def _random(
    random: Random, shape: Shape, digits: Sequence[int], count: int, patience: int
) -> Setup:
    """`patience` is how often a command that would be ignored is drawn again."""
    start = cell = random.choice(shape.cells())
    commands = [0]
    for _ in range(count):
        # Going straight back undoes a tip. Only a loop brings another face onto a cell.
        drawn = random.choices(
            [way for way in WAYS if way != _BACK.get(commands[-1])], k=patience + 1
        )
        drawn = drawn if random.random() < 0.9 else random.choices(list(WAYS))
        fitting = [each for each in drawn if shape.has(neighbour(cell, WAYS[each]))]
        commands.append([*fitting, *drawn][0])
        cell = neighbour(cell, WAYS[fitting[0]]) if fitting else cell
    grid = Grid.from_cells(shape, lambda _: random.choice(digits))
    return Setup(grid.changed({start: 0}), start, tuple(commands[1:]))


def smaller(setup: Setup) -> Iterator[Setup]:
    (rows, columns), (row, column) = setup.shape, setup.start
    cuts: list[tuple[int | None, int | None]] = [
        *((at, None) for at in (rows, 1) if at != row),
        *((None, at) for at in (columns, 1) if at != column),
    ]
    for cut in cuts:
        yield replace(setup, map=setup.map.without(*cut), start=moved_up(setup.start, *cut))
    yield from (replace(setup, commands=kept) for kept in without_a_part(setup.commands) if kept)
    yield from (replace(setup, map=less) for less in with_less(setup.map))


def work(run: Outcome) -> int:
    return run.rounds + len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=600)
