"""Searches a program's variables for the mirrors of each fact."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from itertools import islice, product
from operator import itemgetter

from engine.board.cells import Shape
from engine.simulation.facts import Fact, Flat, Kind
from engine.watching import number_readings
from engine.watching.board_readings import board_readings
from engine.watching.list_readings import list_readings
from engine.watching.mirrors import Matcher, Mirror
from engine.watching.parts import Part, combinations, joined, parts_of
from engine.watching.readings import Reading, Samples
from engine.watching.runs import Run
from engine.watching.values import Value

_SAMPLED_RUNS, _SAMPLED_HITS, _SAMPLES_A_RUN = 5, 3, 5
_MOST_ALIKE, _MOST_COMBINED = 2, 60
_MOST_AXES, _MOST_COUNTED = 4, 8
_LEAST_CODE = 8


def all_mirrors(facts: Sequence[Fact], runs: Sequence[Run], source: str) -> list[Mirror]:
    matcher = Matcher(runs)
    return [m for each in _Search(facts, matcher, source).readings() for m in matcher.mirrors(each)]


class _Search:
    def __init__(self, facts: Sequence[Fact], matcher: Matcher, source: str) -> None:
        self._facts, self._matcher = facts, matcher
        self._runs = matcher.runs[-_SAMPLED_RUNS:]
        self._usual: dict[tuple[str, ...], list[tuple[Run, list[Value]]]] = {}
        self._source, self._strides = source, _strides_in(source)
        self._halves: dict[tuple[Fact, int], Fact] = {}
        self._samples: dict[Part, Samples] = {}
        self._alike: Counter[Samples] = Counter()
        parts = self._kept(parts_of([run.recording for run in self._runs]))
        numbers = [part for part in parts if self._is(part, int) and self._changes(part)]
        self._numbers = list(filter(self._is_calm, numbers))
        self._constants = [
            part
            for part in parts
            if self._is(part, int) and part not in numbers and "[" not in part.names[0]
        ]
        self._lists = [part for part in parts if self._is(part, tuple)]
        arrays = [part for part in self._lists if self._changes(part) and self._is_whole(part)]
        self._lists += self._kept(islice(combinations(arrays, numbers, source), _MOST_COMBINED))

    def _kept(self, parts: Iterable[Part]) -> list[Part]:
        """Samples some parts, and leaves out the further names for one and the same thing."""
        kept = []
        for part in parts:
            samples = self._samples[part] = self._sampled(part)
            self._alike[samples] += 1
            is_plain = part.variables[0].endswith(part.names[0]) and self._is(part, int)
            if samples and (is_plain or self._alike[samples] <= _MOST_ALIKE):
                kept.append(part)
        return kept

    def _is_calm(self, part: Part) -> bool:
        """Says whether a number changes seldom enough to be more than the index of a loop."""
        (name,) = part.variables
        is_field = part.names[0] != name.rpartition(":")[2]
        busy = [len(run.recording.changes[name]) > 2 * len(run.steps) + 4 for run in self._runs]
        return is_field or sum(busy) < len(busy) - 1

    def readings(self) -> Iterator[Reading]:
        changing = [part for part in self._lists if self._changes(part) and self._is_whole(part)]
        counted = list(self._counted(changing))
        for fact in self._facts:
            own = (each for each in counted if each[1].fact is fact)
            yield from (each for _, each in nlargest(_MOST_COUNTED, own, key=itemgetter(0)))
            if fact.kind is Kind.COUNTER:
                for part in [*self._numbers, *changing]:
                    yield from number_readings.counter_readings(fact, part, self._samples[part])
            elif fact.kind is Kind.POSITION:
                yield from self._positions(fact)
            elif fact.kind is Kind.HEADING:
                yield from self._headings(fact)

    def _counted(self, parts: Sequence[Part]) -> Iterator[tuple[int, Reading]]:
        """Yields the readings of boards and lists, with how many samples each makes right."""
        boards = [fact for fact in self._facts if fact.kind.is_board]
        lists = [fact for fact in self._facts if fact.kind is Kind.LINE or fact.kind.is_numbered]
        for part in parts:
            yield from board_readings(boards, part, self._samples[part], self._strides)
            for fact in lists:
                yield from list_readings(fact, part, self._samples[part])

    def _positions(self, fact: Fact) -> Iterator[Reading]:
        yield from (each for origin in (0, 1) for each in self._pairs(fact, origin))
        for part in self._numbers:
            if any(type(value) is int and value > _LEAST_CODE for _, value in self._samples[part]):
                yield from number_readings.coded_positions(fact, part, self._strides)

    def _sampled(self, part: Part) -> Samples:
        """Returns the values that a part most often has in the first rounds and in the last."""
        if part.variables not in self._usual:
            self._usual[part.variables] = [
                (run, [run.recording.values[name][at] for name, at in zip(part.variables, key)])  # noqa: B905
                for run in self._runs
                for key in self._usual_versions(run, part.variables)
            ]
        values = ((run, part.get(*held)) for run, held in self._usual[part.variables])
        return tuple(each for each in dict.fromkeys(values) if each[1] is not None)

    def _usual_versions(self, run: Run, names: Sequence[str]) -> list[tuple[int, ...]]:
        counts: Counter[tuple[int, ...]] = Counter()
        for site, shares in self._matcher.clocks.items():
            keys = list(zip(*(run.recording.versions(n, site) for n in names), strict=True))
            for key in keys[:_SAMPLED_HITS] + keys[-1:]:
                counts[key] += round(10 * max(shares.values()) ** 2)
        return [key for key, _ in counts.most_common(_SAMPLES_A_RUN)]

    def _is(self, part: Part, kind: type) -> bool:
        return any(isinstance(value, kind) for _, value in self._samples[part])

    def _changes(self, part: Part) -> bool:
        """Says whether a part is more than a constant."""
        return len({value for _, value in self._samples[part]}) > 1

    def _is_whole(self, part: Part) -> bool:
        """Says whether a list is more than one row or one record of a larger one."""
        if "[" not in part.names[0]:
            return True
        rows = (row for _, value in self._samples[part] if type(value) is tuple for row in value)
        is_item = part.names[0].count("[") == 1 and "-1" not in part.names[0]
        return is_item and any(type(row) is tuple and len(row) > 3 for row in rows)

    def _pairs(self, fact: Fact, origin: int) -> Iterator[Reading]:
        """Yields readings of two numbers as a cell or a step, from those that fit one axis best."""
        shift = 1 - origin

        def decode(value: Value, shape: Shape) -> Flat:
            return tuple([number + shift for number in value])

        def best(axis: int) -> list[Part]:
            half = self._halves.setdefault((fact, axis), replace(fact, id=f"{fact.id}/{axis}"))
            bits = {
                part: max((mirror.bits for mirror in self._matcher.mirrors(reading)), default=0)
                for part in [*self._numbers, *self._constants]
                for reading in [Reading(half, part, lambda value, _: (value + shift,))]
            }
            return nlargest(_MOST_AXES, filter(bits.get, bits), key=bits.__getitem__)

        for row, column in product(best(0), best(1)):
            if row != column and _belong_together(row, column):
                both = joined([row, column], lambda *numbers: numbers)
                yield Reading(fact, both, decode, origin if fact.kind is Kind.POSITION else None)

    def _headings(self, fact: Fact) -> Iterator[Reading]:
        yield from self._pairs(fact, 1)
        constants = [self._samples[part][0][1] for part in self._lists if not self._changes(part)]
        tables = number_readings.direction_tables(constants)
        for part in [*self._numbers, *self._constants]:
            index = re.escape(part.names[0].rpartition(".")[2])
            is_index = bool(re.search(rf"[-+=] *\w+\[(\w+\.)?{index}\]", self._source))
            if is_index or part in self._numbers:
                samples = self._samples[part]
                yield from number_readings.heading_readings(fact, part, samples, tables, is_index)


def _strides_in(source: str) -> list[int]:
    """Returns the constants by which a source multiplies, as it might a row's number."""
    constants = dict(re.findall(r"(\w+)(?: +| *= *)(\d+)\b", source))
    words = [a or b for a, b in re.findall(r"\* *(\w+)|(\w+) *\*", source)]
    factors = {int(each) for word in words if (each := constants.get(word, word)).isdecimal()}
    factors |= {1 << int(bits) for bits in re.findall(r"<< *(\d)\b", source)}
    return sorted(factor for factor in factors if 3 < factor < 130)


def _belong_together(row: Part, column: Part) -> bool:
    """Says whether two numbers are plain variables of one function, or fields of one object."""
    first, second = (
        (each.variables[0].rpartition(":")[0], max(each.names[0].rfind(mark) for mark in ".["))
        for each in (row, column)
    )
    return first == second and row.names[0][: first[1] + 1] == column.names[0][: first[1] + 1]
