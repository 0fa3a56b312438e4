"""Runs a program on cases, gives each run its verdict, and remembers the results."""

from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import aclosing
from itertools import groupby, tee

from engine.diagnosis.cases import LIGHT_WORK, Case
from engine.diagnosis.jobs import Execute, Job, ProcessResult, run_once
from engine.diagnosis.verdicts import Run, Verdict, judge

MOST_LOST_SECONDS = 8
"""Roughly the seconds to spend on runs that hit a limit, which are costly, before giving up."""
_SHORTEST_TIME_LIMIT = 1.0
_FIRST_SHARED_TIME_LIMIT = 3.0
_CONFIRMED_PASSES = (1, 8, 64, 512)


class DisagreementError(Exception):
    """A run in a shared process ended otherwise than the same run in a process of its own.

    The runner has then forgotten its runs, and shares no process again.
    """


class Runner:
    """Judges cases with one program. A case that has been run is not run a second time."""

    def __init__(
        self,
        execute: Execute,
        time_limit: float,
        tick: Callable[[], None] = lambda: None,
        shared: Execute | None = None,
        heavy_time_limit: float | None = None,
    ) -> None:
        """Sets up a runner. `time_limit` is in seconds; `tick` reports progress after each case.

        `execute` gives each run a process of its own. `shared` makes many runs in one process,
        which is quicker but may leak state, so `execute` confirms some of its results.
        `heavy_time_limit` replaces `time_limit` on cases that are not light.
        """
        self.runs: dict[Case, Run] = {}
        self.short_timeouts = False
        """Whether light cases get less than the full time limit. Set once a failure is known."""
        self._execute, self._shared = execute, shared
        self._time_limit, self._tick = time_limit, tick
        self._heavy_time_limit = heavy_time_limit or time_limit
        self._slowest_light = 0.0
        self._verdicts: Counter[Verdict] = Counter()
        self._confirmed: set[Case] = set()

    def each(self, cases: Iterable[Case]) -> aclosing[AsyncGenerator[Run, None]]:
        """Opens a stream of each case's run, in order, which may raise `DisagreementError`."""
        return aclosing(self._each(cases))

    async def _each(self, cases: Iterable[Case]) -> AsyncGenerator[Run, None]:
        for have_run, group in groupby(cases, self.runs.__contains__):
            if have_run:
                for case in group:
                    self._tick()
                    yield self.runs[case]
                continue
            async with aclosing(self._run(group)) as runs:
                async for run in runs:
                    self._tick()
                    yield run

    async def again(self, case: Case) -> ProcessResult:
        """Runs a case again, in a process of its own and with the full time limit."""
        return await run_once(self._execute, Job(case.text, self._full_time_limit(case)))

    async def confirmed(self, run: Run) -> Run:
        """Returns a run as a process of its own makes it. Raises `DisagreementError`."""
        if not self._shared or run.case in self._confirmed:
            return run
        alone = judge(run.case, await self.again(run.case))
        if (alone.verdict, alone.answer) != (run.verdict, run.answer):
            self.runs, self._shared, self.short_timeouts = {}, None, False
            raise DisagreementError
        self._confirmed.add(run.case)
        self.runs[run.case] = alone
        return alone

    async def _run(self, cases: Iterable[Case]) -> AsyncGenerator[Run, None]:
        to_start, to_judge = tee(cases)
        jobs = (Job(case.text, self._time_limit_for(case)) for case in to_start)
        async with aclosing((self._shared or self._execute)(jobs)) as results:
            async for result in results:
                case = next(to_judge)
                run = self.runs[case] = judge(case, result)
                if run.verdict is not Verdict.TIMEOUT and case.work <= LIGHT_WORK:
                    self._slowest_light = max(self._slowest_light, run.seconds)
                yield await self.confirmed(run) if self._is_due(run) else run

    def _is_due(self, run: Run) -> bool:
        """Counts a run, and says whether to confirm it: each first failure, and a few passes."""
        if run.verdict is Verdict.TIMEOUT and self.short_timeouts:
            # It had less than the full time, so nothing is claimed from it.
            return False
        self._verdicts[run.verdict] += 1
        due = _CONFIRMED_PASSES if run.verdict is Verdict.ACCEPTED else (1,)
        return self._verdicts[run.verdict] in due

    def _full_time_limit(self, case: Case) -> float:
        return self._heavy_time_limit if case.work > LIGHT_WORK else self._time_limit

    def _time_limit_for(self, case: Case) -> float:
        if case.work > LIGHT_WORK or not (self.short_timeouts or self._shared):
            return self._full_time_limit(case)
        # A shared run that times out is made again, so it need not use the full time first.
        least = _SHORTEST_TIME_LIMIT if self.short_timeouts else _FIRST_SHARED_TIME_LIMIT
        return min(max(least, 3 * self._slowest_light), self._time_limit)
