"""Proposes readings, each of which turns a part of a program's state into a fact."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import permutations, product
from operator import itemgetter
from typing import NamedTuple

from engine.board.cells import SIDES, Shape
from engine.simulation.facts import Fact, Flat, Kind, without_trailing_zeros
from engine.watching import contents
from engine.watching.contents import Convert
from engine.watching.layouts import Layout, Table, each_stride, layouts, width
from engine.watching.parts import Part
from engine.watching.runs import Run
from engine.watching.values import Record, Value, numbers_in, part_at

MISFITS = (TypeError, IndexError, ValueError, AttributeError)
"""What a reading raises for a value that is not of its form."""

Decode = Callable[[Value, Shape], Flat]
Samples = Sequence[tuple[Run, Value]]
"""Some values of one part, each with the run in which it had that value."""

_STEPS = [(way.rows, way.columns) for way in SIDES]
_MOST_KEPT = 3


class Reading(NamedTuple):
    fact: Fact
    part: Part
    decode: Decode
    origin: int | None = None
    """The index of the first row and column, or of the first item, where that applies."""
    is_hinted: bool = False
    """Whether the source's text speaks for it too."""

    def of(self, value: Value, shape: Shape) -> Flat | None:
        try:
            return None if value is None else self.decode(value, shape)
        except MISFITS:
            return None


def agrees(fact: Fact, read: Flat | None, right: Flat) -> bool:
    """Says whether a value is right. What a program keeps for a piece that has gone is no matter."""
    if read and fact.kind.is_numbered:
        pairs = zip(read, right, strict=False)
        return len(read) >= len(right) and all(ours in (None, theirs) for theirs, ours in pairs)
    return read == right


def board_readings(
    facts: Sequence[Fact], part: Part, samples: Samples, strides: Collection[int]
) -> Iterator[tuple[int, Reading]]:
    """Yields the few readings of each fact about cells that make most samples right, with counts."""
    hits: dict[Fact, list[tuple[int, Reading]]] = {fact: [] for fact in facts}
    run, largest = max(samples, key=lambda sample: len(numbers_in(sample[1])))
    for layout in layouts(largest, run.timeline.shape, strides, len(part.variables) > 1):
        tables = _converted(samples, layout.table)
        cell = max({cell for _, table in tables for cell in table}, key=_bulk, default=0)
        for fact, convert, count in _conversions(facts, tables, cell) if cell else ():
            if count:
                decode = _board_decoder(layout, convert)
                hits[fact].append((count, Reading(fact, part, decode, layout.origin)))
    for found in hits.values():
        found.sort(key=itemgetter(0), reverse=True)
        yield from (each for each in found[:_MOST_KEPT] if 3 * each[0] >= 2 * found[0][0])


def _bulk(cell: Value) -> int:
    return len(cell) * 2 if isinstance(cell, tuple) else bool(cell)


def _conversions(
    facts: Sequence[Fact], tables: Samples, cell: Value
) -> Iterator[tuple[Fact, Sequence[Convert], int]]:
    """Yields each way to convert the cells, with the number of tables that it makes right."""
    distinct = list({cell for _, table in tables for cell in table})
    for fact in facts:
        # A conversion treats equal cells alike, which rules out most tables at little cost.
        pairs = [
            pairs
            for run, table in tables
            for right in run.telling[fact.id]
            if len(pairs := set(zip(table, right, strict=True))) == len(dict(pairs))
        ]
        for converts in _converters(fact, distinct, cell) if pairs else ():
            try:
                cells: Iterable[Value] = distinct
                for convert in converts:
                    cells = map(convert, cells)
                effect = set(zip(distinct, cells, strict=True))
            except MISFITS:
                continue
            yield fact, converts, sum(map(effect.issuperset, pairs))


def _converters(fact: Fact, cells: Sequence[Value], cell: Value) -> Iterator[Sequence[Convert]]:
    if isinstance(cell, Record):
        for name in cell.names:
            field = partial(part_at, path=(name,))
            inner = list(set(map(field, cells)))
            for converts in _converters(fact, inner, max(inner, key=_bulk)):
                yield [field, *converts]
        return
    if fact.kind is Kind.TALLIES:
        yield from ([tally] for tally in contents.tallies(cell))
        return
    for extract in contents.extractors(cell):
        try:
            numbers = sorted({int(extract(each)) for each in cells})
        except MISFITS:
            continue
        effects = {}
        for meaning in contents.meanings(fact, numbers):
            effects.setdefault(tuple(map(meaning, numbers)), meaning)
        yield from ([extract, meaning] for effect, meaning in effects.items() if any(effect))


def _converted(samples: Samples, convert: Callable[[Value, Shape], Table]) -> Samples:
    """Converts each sample that can be, and drops the repeats and the empty ones."""
    found = {}
    for run, value in samples:
        try:
            if any(table := convert(value, run.timeline.shape)):
                found[run, table] = None
        except MISFITS:
            continue
    return list(found)


def _board_decoder(layout: Layout, converts: Sequence[Convert]) -> Decode:
    @cache
    def converted(cell: Value) -> Value:
        for convert in converts:
            cell = convert(cell)
        return cell

    return lambda value, shape: tuple(map(converted, layout.table(value, shape)))


def list_readings(fact: Fact, part: Part, samples: Samples) -> Iterator[tuple[int, Reading]]:
    """Yields the readings of a line or of numbered pieces, with how many samples each makes right."""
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
        yield from ((partial(_line, first), first) for first in (0, 1))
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


def _line(first: int, value: Value, shape: Shape) -> Flat:
    line = value[first : first + shape.rows * shape.columns]
    # A gap may be a 0 or a -1, and a slot past the end of the board is no longer a marble.
    return without_trailing_zeros(tuple([max(item, 0) for item in line[: len(shape.cells()) - 1]]))


def _numbered(
    key: int | None, first: int, fields: Sequence[int], shift: int, value: Value, shape: Shape
) -> Flat:
    read: dict[int, Value] = {}
    for index, held in enumerate(map(numbers_in, value)):
        if len(held) > max(fields) and None not in (taken := [held[at] for at in fields]):
            number = (index if key is None else held[key]) - first
            read[number] = (taken[0] + shift, taken[1] + shift) if taken[1:] else taken[0] + shift
    return tuple(map(read.get, range(min(max(read) + 1, len(shape.cells())))))


def counter_readings(fact: Fact, part: Part, samples: Samples) -> Iterator[Reading]:
    values = [value for _, value in samples]
    if all(type(value) is int for value in values):
        name = part.names[0].rpartition(".")[2].lower()
        is_hinted = bool(fact.usual_names and re.search(fact.usual_names, name))
        yield Reading(fact, part, lambda value, _: (value + 0,), None, is_hinted)
    elif all(type(value) is tuple and len(value) in (3, 4) for value in values):
        # A score may be kept as how many there were of each of the values 1, 2 and 3.
        yield Reading(fact, part, lambda v, _: (v[-3] + 2 * v[-2] + 3 * v[-1],))


def heading_readings(
    fact: Fact, part: Part, samples: Samples, tables: Sequence[Flat], is_index: bool
) -> Iterator[Reading]:
    """Yields the readings of a number as a direction, by the program's own tables if it has any."""
    values = Counter(value for _, value in samples)
    if not all(type(value) is int for value in values):
        return
    for table in tables:
        yield Reading(fact, part, partial(_step_in, table), None, is_index)
    if not tables and 1 < len(values) <= len(_STEPS):
        for steps in permutations(_STEPS, len(values)):
            by_value = dict(zip(values, steps, strict=True))
            yield Reading(fact, part, partial(_step_for, by_value))


def _step_in(table: Sequence[Flat], value: Value, shape: Shape) -> Flat:
    return table[value % len(table)]  # type: ignore[no-any-return]


def _step_for(steps: Mapping[Value, Flat], value: Value, shape: Shape) -> Flat:
    return steps.get(value, (0, 0))


def coded_positions(fact: Fact, part: Part, strides: Collection[int]) -> Iterator[Reading]:
    """Yields the readings of one number, such as row * n + column, as a cell."""
    for stride, origin in each_stride(strides):
        yield Reading(fact, part, partial(_coded_cell, stride, origin), origin)


def _coded_cell(stride: int, origin: int, value: Value, shape: Shape) -> Flat:
    return tuple(number + 1 - origin for number in divmod(value, width(stride, shape)))


def direction_tables(constants: Sequence[Value]) -> list[Flat]:
    """Returns each list of steps that a program's constants make, such as `dr` with `dc`."""
    short = [each for each in constants if type(each) is tuple and len(each) in (4, 5)]
    steps = [each for each in short if {-1, 1} <= set(numbers_in(each)) <= {-1, 0, 1, None}]
    pairs = [tuple(zip(*two, strict=False)) for two in permutations(steps, 2)]
    pairs += [tuple(numbers_in(item)[::way] for item in each) for each in steps for way in (1, -1)]
    return [each for each in dict.fromkeys(pairs) if len(set(each) & set(_STEPS)) > 2]
