"""The test cases of Wizard Shark and Rain Dance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from engine.board.cells import Direction, Shape
from engine.board.grid import Grid
from engine.board.shrinking import with_cells_set, with_one_less
from engine.puzzle import Cases
from engine.puzzles.rain_dance.setup import AMOUNTS, DISTANCES, ROUNDS, SIZES, Setup
from engine.reading.spells import Spell
from engine.simulation.timeline import Outcome

_FAR = tuple(Spell(way, DISTANCES.high) for way in Direction)
_SCREENING = ("3 2\n0 0 0\n1 0 1\n0 0 0\n4 1\n7 1\n",)
_EDGES = (
    # The clouds cover the whole board, so that none forms; whole laps; laps and a bit, each way.
    "2 2\n0 0\n0 0\n1 1\n4 3\n",
    "3 2\n0 2 0\n1 0 3\n0 0 0\n2 3\n7 48\n",
    Setup(Grid.filled(Shape.square(3), 1), _FAR).text(),
    Setup(Grid.filled(Shape.square(SIZES.high), AMOUNTS.high), _FAR * 12 + _FAR[:4]).text(),
)


def generate(random: Random, scale: float) -> Setup:
    """Generates an input with little water, as the rules turn on whether a cell holds 0, 1 or 2."""
    size = random.randint(3 + round(44 * scale**3), 5 + round((SIZES.high - 5) * scale**2))
    most = random.choice([2, 4, 9 + round((AMOUNTS.high - 9) * scale)])
    rows = ([max(random.randint(-1, most), 0) for _ in range(size)] for _ in range(size))
    rounds = random.randint(1 + round(70 * scale**2), 4 + round((ROUNDS.high - 4) * scale**2))
    furthest = random.choice([size, DISTANCES.high])
    ways = random.choices(list(Direction), k=rounds)
    return Setup(Grid.of(rows), tuple(Spell(way, random.randint(1, furthest)) for way in ways))


def unusual(random: Random, scale: float) -> Setup:
    """Generates a dry or a brimming board, with many spells that are often whole laps."""
    size = random.randint(SIZES.low + round(30 * scale**3), 5 + round(45 * scale**2))
    amounts = random.choice([[0], [0, 0, 0, 1], [0, 1], [0, 0, AMOUNTS.high], [0, 1, 2, 9, 99]])
    rounds = random.randint(1, random.choice([3, 12, 12, 12 + round(88 * scale)]))
    return _random(random, size, amounts, rounds)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the smallest and the largest board, dry and full, with one spell and with most."""
    for amounts in ([0], [AMOUNTS.high], [0, 1], range(AMOUNTS.high + 1)):
        yield from (_random(random, size, amounts, ROUNDS.high) for size in (SIZES.low, 3, 7))
        yield from (_random(random, SIZES.high, amounts, rounds) for rounds in (1, 8))
    yield _random(random, SIZES.high - 1, [0, 1, 2], 8)


def _random(random: Random, size: int, amounts: Sequence[int], rounds: int) -> Setup:
    most = DISTANCES.high
    laps = [most, most - most % size, size, size - 1, min(size + 1, most), 1]
    distances = (random.choice([*laps, *random.sample(range(1, most), 3)]) for _ in range(rounds))
    spells = map(Spell, random.choices(list(Direction), k=rounds), distances)
    return Setup(Grid.of(random.choices(amounts, k=size) for _ in range(size)), tuple(spells))


def smaller(setup: Setup) -> Iterator[Setup]:
    water, wet = setup.board, setup.board.occupied()
    yield from (replace(setup, board=water.without(*corner)) for corner in water.shape.corners())
    yield from setup.with_less_magic()
    for boards in (with_cells_set(water, wet, 0), with_one_less(water, wet)):
        yield from (replace(setup, board=board) for board in boards)


def work(run: Outcome) -> int:
    return (run.rounds + 1) * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work)
