"""A program's values in one form for all languages, and the ways to reach into them."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

Value = Any
"""None, an integer, a string, a tuple for any collection, a `Record` or a `Pairs`."""
Path = tuple[int | str, ...]
"""The indexes and the names of fields that lead to a part of a value."""

_DEEPEST = 3
_SHORT = 4


class Record(tuple[Value, ...]):
    """The fields of an object."""

    names: tuple[str, ...]


class Pairs(tuple[Value, ...]):
    """The keys and values of a map."""


def frozen(value: Value) -> Value:
    """Converts a value from a recorder's JSON."""
    if type(value) is list:
        return tuple([item if type(item) is int else frozen(item) for item in value])
    if type(value) is str and (len(value) == 1 or value.isdecimal()):
        return int(value) if value.isdecimal() else ord(value)
    if type(value) is not dict:
        return value
    if "#" in value:
        return Pairs(frozen(value["#"] or []))
    return _record_type(tuple(value))(map(frozen, value.values()))


@cache
def _record_type(names: tuple[str, ...]) -> type[Record]:
    return type("Record", (Record,), {"names": names})


def part_at(value: Value, path: Path) -> Value:
    """Returns a part of a value, or None if it has no such part."""
    for key in path:
        if isinstance(value, Record):
            value = value[value.names.index(key)] if key in value.names else None
        elif type(value) is tuple and isinstance(key, int) and -len(value) <= key < len(value):
            value = value[key]
        else:
            return None
    return value


def paths(value: Value, path: Path = ()) -> Iterator[Path]:
    """Yields the path of a value, of its fields, and of the ends or the few items of a list."""
    yield path
    keys: tuple[int | str, ...] = ()
    if isinstance(value, Record):
        keys = value.names
    elif type(value) is tuple and value and not any(type(key) is int for key in path[:-1]):
        is_record = len(value) <= _SHORT and not isinstance(value[0], tuple)
        keys = (*range(len(value) if len(value) <= _SHORT else 1), *[-1] * (not is_record))
    for key in keys if len(path) < _DEEPEST else ():
        yield from paths(part_at(value, (key,)), (*path, key))


def spelt(name: str, path: Path) -> str:
    """Returns a variable's part as a source would write it, such as `shark.x` or `snake[0]`."""
    keys = (f"[{key}]" if isinstance(key, int) else f".{key}" for key in path)
    return name.rpartition(":")[2] + "".join(keys)


@lru_cache(maxsize=2**14)
def numbers_in(value: Value) -> tuple[Value, ...]:
    """Returns the plain values within a value, in order."""
    if not isinstance(value, tuple):
        return (value,)
    if all(type(item) is int for item in value):
        return value
    return tuple(number for item in value for number in numbers_in(item))
