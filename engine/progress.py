"""Lets a caller follow long work, pause it or stop it.

Loops that may run for long call `tick`, or iterate through `track`. Without a monitor, both do
nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")


class Monitor:
    """Follows the work that is done inside `monitored`."""

    def __init__(self) -> None:
        self.loops: list[list[int]] = []
        """The items done and in all of each counted loop in progress, from the outermost."""

    def tick(self) -> None:
        """Is called every few milliseconds. It may wait, or raise to stop the work."""

    @property
    def share(self) -> float | None:
        """How much of the present loop is done, from 0 to 1, or None if that is not known."""
        share = None
        for done, total in self.loops[::-1]:
            share = min((done + (share or 0)) / total, 1)
        return share


current: ContextVar[Monitor | None] = ContextVar("monitor", default=None)


@contextmanager
def monitored(monitor: Monitor) -> Iterator[None]:
    before = current.set(monitor)
    try:
        yield
    finally:
        current.reset(before)


def tick() -> None:
    if monitor := current.get():
        monitor.tick()


def track(items: Iterable[Item], total: int | None = None) -> Iterable[Item]:
    """Ticks before each item. With a `total`, it also counts them as progress."""
    monitor = current.get()
    return _tracked(monitor, items, total) if monitor else items


def _tracked(monitor: Monitor, items: Iterable[Item], total: int | None) -> Iterator[Item]:
    loop, depth = [0, total or 0], len(monitor.loops)
    monitor.loops += [loop] if total else []
    try:
        for loop[0], item in enumerate(items):
            monitor.tick()
            yield item
    finally:
        if total:
            del monitor.loops[depth:]


class CachedProperty(Generic[Item]):
    """Is `functools.cached_property` for a value whose work ticks.

    Before Python 3.12 that one holds a lock for the whole class, and so a thread that is paused
    inside it would stop every other.
    """

    def __init__(self, compute: Callable[[Any], Item]) -> None:
        self._compute = compute

    def __get__(self, instance: object, _owner: type | None = None) -> Item:
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value
