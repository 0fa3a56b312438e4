"""Runs a program on many cases at once, and remembers what it did."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from threading import Event
from typing import Self

from engine.judge.cases import LIGHT_WORK, Case
from engine.judge.process import Ending, Limits
from engine.judge.programs import Program
from engine.judge.verdicts import Run, Verdict, judge

_LEAST_PATIENCE = 1.0


class Runner:
    def __init__(
        self, program: Program, limits: Limits, jobs: int, tick: Callable[[], None]
    ) -> None:
        self.runs: dict[Case, Run] = {}
        self.hasty = False
        """Once a failure is in hand, a light case is not given the whole time limit."""
        self._program, self._limits, self._jobs, self._tick = program, limits, jobs, tick
        self._pool = ThreadPoolExecutor(jobs)
        self._cancels: set[Event] = set()
        self._slowest_light = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for cancel in self._cancels:
            cancel.set()
        self._pool.shutdown(cancel_futures=True)

    def each(self, cases: Iterable[Case]) -> Iterator[Run]:
        """In order, whatever the number of jobs. Closing it ends the runs that were begun ahead."""
        cancel = Event()
        self._cancels.add(cancel)
        begun: deque[Future[Run] | Run] = deque()
        try:
            for case in cases:
                begun.append(self.runs.get(case) or self._begin(case, self._patience(case), cancel))
                if len(begun) > self._jobs:
                    yield self._finish(begun.popleft())
            while begun:
                yield self._finish(begun.popleft())
        finally:
            cancel.set()
            self._cancels.discard(cancel)

    def again(self, case: Case) -> Ending:
        """With the whole time limit."""
        return self._program(case.text, self._limits, Event())

    def _patience(self, case: Case) -> Limits:
        if not self.hasty or case.work > LIGHT_WORK:
            return self._limits
        seconds = max(_LEAST_PATIENCE, 3 * self._slowest_light)
        return replace(self._limits, seconds=min(seconds, self._limits.seconds))

    def _begin(self, case: Case, limits: Limits, cancel: Event) -> Future[Run]:
        return self._pool.submit(lambda: judge(case, self._program(case.text, limits, cancel)))

    def _finish(self, begun: Future[Run] | Run) -> Run:
        run = begun if isinstance(begun, Run) else _result(begun)
        self.runs[run.case] = run
        if run.verdict is not Verdict.TIMEOUT and run.case.work <= LIGHT_WORK:
            self._slowest_light = max(self._slowest_light, run.seconds)
        self._tick()
        return run


def _result(future: Future[Run]) -> Run:
    """In short waits, because on Windows a long one does not notice Ctrl-C."""
    while True:
        try:
            return future.result(timeout=0.2)
        except TimeoutError:
            continue
