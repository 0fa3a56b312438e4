"""Lets requests that need the same result at the same time share one computation."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from webapp.work.queues import LOOK_SECONDS
from webapp.work.tasks import current_task

Result = TypeVar("Result")


class _Computation(Generic[Result]):
    def __init__(self) -> None:
        self.leader = current_task()
        self.ended = threading.Event()
        self.results: list[Result] = []

    def wait(self) -> None:
        """Waits for the end. The leader keeps working for as long as any client is waiting."""
        task, leader = current_task(), self.leader
        if not task or not leader:
            self.ended.wait()
            return
        leader.followers.append(task)
        try:
            with task.waiting():
                task.share_elsewhere = lambda: leader.share
                while not self.ended.wait(LOOK_SECONDS):
                    task.is_queued = leader.is_queued
                    task.look()
        finally:
            leader.followers.remove(task)


class SharedWork(Generic[Result]):
    def __init__(self) -> None:
        self._running: dict[Hashable, _Computation[Result]] = {}

    def get(self, key: Hashable, compute: Callable[[], Result]) -> Result:
        """Computes a result, or waits for the thread that is already computing the same key.

        If that thread fails, this one tries for itself, as the cause may be that visitor's limit.
        """
        own = _Computation[Result]()
        while (running := self._running.setdefault(key, own)) is not own:
            running.wait()
            if running.results:
                return running.results[0]
        try:
            own.results.append(compute())
            return own.results[0]
        finally:
            del self._running[key]
            own.ended.set()
