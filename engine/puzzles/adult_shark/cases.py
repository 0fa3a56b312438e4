"""The test cases of Adult Shark."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from typing_extensions import override

from engine.board.cells import SIDES, Cell, Direction, Shape, neighbour
from engine.board.grid import moved_up
from engine.board.shrinking import without_a_part
from engine.puzzle import Cases
from engine.puzzles.adult_shark.events import AdultSharkExplainer
from engine.puzzles.adult_shark.rules import Rules
from engine.puzzles.adult_shark.setup import HEADINGS, LAST_SECOND, LIFETIMES, SIZES, Setup, Shark
from engine.simulation.phased import PhasedTimeline
from engine.simulation.timeline import Outcome

_PLAIN_ORDERS = "1 2 3 4\n" * 8
_SCREENING = (
    "3 3 992\n0 0 3\n0 1 0\n0 0 2\n1 2 4\n2 1 3 4\n4 2 3 1\n1 3 4 2\n1 4 2 3\n3 1 4 2\n"
    "1 4 3 2\n4 1 2 3\n2 3 4 1\n4 2 3 1\n4 2 1 3\n4 3 2 1\n2 1 4 3\n",
    "3 2 996\n0 0 0\n0 0 0\n1 0 2\n3 3\n1 4 2 3\n1 2 3 4\n1 3 4 2\n4 1 2 3\n4 2 3 1\n"
    "1 3 4 2\n4 2 1 3\n1 3 2 4\n",
)
_EDGES = (
    # They meet at once; they stand on different colours of a chessboard, and never can.
    "2 2 1\n1 0\n0 2\n1 1\n" + "4 1 2 3\n" * 4 + "1 2 3 4\n" * 4,
    "3 2 1\n1 2 0\n0 0 0\n0 0 0\n1 1\n" + _PLAIN_ORDERS,
    # Four meet on one cell.
    "3 4 2\n0 3 0\n4 0 1\n0 2 0\n1 2 3 4\n"
    + "".join(order * 4 for order in ("3 1 2 4\n", "1 2 3 4\n", "2 1 3 4\n", "4 1 2 3\n")),
    # No scent ever fades.
    "3 2 1000\n1 0 0\n0 0 0\n0 0 2\n1 1\n" + _PLAIN_ORDERS,
)
_CLOSE_CALLS = 0.15
"""The share of small inputs that are tuned to end at the time limit."""
_TRIES = 12


class _ShortRun(Rules):
    """Rules that give up early, so that the generator can try many inputs."""

    @override
    def last_second(self) -> int:
        return 80


def generate(random: Random, scale: float) -> Setup:
    """Generates an input, trying a few times for a run that ends, as sharks seldom all meet."""
    is_close_call = scale < 0.3 and random.random() < _CLOSE_CALLS
    for _ in range(_TRIES * (4 if is_close_call else 1) if scale < 0.5 else 1):
        setup = _scattered(random, scale)
        tuned = _ending_at(setup, LAST_SECOND + random.randint(0, 1)) if is_close_call else None
        if tuned or (not is_close_call and _ending(setup) > 0):
            return tuned or setup
    return setup


def _scattered(random: Random, scale: float) -> Setup:
    """Returns a random input with all sharks on one chessboard colour, or they could never meet."""
    size = random.randint(3 + round(15 * scale**2), 4 + round(16 * scale**2))
    colour = random.randint(0, 1)
    cells = [cell for cell in Shape.square(size).cells() if sum(cell) % 2 == colour]
    count = random.randint(2, max(4, round(len(cells) * scale)))
    sharks = tuple(
        Shark(number, cell, random.choice(HEADINGS))
        for number, cell in enumerate(random.sample(cells, count), 1)
    )
    preferences = tuple(tuple(tuple(random.sample(HEADINGS, 4)) for _ in HEADINGS) for _ in sharks)
    lifetime = random.randint(1, random.choice([6, 6, 6 + round((LIFETIMES.high - 6) * scale**4)]))
    return Setup(size, lifetime, sharks, preferences)


def unusual(random: Random, scale: float) -> Setup:
    """Generates sharks that are drawn to one corner, so that even a crowd of them ends soon."""
    size = random.randint(SIZES.low + round(14 * scale**2), 6 + round(14 * scale))
    lifetime = random.choice([1, 2, 3, random.randint(1, 4 * size)])
    return _drawn_together(random, size, random.choice([0, 0.3, 1]), lifetime)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates the smallest and the largest board, with the fewest and the most sharks."""
    for size in (SIZES.low, 3, SIZES.high):
        for share, lifetime in ((0, 1), (1, 1), (1, 3), (0.1, 2 * size), (0, LIFETIMES.high)):
            yield _drawn_together(random, size, share, lifetime)
    yield from (_crowded(random, size) for size in (3, 4, SIZES.high))


def _drawn_together(random: Random, size: int, share: float, lifetime: int) -> Setup:
    """Returns sharks on a share of one colour's cells, which mostly prefer the same two ways."""
    colour, ways = random.randint(0, 1), [random.choice(HEADINGS[:2]), random.choice(HEADINGS[2:])]
    cells = [cell for cell in Shape.square(size).cells() if sum(cell) % 2 == colour]

    def order() -> tuple[Direction, ...]:
        shuffled, is_drawn = random.sample(HEADINGS, 4), random.random() < 0.95
        return tuple(sorted(shuffled, key=lambda way: is_drawn and way not in ways))

    for _ in range(_TRIES if size < 10 else 3):
        placed = random.sample(cells, max(round(len(cells) * share), 2))
        setup = _placed(random, size, lifetime, placed, order)
        if _ending(setup) > 0:
            break
    return setup


def _crowded(random: Random, size: int) -> Setup:
    """Returns a board with as many sharks as leave each of them an empty neighbour."""
    shape = Shape.square(size)
    empty = {cell for cell in shape.cells() if (cell[0] + 2 * cell[1]) % 5 == 0}
    for cell in shape.cells():
        if not any(neighbour(cell, side) in empty for side in SIDES):
            empty.add(cell)
    cells = [cell for cell in random.sample(shape.cells(), size**2) if cell not in empty]
    return _placed(random, size, 1, cells, lambda: tuple(random.sample(HEADINGS, 4)))


def _placed(
    random: Random,
    size: int,
    lifetime: int,
    cells: Sequence[Cell],
    order: Callable[[], tuple[Direction, ...]],
) -> Setup:
    sharks = tuple(Shark(n, cell, random.choice(HEADINGS)) for n, cell in enumerate(cells, 1))
    return Setup(size, lifetime, sharks, tuple(tuple(order() for _ in HEADINGS) for _ in sharks))


def _ending(setup: Setup) -> int:
    return int(PhasedTimeline(AdultSharkExplainer, setup, _ShortRun()).answer)


def _ending_at(setup: Setup, second: int) -> Setup | None:
    """Tunes the scents' lifetime so that the run ends at a given second. None if it cannot.

    This works because sharks that wait for a scent to fade meet a fixed time after it does.
    """
    short, longer = 20, 32
    if (end := _ending(replace(setup, lifetime=short))) <= short:
        return None
    # Their back and forth repeats, so the lifetime may only change by whole periods.
    lifetime = second - (end - short)
    if (lifetime - short) % 2 or _ending(replace(setup, lifetime=longer)) != end + longer - short:
        return None
    return replace(setup, lifetime=lifetime)


def smaller(setup: Setup) -> Iterator[Setup]:
    for kept in without_a_part(setup.sharks):
        sharks = tuple(shark._replace(number=number) for number, shark in enumerate(kept, 1))
        preferences = tuple(setup.preferences[shark.number - 1] for shark in kept)
        yield replace(setup, sharks=sharks, preferences=preferences)
    for corner in setup.shape.corners():
        if all(shark.cell[axis] != corner[axis] for shark in setup.sharks for axis in (0, 1)):
            sharks = tuple(
                each._replace(cell=moved_up(each.cell, *corner)) for each in setup.sharks
            )
            yield replace(setup, size=setup.size - 1, sharks=sharks)
    for lifetime in dict.fromkeys(
        [1, 2, setup.lifetime // 2, setup.lifetime - 2, setup.lifetime - 1]
    ):
        yield replace(setup, lifetime=lifetime)


def work(run: Outcome) -> int:
    return (run.rounds + 1) * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=400)
