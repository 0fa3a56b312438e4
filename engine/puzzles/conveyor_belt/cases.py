"""The test cases of Robots on a Conveyor Belt."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from engine.board.shrinking import fewer
from engine.puzzle import Cases
from engine.puzzles.conveyor_belt.setup import DURABILITIES, LENGTHS, Setup
from engine.simulation.timeline import Outcome

_MOST = DURABILITIES.high
_SCREENING = ("7 4\n5 4 7 2 7 2 1 5 8 5 5 3 1 6\n",)
_EDGES = (
    # The shortest run; no robot ever walks; several plates wear out at once; every plate must.
    "2 1\n1 1 1 1\n",
    "2 4\n3 1 2 2\n",
    "5 3\n2 2 2 2 2 2 2 2 2 2\n",
    "4 8\n1 3 1 3 2 1 4 2\n",
    # Robots queue behind one that is stuck; the strongest plate.
    "6 9\n1 5 5 5 1 5 5 5 1 5 5 5\n",
    "3 6\n1 1 1 1000 1 1\n",
)


def generate(random: Random, scale: float) -> Setup:
    """Generates a belt whose plates wear out at different times, so that robots have to wait."""
    length = random.randint(3 + round(90 * scale**3), 7 + round((LENGTHS.high - 7) * scale**2))
    most = random.choice([3, 5, 8 + round((_MOST - 8) * scale**4)])
    durability = tuple(random.randint(1, most) for _ in range(2 * length))
    return Setup(durability, random.randint(length // 2, 2 * length))


def unusual(random: Random, scale: float) -> Setup:
    """Generates even plates or a mix of weak and strong ones, often with the least or most K."""
    length = random.randint(LENGTHS.low + round(40 * scale**3), 6 + round(60 * scale**2))
    strong = random.randint(2, 9 + round(200 * scale**3))
    kinds = random.choice([[strong], [1, strong], [1, strong, strong], [1, 2], [1, 1, 1, strong]])
    goal = random.choice([1, length, 2 * length - 1, 2 * length, random.randint(1, 2 * length)])
    return Setup(tuple(random.choices(kinds, k=2 * length)), goal)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the shortest and the longest belt, weak and strong, and the longest run."""
    for plates in (2 * LENGTHS.low, 2 * LENGTHS.high - 2, 2 * LENGTHS.high):
        mixed = tuple(random.randint(1, _MOST) for _ in range(plates))
        for durability in ((1,) * plates, (_MOST,) * plates, mixed):
            yield from (Setup(durability, goal) for goal in (1, plates // 2))
        yield Setup((_MOST,) * plates, plates)
    yield Setup((_MOST,) + (1,) * (2 * LENGTHS.high - 1), 2 * LENGTHS.high)


def smaller(setup: Setup) -> Iterator[Setup]:
    plates, length = setup.durability, setup.length
    for cut in fewer(length):
        for at in range(0, 2 * (length - cut) + 1, cut):
            kept = plates[:at] + plates[at + 2 * cut :]
            yield Setup(kept, min(setup.goal, len(kept)))
    yield from (replace(setup, goal=goal) for goal in fewer(setup.goal))
    for most in fewer(max(plates)):
        yield replace(setup, durability=tuple(min(each, most) for each in plates))
    for at, plate in enumerate(plates):
        for less in fewer(plate):
            yield replace(setup, durability=(*plates[:at], less, *plates[at + 1 :]))


def work(run: Outcome) -> int:
    return run.rounds * 2 * run.shape.columns


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=600)
