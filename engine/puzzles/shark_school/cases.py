"""The test cases of Shark Elementary School."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count, islice
from random import Random

from engine.board.cells import Shape, neighbours_on
from engine.board.shrinking import without_a_part
from engine.puzzle import Cases
from engine.puzzles.shark_school.setup import LIKES, SIZES, Pupil, Setup
from engine.simulation.timeline import Outcome


def _pupil(number: int, wishes: Iterable[int]) -> Pupil:
    """Returns a pupil who likes the first four others among some, and then the lowest numbers."""
    others = dict.fromkeys(chain(wishes, range(1, LIKES + 2)))
    return Pupil(number, tuple(islice(filter(number.__ne__, others), LIKES)))


def _in_order(size: int, wishes: Callable[[int], Iterable[int]]) -> Setup:
    numbers = range(1, size**2 + 1)
    return Setup(tuple(_pupil(n, (w % size**2 + 1 for w in wishes(n - 1))) for n in numbers))


_SCREENING = (
    (
        "4\n1 5 3 9 7\n4 7 9 3 1\n3 7 9 1 5\n5 4 9 3 7\n9 7 5 3 4\n7 3 1 4 5\n16 7 3 4 5\n"
        "11 3 1 5 4\n2 7 4 9 3\n14 9 1 5 3\n6 4 7 1 5\n12 9 3 5 1\n10 1 3 7 5\n15 7 4 5 1\n"
        "8 7 1 4 3\n13 3 7 4 9\n"
    ),
)
_EDGES = (
    # All like the same few; each likes those who come next; each likes those who came just before.
    _in_order(3, lambda _: ()).text(),
    _in_order(3, lambda at: range(at + 1, at + 5)).text(),
    _in_order(4, lambda at: range(at - 4, at)).text(),
)


def generate(random: Random, scale: float) -> Setup:
    """Generates pupils in a random order, who like others at random."""
    size = random.randint(SIZES.low + round(16 * scale**3), 4 + round(16 * scale**2))
    return _random(random, size, lambda at, order: order)


def unusual(random: Random, scale: float) -> Setup:
    """Generates pupils who like a popular few, those near them in the queue, or neighbours."""
    size = random.randint(SIZES.low + round(12 * scale**3), 4 + round(14 * scale**2))
    return random.choice(_KINDS)(random, size)


def extremes(random: Random) -> Iterator[Setup]:
    """Generates each kind of class in the largest room."""
    yield from (kind(random, SIZES.high) for kind in _KINDS)
    yield _in_order(SIZES.high, lambda at: range(at + 1, at + 5))
    yield _in_order(SIZES.high - 1, lambda at: range(at - 4, at))


def _random(
    random: Random, size: int, liked_among: Callable[[int, list[int]], Sequence[int]]
) -> Setup:
    """`liked_among` gives those whom a pupil may like, from a place in the queue and the queue."""
    order = random.sample(range(1, size**2 + 1), size**2)
    pools = (liked_among(at, order) for at in range(len(order)))
    wishes = (random.sample(pool, min(len(pool), LIKES + 1)) for pool in pools)
    return Setup(tuple(map(_pupil, order, wishes)))


def _by_neighbours(random: Random, size: int) -> Setup:
    """Generates a class that could sit with everyone beside all whom they like, for high scores."""
    shape = Shape.square(size)
    seats = sorted(shape.cells(), key=lambda at: abs(at[0] - 2) + abs(at[1] - 2))
    numbers = dict(zip(seats, random.sample(range(1, size**2 + 1), size**2), strict=True))
    around = neighbours_on(shape)
    return Setup(tuple(_pupil(numbers[at], map(numbers.__getitem__, around[at])) for at in seats))


_KINDS: Sequence[Callable[[Random, int], Setup]] = (
    lambda random, size: _random(random, size, lambda at, order: order[:6]),
    lambda random, size: _random(random, size, lambda at, order: order[-6:]),
    lambda random, size: _random(random, size, lambda at, order: order[max(at - 4, 0) : at + 5]),
    _by_neighbours,
)


def smaller(setup: Setup) -> Iterator[Setup]:
    pupils = setup.pupils
    if setup.size > SIZES.low:
        kept = (setup.size - 1) ** 2
        for start in range(len(pupils) - kept + 1):
            yield _renumbered(pupils[start : start + kept])
        yield _renumbered([each for each in pupils if each.number <= kept])
    for unchanged in map(set, without_a_part(pupils)):
        yield Setup(
            tuple(each if each in unchanged else _pupil(each.number, ()) for each in pupils)
        )
    for at, (number, likes) in enumerate(pupils):
        for dropped in sorted(likes, reverse=True):
            plainer = _pupil(number, sorted({*likes} - {dropped}))
            yield Setup((*pupils[:at], plainer, *pupils[at + 1 :]))


def _renumbered(pupils: Sequence[Pupil]) -> Setup:
    new = dict(zip(sorted(each.number for each in pupils), count(1)))
    return Setup(
        tuple(_pupil(new[number], filter(None, map(new.get, likes))) for number, likes in pupils)
    )


def work(run: Outcome) -> int:
    return run.rounds * len(run.shape.cells())


CASES = Cases(_SCREENING, _EDGES, generate, unusual, extremes, smaller, work, count=600)
