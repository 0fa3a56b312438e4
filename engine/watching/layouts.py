"""The ways in which a program lays a board out in a variable."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import permutations, product
from typing import NamedTuple

from engine.board.cells import Shape
from engine.watching.values import Pairs, Record, Value, numbers_in

Table = tuple[Value, ...]
"""What a variable holds for each cell, in reading order. It is 0 where it holds nothing."""

_MOST_FIELDS = 7


class Layout(NamedTuple):
    table: Callable[[Value, Shape], Table]
    """It may raise an error if the value is not of its form."""
    origin: int
    """The index of the first row and column."""


def layouts(
    value: Value, shape: Shape, strides: Collection[int], is_list: bool
) -> Iterator[Layout]:
    """Yields the layouts that a value's form allows, the most usual first.

    `strides` are the numbers by which the program may multiply a row. `is_list` says that the
    value is known to list things, and not to have a place for each cell.
    """
    if not isinstance(value, tuple) or isinstance(value, Record) or not value:
        return
    item = max(value[:3] + value[-1:], key=lambda each: len(numbers_in(each)))
    if isinstance(value, Pairs):
        if len(numbers_in(item[0])) == 2:
            yield from _each_way(_keyed)
        elif type(item[0]) is int:
            yield from _strided(_coded, strides)
    elif not is_list:
        yield from _array_layouts(item, len(value) > max(shape) + 2, strides)
    if type(item) is int:
        yield from _strided(_coded, strides)
    elif (fields := len(numbers_in(item))) <= _MOST_FIELDS and _is_record(item):
        for (row, column), origin in product(permutations(range(min(fields, 4)), 2), (0, 1)):
            if abs(row - column) == 1:
                yield Layout(partial(_records, origin, row, column), origin)


def _array_layouts(item: Value, is_long: bool, strides: Collection[int]) -> Iterator[Layout]:
    if type(item) is tuple:
        yield from _each_way(_nested, (0, 1, 2))
        if any(type(inner) is tuple for inner in item):
            yield from _each_way(_planes)
    if is_long:
        yield from _strided(_flattened, strides)


def _is_record(item: Value) -> bool:
    """A row of a board is not a record, though a short one looks the same."""
    return isinstance(item, Record) or (isinstance(item, tuple) and len(item) <= 5)


def _each_way(table: Callable[..., Table], origins: tuple[int, ...] = (0, 1)) -> Iterator[Layout]:
    for is_swapped, origin in product((False, True), origins):
        yield Layout(partial(table, origin, is_swapped), origin)


def _strided(table: Callable[..., Table], strides: Collection[int]) -> Iterator[Layout]:
    for stride, origin in each_stride(strides):
        yield Layout(partial(table, origin, stride), origin)


def each_stride(strides: Collection[int]) -> list[tuple[int, int]]:
    """Returns each stride of a flattened board with an origin. `width` explains those under 3."""
    return [(0, 0), (1, 1), (2, 1), *product(strides, (0, 1))]


def width(stride: int, shape: Shape) -> int:
    return stride + shape.columns * (stride < 3)


def _nested(origin: int, is_swapped: bool, value: Value, shape: Shape) -> Table:
    height, length = reversed(shape) if is_swapped else shape
    rows = [_padded(row or (), origin, length, 0) for row in _padded(value, origin, height, ())]
    return sum(zip(*rows, strict=True) if is_swapped else rows, ())


def _padded(items: Value, start: int, count: int, filler: Value) -> Table:
    """A recorder leaves out the zeros at the end of an array."""
    taken: Table = items[start : start + count]
    return taken + (filler,) * (count - len(taken))


def _planes(origin: int, is_swapped: bool, value: Value, shape: Shape) -> Table:
    planes = (_nested(origin, is_swapped, plane, shape) for plane in value[:9])
    return tuple(zip(*planes, strict=True))


def _flattened(origin: int, stride: int, value: Value, shape: Shape) -> Table:
    stride = width(stride, shape)
    starts = ((row + origin) * stride + origin for row in range(shape.rows))
    return sum((_padded(value, start, shape.columns, 0) for start in starts), ())


def _keyed(origin: int, is_swapped: bool, value: Value, shape: Shape) -> Table:
    held = {numbers_in(key)[:: -1 if is_swapped else 1]: item for key, item in value}
    shift = origin - 1
    return tuple([held.get((row + shift, column + shift), 0) for row, column in shape.cells()])


def _coded(origin: int, stride: int, value: Value, shape: Shape) -> Table:
    """Reads cells that are kept as one number each, such as row * n + column."""
    stride = width(stride, shape)
    held = dict(value) if isinstance(value, Pairs) else dict.fromkeys(value, 1)
    shift = (origin - 1) * (stride + 1)
    return tuple([held.get(row * stride + column + shift, 0) for row, column in shape.cells()])


def _records(origin: int, row: int, column: int, value: Value, shape: Shape) -> Table:
    """Gives each cell the records that name it, each with its index in the list at its end."""
    held: dict[tuple[int, int], list[Value]] = {}
    for index, item in enumerate(value):
        if len(fields := numbers_in(item)) > max(row, column):
            cell = fields[row] + 1 - origin, fields[column] + 1 - origin
            held.setdefault(cell, []).append((*fields, index))
    return tuple([tuple(held[cell]) if cell in held else 0 for cell in shape.cells()])
