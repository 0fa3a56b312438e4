"""Lists the parts of a program's state that might hold a fact."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import permutations, zip_longest
from typing import NamedTuple

from engine.watching.recording import Recording
from engine.watching.values import Path, Value, part_at, paths, spelt

_INDEXED = re.compile(r"(\w+)\s*\[\s*(?:\+\+)?\s*([A-Za-z_]\w*)")
_MOST_ZIPPED = 4


class Part(NamedTuple):
    """A variable, a field or an item of one, or a few of these taken together."""

    variables: tuple[str, ...]
    names: tuple[str, ...]
    """How the source writes it."""
    get: Callable[..., Value]
    """Returns its value, given the values of the variables."""

    def at(self, recording: Recording, event: int) -> Value:
        values, version = recording.values, recording.version
        return self.get(*(values[name][version(name, event)] for name in self.variables))


def joined(parts: Sequence[Part], join: Callable[..., Value]) -> Part:
    """Returns the part whose value is a function of the values of some others."""

    def get(*values: Value) -> Value:
        rest = iter(values)
        return join(*(each.get(*[next(rest) for _ in each.variables]) for each in parts))

    variables = tuple(name for each in parts for name in each.variables)
    return Part(variables, tuple(name for each in parts for name in each.names), get)


def parts_of(recordings: Sequence[Recording]) -> list[Part]:
    found: dict[tuple[str, Path], None] = {}
    for recording in recordings:
        for name, values in list(recording.values.items()):
            for value in (values[len(values) // 2], values[-1]):
                found |= dict.fromkeys((name, path) for path in paths(value))
    parts = [_part(name, path) for name, path in found]
    # Of several names for one thing, the plainest is kept.
    return sorted(parts, key=lambda each: (each.names[0].count("."), "this" in each.names[0]))


def _part(name: str, path: Path) -> Part:
    return Part((name,), (spelt(name, path),), lambda value: part_at(value, path))


def combinations(lists: Sequence[Part], numbers: Sequence[Part], source: str) -> Iterator[Part]:
    """Yields parallel arrays as one list of records, and arrays cut off at a count.

    The source tells which belong together, as in `rows[count] = r; columns[count++] = c;`.
    """
    arrays_by_index: dict[str, dict[str, None]] = defaultdict(dict)
    for array, index in _INDEXED.findall(source):
        arrays_by_index[index][array] = None
    indexes: dict[tuple[Part, ...], list[Part]] = defaultdict(list)
    for index, names in arrays_by_index.items():
        arrays = tuple(each for each in lists if _last_name(each) in names)
        counts = [each for each in numbers if _last_name(each) == index and _counts(index, source)]
        for group in [*([arrays] * (1 < len(arrays) <= _MOST_ZIPPED)), *zip(arrays)]:
            indexes[group] += counts
    for group, counts in indexes.items():
        whole = joined(group, _zipped) if len(group) > 1 else group[0]
        yield from [whole] * (len(group) > 1)
        for count in counts:
            yield joined([whole, count], lambda items, end: _slice(items, 0, end, 0))
            yield joined([whole, count], lambda items, end: _slice(items, 1, end, 1))
        for ends in permutations(counts[:2]) if len(counts) > 1 else ():
            yield joined([whole, *ends], lambda items, start, end: _slice(items, start, end, 0))
            yield joined([whole, *ends], lambda items, start, end: _slice(items, start, end, 1))


def _counts(name: str, source: str) -> bool:
    """Says whether a source counts up in a variable, other than in the head of a loop."""
    rest = re.sub(r"\bfor\s*\([^;\n]*;[^;\n]*;[^)\n]*", "", source)
    return bool(re.search(rf"\+\+\s*{name}\b|\b{name}\s*\+[+=]", rest))


def _last_name(each: Part) -> str:
    return each.names[0].rpartition(".")[2]


def _zipped(*arrays: Value) -> Value:
    if not all(type(array) is tuple and array and type(array[0]) is int for array in arrays):
        return None
    return tuple(zip_longest(*arrays, fillvalue=0))


def _slice(items: Value, start: Value, end: Value, beyond: int) -> Value:
    is_valid = type(items) is tuple and type(start) is int and type(end) is int
    return items[start : end + beyond] if is_valid and min(start, end + beyond) >= 0 else None
