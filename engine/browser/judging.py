"""Judges a source with the same search, shrinking and naming as `check`."""

import json
import re
from collections.abc import Awaitable, Sequence
from dataclasses import replace

from engine.browser import clang
from engine.browser.building import Program, built
from engine.browser.page import Page, UnsupportedError
from engine.diagnosis.cases import LIGHT_WORK, Case
from engine.diagnosis.check import Report, Stage, check
from engine.diagnosis.habits import adapted, input_habits
from engine.diagnosis.jobs import Execute, Job, Obstacle, Place, run_once
from engine.diagnosis.judgement import Fault, Judgement
from engine.diagnosis.plan import DEFAULT_SEED
from engine.diagnosis.runner import Runner
from engine.diagnosis.verdicts import Run, Verdict, judge
from engine.puzzle import AnyPuzzle
from engine.sources.errors import CompileError

_LIGHT_SECONDS = 5
_HEAVY_SECONDS = 60
"""Six times the limit of `check`, because WebAssembly is slower, and so is a phone."""
_PYTHON_LINE = re.compile(r'File "main\.py", line (\d+)')
_FIRST_LINE = re.compile(r"(?m)^main\.(?:c|cpp):(\d+):\d+: (?:fatal )?error|main\.js:(\d+)")


class Session:
    """One source that has been built, and the ways to try it."""

    def __init__(self, puzzle: AnyPuzzle, page: Page, program: Program) -> None:
        self._puzzle, self._page, self.program = puzzle, page, program
        self.allowances = program.allowances
        self._wide: Program | None = None
        """The same source with a 64-bit `long`, once it has been needed."""

    async def learn_habits(self) -> None:
        quickest = self.program.shared or self.program.alone
        without_files = self.program.without_files
        self.allowances |= await input_habits(self._puzzle, quickest, without_files, _LIGHT_SECONDS)

    async def try_case(self, case: Case) -> tuple[Run, str]:
        """Runs one case, and returns the run with all that it printed."""
        execute = self._adapted(self.program.shared or self.program.alone)
        result = await run_once(execute, _job(case))
        run = await self._fair(judge(case, result), [])
        return run, result.output.decode(errors="replace")

    async def judge(self, plan: Sequence[Case]) -> Judgement:
        shared = self.program.shared and self._adapted(self.program.shared)
        alone = self._adapted(self.program.alone)
        runner = Runner(alone, _LIGHT_SECONDS, shared=shared, heavy_time_limit=_HEAVY_SECONDS)

        def enter(stage: Stage) -> Awaitable[str]:
            return self._page.send("stage", json.dumps({"name": stage.name, "total": len(plan)}))

        report = await check(self._puzzle, runner, plan, DEFAULT_SEED, enter)
        runs = sorted(runner.runs.values(), key=lambda run: len(run.case.text))
        if report.failure:
            failure = await self._fair(report.failure, list(runner.runs.values()))
            report = Report(report.cases_run, failure) if failure.obstacle else report
            runs = [] if failure.obstacle else [failure]
        return Judgement(report, self.allowances, await self.first_fault(runs))

    async def first_fault(self, runs: Sequence[Run]) -> Fault | None:
        for run in runs:
            if run.fault and run.fault.kind:
                line = await self._line_of(run.fault)
                return Fault(run.fault.kind, line, run.case) if line else None
        return None

    async def crash_line(self, run: Run) -> int | None:
        """Returns the line of the source at which a run crashed, if that is known."""
        if run.verdict is not Verdict.CRASH:
            return None
        return await self._line_of(run.crash) if run.crash else line_in(run.errors)

    async def _line_of(self, place: Place) -> int | None:
        return self.program.build and await clang.line_of(self._page, self.program.build, place)

    def _adapted(self, execute: Execute) -> Execute:
        return adapted(execute, self.allowances)

    async def _fair(self, run: Run, others: Sequence[Run]) -> Run:
        """Returns a failing run as `unsupported` if the browser may have caused it."""
        obstacle = None
        if run.verdict is Verdict.TIMEOUT and not _has_hung(run.case, others):
            obstacle = Obstacle.SLOW
        elif run.verdict is not Verdict.ACCEPTED and await self._needs_wide_longs(run):
            obstacle = Obstacle.LONG
        if not obstacle:
            return run
        return replace(run, verdict=Verdict.UNSUPPORTED, exceeded=None, obstacle=obstacle)

    async def _needs_wide_longs(self, run: Run) -> bool:
        """Says whether a run would end otherwise if `long` had 64 bits, or that cannot be told."""
        build = self.program.build
        if not build or run.obstacle or not (source := clang.with_wide_longs(build.source)):
            return False
        try:
            self._wide = self._wide or await built(self._page, source, build.language)
        except (CompileError, UnsupportedError):
            return True
        again = judge(run.case, await run_once(self._adapted(self._wide.alone), _job(run.case)))
        return (again.verdict, again.answer) != (run.verdict, run.answer)


def _job(case: Case) -> Job:
    return Job(case.text, _HEAVY_SECONDS if case.work > LIGHT_WORK else _LIGHT_SECONDS)


def _has_hung(case: Case, others: Sequence[Run]) -> bool:
    """Says whether a timeout is the program's own, and would not pass on a quicker device."""
    quick = (run.case for run in others if run.answer and run.seconds < _LIGHT_SECONDS / 20)
    return case.is_tiny or (case.work <= LIGHT_WORK and any(e.work >= case.work for e in quick))


def line_in(errors: str) -> int | None:
    """Returns the line of the source that a compiler's or an interpreter's errors point to."""
    if in_python := _PYTHON_LINE.findall(errors):
        return int(in_python[-1])
    found = _FIRST_LINE.search(errors)
    return int(found[1] or found[2]) if found else None
