"""The test cases of Population Movement."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from engine.board.cells import Cell, Shape
from engine.board.grid import Grid
from engine.board.shrinking import with_cells_set, with_one_less
from engine.puzzle import Cases
from engine.puzzles.migration.setup import GAPS, POPULATIONS, PROMISED_DAYS, SIZES, Setup
from engine.puzzles.migration.waves import wave
from engine.simulation.timeline import Outcome

_MOST = POPULATIONS.high
_SCREENING = (
    "5 10 15\n10 48 20 13 10\n22 2 9 49 3\n8 27 36 25 8\n7 36 24 16 39\n39 26 32 38 45\n",
)
_EDGES = (
    # One country; gaps of exactly L and R; the greatest gap; a shut border inside a union.
    "1 1 100\n50\n",
    "3 4 9\n10 14 50\n70 90 59\n30 33 69\n",
    "2 100 100\n0 100\n100 0\n",
    "2 3 5\n0 4\n12 8\n",
    # Countries with nobody in them; a union that is found from its far end; corners do not touch.
    "3 1 2\n0 0 1\n0 9 0\n2 0 0\n",
    "3 5 5\n90 70 10\n50 99 15\n30 25 20\n",
    "2 7 7\n10 50\n90 17\n",
    # Runs that are long if unions are cut short.
    "2 1 23\n30 2\n11 5\n",
    "3 1 3\n5 5 3\n6 0 9\n8 7 5\n",
    "3 3 9\n8 19 3\n14 12 2\n2 3 0\n",
)


def generate(random: Random, scale: float) -> Setup:
    """Generates a board on which some borders open and others do not, so that it lasts for days."""
    size = random.randint(2 + round(44 * scale**3), 5 + round((SIZES.high - 5) * scale**2))
    most = random.choice([9, 20, 50, _MOST])
    least = random.randint(1, most // 3)
    greatest = least + random.randint(0, most // 3)
    return _filled(size, lambda _: random.randint(0, most), least, greatest)


def unusual(random: Random, scale: float) -> Setup:
    """Generates a slope, a few levels that lie L or R apart, or one wave that crosses the board."""
    size = random.randint(2 + round(20 * scale**3), 5 + round(30 * scale**2))
    least = random.choice([1, 2, random.randint(1, 30), random.randint(1, GAPS.high)])
    greatest = random.choice([least, GAPS.high, random.randint(least, GAPS.high)])
    down, across, base = random.randint(-9, 9), random.randint(-9, 9), random.randint(0, _MOST)
    levels = [0, _MOST, least - 1, least, greatest, min(greatest + 1, _MOST), _MOST - least]
    match random.randrange(4):
        case 0:
            return wave(random, size, random.randint(1, min(size**2 - 1, 60)))
        case 1:
            return _filled(size, lambda _: random.choice(levels), least, greatest)
        case 2:
            least = min(least, random.randint(1, 9))
            return _filled(size, lambda at: base + down * at[0] + across * at[1], least, greatest)
    return _filled(size, lambda _: random.randint(0, _MOST), least, greatest)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the largest board at rest, as one union, as many, and long runs."""
    size = SIZES.high
    yield from (_filled(side, lambda _: _MOST, 1, GAPS.high) for side in (1, size))
    for side in (size - 1, size):
        yield _filled(side, lambda at: sum(at) % 2 * _MOST, GAPS.high, GAPS.high)
        yield _filled(side, lambda _: random.randint(0, _MOST), 1, GAPS.high)
    yield _filled(size, lambda at: 50 * (at[0] % 2) + 7 * (at[1] % 4 == 0) + at[1] % 2, 1, 2)
    yield _filled(size, lambda at: _MOST - (at == (size, size)), 1, 1)
    yield _filled(size, lambda _: random.randint(0, _MOST), 10, 30)
    yield from (wave(random, side, side**2 - 1) for side in (3, 12, 17))
    # The promised 2,000 days would take a right solution in plain Python too long.
    yield wave(random, 32, PROMISED_DAYS // 2)


def _filled(size: int, people_on: Callable[[Cell], int], least: int, greatest: int) -> Setup:
    people = Grid.from_cells(Shape.square(size), lambda cell: min(max(people_on(cell), 0), _MOST))
    return Setup(people, least, greatest)


def smaller(setup: Setup) -> Iterator[Setup]:
    people, least, greatest = setup.people, setup.least_gap, setup.greatest_gap
    if len(people.rows) > 1:
        yield from (replace(setup, people=people.without(*at)) for at in people.shape.corners())
    # Gaps stay the same when every country loses as many, and nearly so when all is halved.
    fewest = min(map(min, people.rows))
    yield replace(setup, people=Grid.of((each - fewest for each in row) for row in people.rows))
    halved = Grid.of((each // 2 for each in row) for row in people.rows)
    yield Setup(halved, (least + 1) // 2, (greatest + 1) // 2)
    for gap in (least, (least + greatest) // 2, greatest - 1):
        yield replace(setup, greatest_gap=gap)
    yield from (replace(setup, least_gap=gap) for gap in (1, least - 1))
    lived_in = people.occupied()
    for boards in (with_cells_set(people, lived_in, 0), with_one_less(people, lived_in)):
        yield from (replace(setup, people=board) for board in boards)


def work(run: Outcome) -> int:
    return (run.rounds + 1) * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=600)
