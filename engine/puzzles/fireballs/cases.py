"""The test cases of Wizard Shark and Fireballs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from engine.board.cells import Shape, wrapped
from engine.board.shrinking import fewer, without_a_part
from engine.puzzle import Cases
from engine.puzzles.fireballs.setup import MASSES, ROUNDS, SIZES, SPEEDS, WAYS, Fireball, Setup
from engine.simulation.timeline import Outcome

_ANY_WAY = range(len(WAYS))
_HEAVY, _FAST = range(1, MASSES.high + 1), range(1, SPEEDS.high + 1)
_SCREENING = (
    (
        "4 7 6\n1 1 12 328 7\n2 4 34 861 1\n1 3 54 777 1\n4 2 29 244 1\n3 3 41 110 1\n"
        "2 2 7 134 3\n4 4 24 89 3\n"
    ),
)
_EDGES = (
    # No fireball; one alone, far past the top left; two swap cells; masses of 4 and of 5 together.
    "4 0 1\n",
    "4 1 3\n1 1 1 999 7\n",
    "4 2 1\n1 1 5 1 2\n1 2 7 1 6\n",
    "4 4 1\n1 1 2 1 2\n1 3 2 1 6\n3 1 2 1 2\n3 3 3 1 6\n",
    # Pieces that fly whole laps, and so meet again; a piece heavier than 1000.
    "4 2 3\n1 1 90 3 2\n2 4 70 5 0\n",
    "5 6 2\n1 3 1000 2 4\n5 3 1000 2 0\n3 1 1000 2 2\n3 5 1000 2 6\n1 1 1000 2 3\n5 5 1000 2 7\n",
)


def generate(random: Random, scale: float) -> Setup:
    """Generates a board that is crowded enough for fireballs and their pieces to meet."""
    size = random.randint(SIZES.low + round(42 * scale**3), 5 + round((SIZES.high - 5) * scale**2))
    count = random.randint(size, max(size**2 // 2, 8))
    rounds = random.randint(2 + round(20 * scale**2), 6 + round(40 * scale**2))
    masses = random.choice([range(1, 13), range(1, 100), _HEAVY])
    speeds = random.choice([range(1, 3 * size), range(1, 30 + round(971 * scale))])
    return _random(random, Setup(size, rounds, ()), count, masses, speeds, _ANY_WAY)


def unusual(random: Random, scale: float) -> Setup:
    """Generates fireballs that are aimed at a few cells, or are light, or share a parity."""
    size = random.randint(SIZES.low + round(20 * scale**3), 6 + round(30 * scale**2))
    empty = Setup(size, random.randint(1, random.choice([4, 8, 9 + round(90 * scale**2)])), ())
    masses = random.choice([range(1, 5), [1, 2, MASSES.high], range(5, 60), _HEAVY])
    speeds = random.choice([[1, size - 1, size, size + 1, SPEEDS.high], range(1, 4), _FAST])
    ways = random.choice([_ANY_WAY, _ANY_WAY, _ANY_WAY[::2], _ANY_WAY[1::2]])
    setup = _random(random, empty, random.randint(2, 3 * size), masses, speeds, ways)
    if random.random() < 0.5:
        return setup
    targets = random.sample(setup.shape.cells(), 3)
    aimed = {
        wrapped([random.choice(targets)], ball.way, -ball.speed, size)[0]: ball
        for _, ball in setup.fireballs
    }
    return replace(setup, fireballs=tuple(aimed.items()))


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the smallest and the largest board, empty and full, and the most rounds."""
    for size in (SIZES.low, SIZES.high):
        yield Setup(size, 2 if size == SIZES.high else ROUNDS.high, ())
        for rounds in (1, 25):
            yield _random(random, Setup(size, rounds, ()), size**2, _HEAVY, _FAST, _ANY_WAY)
        yield _random(random, Setup(size, 3, ()), size**2, _HEAVY[-1:], _FAST[-1:], [7])
    yield _random(random, Setup(17, ROUNDS.high, ()), 6, _HEAVY, _FAST, _ANY_WAY)


def _random(
    random: Random,
    empty: Setup,
    count: int,
    masses: Sequence[int],
    speeds: Sequence[int],
    ways: Sequence[int],
) -> Setup:
    cells = random.sample(Shape.square(empty.size).cells(), count)
    fireballs = ((cell, Fireball(*map(random.choice, (masses, speeds, ways)))) for cell in cells)
    return replace(empty, fireballs=tuple(fireballs))


def smaller(setup: Setup) -> Iterator[Setup]:
    fireballs = setup.fireballs
    yield from (replace(setup, rounds=rounds) for rounds in fewer(setup.rounds))
    yield from (replace(setup, fireballs=kept) for kept in without_a_part(fireballs))
    yield from (replace(setup, size=size) for size in fewer(setup.size, SIZES.low))
    for at, (cell, ball) in enumerate(fireballs):
        speeds = (ball.speed - 1) % setup.size + 1, ball.speed - setup.size, *fewer(ball.speed)
        lighter = (ball._replace(mass=mass) for mass in fewer(ball.mass))
        for other in (*lighter, *(ball._replace(speed=speed) for speed in speeds)):
            yield replace(setup, fireballs=(*fireballs[:at], (cell, other), *fireballs[at + 1 :]))


def work(run: Outcome) -> int:
    return 2 * (run.rounds + 1) * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=600)
