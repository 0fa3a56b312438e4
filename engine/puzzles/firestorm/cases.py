"""The test cases of Wizard Shark and the Firestorm."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.board.routes import winding
from engine.board.shrinking import fewer, with_less, without_a_part
from engine.puzzle import Cases
from engine.puzzles.firestorm.setup import AMOUNTS, CASTS, EXPONENTS, Setup
from engine.simulation.timeline import Outcome

_MOST = AMOUNTS.high
_ANY = range(_MOST + 1)
_SCREENING = ("2 7\n1 30 1 30\n1 1 30 1\n30 1 1 1\n1 1 1 1\n1 0 0 0 1 2 0\n",)
_EDGES = (
    # No ice; all of it melts; only lone cells are left; cells that touch only at corners.
    "2 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1\n",
    "2 4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n0 2 1 0\n",
    "2 1\n0 0 0 0\n0 5 0 0\n0 0 0 0\n0 0 0 9\n2\n",
    "2 1\n3 0 3 0\n0 3 0 3\n3 0 3 0\n0 3 0 3\n0\n",
    # The cluster with the most cells is not the one with the most ice.
    "2 1\n100 100 0 0\n0 0 0 2\n0 0 0 2\n0 0 2 2\n0\n",
)


def generate(random: Random, scale: float) -> Setup:
    """Generates thin ice with holes in it, as only a cell at 0 changes what melts."""
    exponent = min(random.choice([2, 2, 3]) + round(4 * scale**2), EXPONENTS.high)
    casts = random.randint(1 + round(20 * scale**2), 6 + round(60 * scale**2))
    most = random.choice([3, casts + 2, 9 + round((_MOST - 9) * scale)])
    return _random(random, exponent, range(most + 1), casts)


def unusual(random: Random, scale: float) -> Setup:
    """Generates ice that is sparse, solid or about to go, often with casts of one level only."""
    exponent = min(random.randint(2, 3 + round(3 * scale**2)), EXPONENTS.high)
    amounts = random.choice([[0] * 7 + [9], [0, _MOST], [1, 2], [1, 1, 30], [0, 0, 0, 1, 2, 20]])
    setup = _random(random, exponent, amounts, random.randint(1, 8 + round(40 * scale**2)))
    same = random.choice([(), (), (0,), (exponent,)])
    return replace(setup, levels=same * len(setup.levels) or setup.levels)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the largest board, empty, full and as one long path, and the most casts."""
    for amounts, casts in (([0], 1), ([_MOST], 7), (_ANY, 60), (range(4), 7)):
        yield _random(random, EXPONENTS.high, amounts, casts)
    shape = Shape.square(2**EXPONENTS.high)
    yield Setup(Grid.filled(shape).changed(dict.fromkeys(winding(shape), _MOST)), (0,))
    for exponent in (EXPONENTS.low, 4):
        yield _random(random, exponent, [_MOST], CASTS.high)


def _random(random: Random, exponent: int, amounts: Sequence[int], casts: int) -> Setup:
    ice = Grid.of(random.choices(amounts, k=2**exponent) for _ in range(2**exponent))
    return Setup(ice, tuple(random.choices(range(exponent + 1), k=casts)))


def smaller(setup: Setup) -> Iterator[Setup]:
    levels, half = setup.levels, setup.size // 2
    yield from (replace(setup, levels=kept) for kept in without_a_part(levels) if kept)
    if setup.exponent > EXPONENTS.low:
        lower = tuple(min(level, setup.exponent - 1) for level in levels)
        for top, left in product((0, half // 2, half), repeat=2):
            yield Setup(Grid.of(row[left:][:half] for row in setup.ice.rows[top:][:half]), lower)
    yield from (replace(setup, ice=less) for less in with_less(setup.ice))
    for at, level in enumerate(levels):
        for less in fewer(level, 0):
            yield replace(setup, levels=(*levels[:at], less, *levels[at + 1 :]))


def work(run: Outcome) -> int:
    return 2 * run.rounds * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=500)
