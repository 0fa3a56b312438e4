"""Bounds how many jobs run and wait, and gives each visitor a fair share of both."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from webapp.work.errors import BusyError
from webapp.work.usage import Usage

LOOK_SECONDS = 0.1
"""How often a waiting request checks that its client is still there."""


class Capacity(NamedTuple):
    running: int
    running_each: int
    waiting: int
    """The most jobs that wait, of all visitors together."""
    held_each: int
    """The most jobs of one visitor, running or waiting."""
    seconds: float
    """The longest wait."""


@dataclass(eq=False)
class Place:
    """One job's place in a queue."""

    visitor: str
    is_returning: bool
    """Whether the job has run before, and only made way. It is then never refused."""
    started: float = 0


class FairQueue:
    """Starts the waiting job whose visitor has had the least time lately.

    When it is full, the visitor with the most jobs loses the newest, so a newcomer always gets in.
    """

    def __init__(self, capacity: Capacity) -> None:
        self._capacity = capacity
        self._changed = threading.Condition()
        self._running: list[Place] = []
        self._waiting: list[Place] = []
        self._usage = Usage()

    def is_full_for(self, visitor: str) -> bool:
        with self._changed:
            held = self._held()
            has_most = held[visitor] + 1 >= max(held.values(), default=0)
            is_full = len(self._waiting) >= self._capacity.waiting
            return held[visitor] >= self._capacity.held_each or (is_full and has_most)

    def enter(self, visitor: str, look: Callable[[], None], is_returning: bool = False) -> Place:
        """Waits until the job may run, calling `look` meanwhile. Raises `BusyError` if full."""
        place = Place(visitor, is_returning)
        deadline = math.inf if is_returning else time.monotonic() + self._capacity.seconds
        with self._changed:
            if not is_returning:
                self._make_room_for(visitor)
            self._waiting.append(place)
            try:
                while self._next() is not place:
                    if place not in self._waiting or time.monotonic() > deadline:
                        raise BusyError
                    self._changed.wait(LOOK_SECONDS)
                    look()
            finally:
                self._waiting = [each for each in self._waiting if each is not place]
                self._changed.notify_all()
            place.started = time.monotonic()
            self._running.append(place)
        return place

    def leave(self, place: Place) -> None:
        with self._changed:
            self._running.remove(place)
            self._usage.add(place.visitor, time.monotonic() - place.started)
            self._changed.notify_all()

    def _make_room_for(self, visitor: str) -> None:
        if self.is_full_for(visitor):
            raise BusyError
        if len(self._waiting) >= self._capacity.waiting:
            held, new = self._held(), [each for each in self._waiting if not each.is_returning]
            if not new:
                raise BusyError
            self._waiting.remove(max(new[::-1], key=lambda each: held[each.visitor]))

    def _held(self) -> Counter[str]:
        return Counter(each.visitor for each in (*self._running, *self._waiting))

    def _next(self) -> Place | None:
        if len(self._running) >= self._capacity.running:
            return None
        running = Counter(each.visitor for each in self._running)
        allowed = (p for p in self._waiting if running[p.visitor] < self._capacity.running_each)
        return min(
            allowed, key=lambda p: (running[p.visitor], self._usage.of(p.visitor)), default=None
        )
