"""Runs a program on cases, gives each run its verdict, and remembers the results."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from itertools import groupby, tee

from engine.diagnosis.cases import LIGHT_WORK, Case
from engine.diagnosis.jobs import Execute, Job, ProcessResult
from engine.diagnosis.verdicts import Run, Verdict, judge

_SHORTEST_TIME_LIMIT = 1.0


class Runner:
    """Judges cases with one program. A case that has been run is not run a second time."""

    def __init__(
        self, execute: Execute, time_limit: float, tick: Callable[[], None] = lambda: None
    ) -> None:
        """Sets up a runner. `time_limit` is in seconds; `tick` reports progress after each case."""
        self.runs: dict[Case, Run] = {}
        self.short_timeouts = False
        """Whether light cases get less than the full time limit. Set once a failure is known."""
        self._execute, self._time_limit, self._tick = execute, time_limit, tick
        self._slowest_light = 0.0

    def each(self, cases: Iterable[Case]) -> Iterator[Run]:
        """Yields the run of each case, in order."""
        for have_run, group in groupby(cases, self.runs.__contains__):
            for run in map(self.runs.__getitem__, group) if have_run else self._run(group):
                self._tick()
                yield run

    def again(self, case: Case) -> ProcessResult:
        """Runs a case again with the full time limit."""
        (result,) = self._execute([Job(case.text, self._time_limit)])
        return result

    def _run(self, cases: Iterable[Case]) -> Iterator[Run]:
        to_start, to_judge = tee(cases)
        jobs = (Job(case.text, self._time_limit_for(case)) for case in to_start)
        with closing(self._execute(jobs)) as results:
            for result, case in zip(results, to_judge, strict=True):
                run = self.runs[case] = judge(case, result)
                if run.verdict is not Verdict.TIMEOUT and case.work <= LIGHT_WORK:
                    self._slowest_light = max(self._slowest_light, run.seconds)
                yield run

    def _time_limit_for(self, case: Case) -> float:
        if not self.short_timeouts or case.work > LIGHT_WORK:
            return self._time_limit
        return min(max(_SHORTEST_TIME_LIMIT, 3 * self._slowest_light), self._time_limit)
