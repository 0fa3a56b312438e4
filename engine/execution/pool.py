"""Runs a program on several inputs at once."""

from collections import deque
from collections.abc import AsyncGenerator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from threading import Event
from typing import Self, TypeVar

from engine.diagnosis.jobs import Job, ProcessResult
from engine.execution.process import Limits
from engine.execution.programs import Program

Result = TypeVar("Result")


class ProcessPool:
    """Keeps a number of runs going. Leaving its `with` block ends every one of them."""

    def __init__(self, program: Program, limits: Limits, size: int) -> None:
        self._program, self._limits, self._size = program, limits, size
        self._threads = ThreadPoolExecutor(size)
        self._cancels: set[Event] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for cancel in self._cancels:
            cancel.set()
        self._threads.shutdown(cancel_futures=True)

    async def execute(self, jobs: Iterable[Job]) -> AsyncGenerator[ProcessResult, None]:
        """Yields each job's result in order, as `jobs.Execute` requires."""
        cancel = Event()
        self._cancels.add(cancel)
        started: deque[Future[ProcessResult]] = deque()
        try:
            for job in jobs:
                limits = replace(self._limits, seconds=job.time_limit)
                started.append(self._threads.submit(self._program, job.input, limits, cancel))
                if len(started) > self._size:
                    yield wait_for(started.popleft())
            while started:
                yield wait_for(started.popleft())
        finally:
            cancel.set()
            self._cancels.discard(cancel)


def wait_for(future: Future[Result]) -> Result:
    """Waits for a result in short intervals, as on Windows a long wait does not notice Ctrl-C."""
    while True:
        try:
            return future.result(timeout=0.2)
        except TimeoutError:
            continue
