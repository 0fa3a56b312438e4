"""Sequences with parts left out."""

from collections.abc import Iterator
from typing import TypeVar

Item = TypeVar("Item")


def without_a_part(items: tuple[Item, ...]) -> Iterator[tuple[Item, ...]]:
    """Without all, a half, a quarter and so on down to one item; later parts first."""
    width = len(items)
    while width:
        for end in range(len(items), 0, -width):
            yield items[: max(end - width, 0)] + items[end:]
        width //= 2
