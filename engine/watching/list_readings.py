"""Proposes readings of a variable as a line, or as a list of numbered pieces."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from engine.board.cells import Shape
from engine.simulation.facts import Fact, Flat, Kind, without_trailing_zeros
from engine.watching.parts import Part
from engine.watching.readings import Decode, Reading, Samples, agrees
from engine.watching.values import Value, numbers_in


def list_readings(fact: Fact, part: Part, samples: Samples) -> Iterator[tuple[int, Reading]]:
    """Yields readings of a line or of numbered pieces, with how many samples each makes right."""
    for decode, origin in _list_decoders(fact, [value for _, value in samples]):
        reading = Reading(fact, part, decode, origin)
        lucky = [
            run
            for run, value in samples
            if (read := reading.of(value, run.timeline.shape))
            and any(agrees(fact, read, right) for right in run.telling[fact.id])
        ]
        if len(set(lucky)) > 1:
            yield len(lucky), reading


def _list_decoders(fact: Fact, values: Sequence[Value]) -> Iterator[tuple[Decode, int | None]]:
    items = (item for value in values if isinstance(value, tuple) for item in value[:3])
    fields = range(min(max((len(numbers_in(item)) for item in items), default=0), 6))
    if fact.kind is Kind.LINE:
        yield from ((partial(_line, fact, first), first) for first in (0, 1))
        return
    # A piece's number is its index in the list, or else the first or the last of its fields.
    for key, first in product((None, 0, -1) if len(fields) > 1 else (None,), (0, 1)):
        if fact.kind is Kind.NUMBERS:
            for field, shift in product(fields, (0, 1)):
                yield partial(_numbered, key, first, (field,), shift), None
            continue
        for row, origin in product(fields[:-1], (0, 1)):
            for pair in (row, row + 1), (row + 1, row):
                yield partial(_numbered, key, first, pair, 1 - origin), origin


def _line(fact: Fact, first: int, value: Value, shape: Shape) -> Flat:
    # A gap may be a 0 or a -1, and what lies past the last slot is no longer in the line.
    line = value[first : first + fact.slots(shape)]
    return without_trailing_zeros(tuple([max(item, 0) for item in line]))


def _numbered(
    key: int | None, first: int, fields: Sequence[int], shift: int, value: Value, shape: Shape
) -> Flat:
    read: dict[int, Value] = {}
    for index, held in enumerate(map(numbers_in, value)):
        if len(held) > max(fields) and None not in (taken := [held[at] for at in fields]):
            number = (index if key is None else held[key]) - first
            read[number] = (taken[0] + shift, taken[1] + shift) if taken[1:] else taken[0] + shift
    return tuple(map(read.get, range(min(max(read) + 1, len(shape.cells())))))
