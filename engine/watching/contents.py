"""The ways in which a program writes what one cell holds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations
from operator import eq

from engine.simulation.facts import Fact, Kind
from engine.watching.values import Pairs, Value, numbers_in

Convert = Callable[[Value], Value]

_NO_FISH = (0,) * 8
_MOST_FIELDS, _MOST_MARKERS = 6, 5


def extractors(cell: Value) -> Iterator[Convert]:
    """Yields the ways to get a number from cells that are like this one."""
    if not isinstance(cell, tuple):
        yield lambda held: held or 0
        return
    yield lambda held: len(held or ())
    if isinstance(cell, Pairs) or isinstance(cell[0], tuple):
        for field in range(min(len(numbers_in(cell[0])), _MOST_FIELDS)):
            yield partial(_total, field)
    else:
        yield lambda held: sum(numbers_in(held or ()))
        yield from (partial(_field, field) for field in range(min(len(cell), 3)))


def _total(field: int, held: Value) -> Value:
    return sum(numbers_in(item)[field] for item in held or ())


def _field(field: int, held: Value) -> Value:
    return held[field] or 0 if held and field < len(held) else 0


def meanings(fact: Fact, numbers: Sequence[int]) -> Iterator[Convert]:
    """Yields the ways to turn a program's number for a cell into a fact's, the usual first."""
    if fact.kind is Kind.CELLS:
        yield lambda number: number > 0
        yield from (partial(eq, each) for each in [*numbers[:_MOST_MARKERS], numbers[-1]])
        yield from (bool, lambda number: number < 0, lambda number: number > 1)
        yield lambda number: number >= 0
        return
    yield int
    yield lambda number: max(number, 0)
    yield lambda number: max(number + 1, 0)
    yield lambda number: max(-number, 0)
    # Another piece may stand on the same board, such as the shark as a 9.
    yield partial(_without, max(numbers))
    if fact.lingers:
        yield from (partial(_shifted, by) for by in (1, -1, 2, -2, -3))


def _without(marker: int, number: int) -> int:
    return 0 if number == marker else number


def _shifted(by: int, number: int) -> int:
    return number + by if number > 0 else 0


def tallies(cell: Value) -> Iterator[Convert]:
    """Yields the ways to get a count for each of eight directions from cells like this one."""
    if not isinstance(cell, tuple):
        return
    for first in (0, 1):
        if type(cell[0]) is int:
            yield partial(_counts, first)
        fields = range(min(len(numbers_in(cell[0])), _MOST_FIELDS))
        yield from (partial(_tally, first, way, None) for way in fields)
        yield from (partial(_tally, first, way, count) for way, count in permutations(fields, 2))


def _counts(first: int, held: Value) -> Value:
    return (tuple(held or ())[first:] + _NO_FISH)[:8]


def _tally(first: int, way: int, count: int | None, held: Value) -> Value:
    counts = list(_NO_FISH)
    for fields in map(numbers_in, held or ()):
        counts[(fields[way] - first) % 8] += 1 if count is None else fields[count]
    return tuple(counts)
