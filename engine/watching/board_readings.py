"""Proposes readings of a variable as a board."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from operator import itemgetter

from engine.board.cells import Shape
from engine.simulation.facts import Fact, Kind
from engine.watching import contents
from engine.watching.contents import Convert
from engine.watching.layouts import Layout, Table, layouts
from engine.watching.parts import Part
from engine.watching.readings import MISFITS, Decode, Reading, Samples
from engine.watching.runs import Run
from engine.watching.values import Record, Value, numbers_in, part_at

_MOST_KEPT = 3


def board_readings(
    facts: Sequence[Fact], part: Part, samples: Samples, strides: Collection[int]
) -> Iterator[tuple[int, Reading]]:
    """Yields the few best readings of each board, with how many samples each makes right."""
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
        effects: dict[tuple[int, ...], Convert] = {}
        for meaning in contents.meanings(fact, numbers):
            effects.setdefault(tuple(map(meaning, numbers)), meaning)
        yield from ([extract, meaning] for effect, meaning in effects.items() if any(effect))


def _converted(samples: Samples, convert: Callable[[Value, Shape], Table]) -> Samples:
    """Converts each sample that can be, and drops the repeats and the empty ones."""
    found: dict[tuple[Run, Table], None] = {}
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
