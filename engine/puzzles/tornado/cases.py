"""The test cases of Wizard Shark and the Tornado."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.board.grid import Grid
from engine.board.shrinking import fewer, with_less
from engine.puzzle import Cases
from engine.puzzles.tornado.setup import AMOUNTS, SIZES, Setup
from engine.simulation.timeline import Outcome

_MOST = AMOUNTS.high
_ANY = range(_MOST + 1)
_SCREENING = ("3\n0 0 0\n0 0 0\n0 203 0\n",)
_EDGES = (
    # No sand; sand only on the last cell; too little for any share; shares just short of the next.
    "3\n0 0 0\n0 0 0\n0 0 0\n",
    "3\n100 0 0\n0 0 0\n0 0 0\n",
    "3\n1 2 1\n2 0 2\n1 2 1\n",
    "3\n99 49 19\n99 0 14\n29 9 199\n",
    "3\n1000 1000 1000\n1000 0 1000\n1000 1000 1000\n",
)


def generate(random: Random, scale: float) -> Setup:
    """Generates a board with sand on every cell. Only `extremes` makes the very largest."""
    radius = random.randint(1 + round(40 * scale**4), 3 + round(57 * scale**3))
    return _random(random, 2 * radius + 1, range(random.choice([30, 200, _MOST]) + 1))


def unusual(random: Random, scale: float) -> Setup:
    """Generates a board with a few heaps, or with amounts at which rounding matters most."""
    round_amounts = [10, 20, 50, 100, 300, 700, _MOST]
    amounts = random.choice(
        [
            [0] * 9 + [random.choice(_ANY)],
            range(10),
            [0, *round_amounts],
            [amount - 1 for amount in round_amounts],
            range(_MOST - 9, _MOST + 1),
        ]
    )
    return _random(random, 2 * random.randint(1, 3 + round(30 * scale**3)) + 1, amounts)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the largest board with random sand, and smaller ones that are empty or full."""
    yield from (_random(random, size, [amount]) for size in (5, 101) for amount in (0, _MOST))
    yield _random(random, SIZES.high, _ANY)


def _random(random: Random, size: int, amounts: Sequence[int]) -> Setup:
    setup = Setup(Grid.of(random.choices(amounts, k=size) for _ in range(size)))
    return Setup(setup.sand.changed({setup.centre: 0}))


def smaller(setup: Setup) -> Iterator[Setup]:
    rows, radius = setup.sand.rows, setup.size // 2
    for kept in fewer(radius):
        inner = range(radius - kept, radius + kept + 1)
        outer = [*range(kept), radius, *range(-kept, 0)]
        for lines in (inner, outer):
            yield Setup(Grid.of((rows[row][column] for column in lines) for row in lines))
    yield from map(Setup, with_less(setup.sand))


def work(run: Outcome) -> int:
    return 10 * run.rounds


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=400)
