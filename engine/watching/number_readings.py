"""Proposes readings of one number as a counter, a heading or a cell."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import permutations

from engine.board.cells import SIDES, Shape
from engine.simulation.facts import Fact, Flat
from engine.watching.layouts import each_stride, width
from engine.watching.parts import Part
from engine.watching.readings import Reading, Samples
from engine.watching.values import Value, numbers_in

_STEPS = [(way.rows, way.columns) for way in SIDES]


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
