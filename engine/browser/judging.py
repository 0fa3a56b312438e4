"""Judges a source with the same search, shrinking and naming as `check`."""

import json
import re
from collections.abc import Awaitable, Sequence
from dataclasses import replace

from engine.browser import clang
from engine.browser.building import Program, built
from engine.browser.page import LIGHT_SECONDS, Page, Place, UnsupportedError
from engine.diagnosis.cases import LIGHT_WORK, Case
from engine.diagnosis.check import Report, Stage, check
from engine.diagnosis.habits import adapted, input_habits
from engine.diagnosis.jobs import Execute, Job, Obstacle, run_once
from engine.diagnosis.judgement import Fault, Judgement
from engine.diagnosis.plan import DEFAULT_SEED
from engine.diagnosis.runner import Runner
from engine.diagnosis.verdicts import Run, Verdict, judge
from engine.puzzle import AnyPuzzle
from engine.sources.allowances import Allowance
from engine.sources.errors import CompileError

_PYTHON_LINE = re.compile(r'File "main\.py", line (\d+)')
_FIRST_LINE = re.compile(r"(?m)^main\.(?:c|cpp):(\d+):\d+: (?:fatal )?error|main\.js:(\d+)")


class Session:
    """One source that has been built, and the ways to try it."""

    def __init__(self, puzzle: AnyPuzzle, page: Page, program: Program) -> None:
        self._puzzle, self._page, self._program = puzzle, page, program
        self.allowances = program.allowances

    async def learn_habits(self) -> None:
        quickest = self._program.shared or self._program.alone
        without_files = self._program.without_files
        self.allowances |= await input_habits(self._puzzle, quickest, without_files, LIGHT_SECONDS)

    async def try_case(self, case: Case) -> tuple[Run, str]:
        """Runs one case, and returns the run with all that it printed."""
        execute = self._adapted(self._program.shared or self._program.alone)
        result = await run_once(execute, Job(case.text, LIGHT_SECONDS))
        run = await self._fair(judge(case, result), [])
        return run, result.output.decode(errors="replace")

    async def judge(self, plan: Sequence[Case]) -> Judgement:
        shared = self._program.shared and self._adapted(self._program.shared)
        runner = Runner(self._adapted(self._program.alone), LIGHT_SECONDS, shared=shared)

        def enter(stage: Stage) -> Awaitable[str]:
            return self._page.send("stage", json.dumps({"name": stage.name, "total": len(plan)}))

        report = await check(self._puzzle, runner, plan, DEFAULT_SEED, enter)
        cases = sorted(runner.runs, key=lambda case: len(case.text))
        if report.failure:
            failure = await self._fair(report.failure, list(runner.runs.values()))
            report = Report(report.cases_run, failure) if failure.obstacle else report
            cases = [] if failure.obstacle else [failure.case]
        return Judgement(report, self.allowances, await self.first_fault(cases))

    async def first_fault(self, cases: Sequence[Case]) -> Fault | None:
        for case in cases:
            if (place := self._page.faults.get(self._input(case))) and place.kind:
                line = await self._line_of(place)
                return Fault(place.kind, line, case) if line else None
        return None

    async def crash_line(self, run: Run) -> int | None:
        """Returns the line of the source at which a run crashed, if that is known."""
        if run.verdict is not Verdict.CRASH:
            return None
        place = self._page.crashes.get(self._input(run.case))
        return await self._line_of(place) if place else line_in(run.errors)

    async def _line_of(self, place: Place) -> int | None:
        return self._program.build and await clang.line_of(self._page, self._program.build, place)

    def _adapted(self, execute: Execute) -> Execute:
        return adapted(execute, self.allowances)

    def _input(self, case: Case) -> str:
        return "1\n" * (Allowance.NUMBERED_TESTS in self.allowances) + case.text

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
        build = self._program.build
        if not build or run.obstacle or not (source := clang.with_wide_longs(build.source)):
            return False
        page = Page(self._page.send, self._page.heavy)
        try:
            wide = await built(page, source, "cpp" if "++" in build.standard else "c")
        except (CompileError, UnsupportedError):
            return True
        job = Job(run.case.text, LIGHT_SECONDS)
        again = judge(run.case, await run_once(self._adapted(wide.alone), job))
        return (again.verdict, again.answer) != (run.verdict, run.answer)


def _has_hung(case: Case, others: Sequence[Run]) -> bool:
    """Says whether a timeout is the program's own, and would not pass on a quicker device."""
    quick = (run.case for run in others if run.answer and run.seconds < LIGHT_SECONDS / 20)
    return case.is_tiny or (case.work <= LIGHT_WORK and any(e.work >= case.work for e in quick))


def line_in(errors: str) -> int | None:
    """Returns the line of the source that a compiler's or an interpreter's errors point to."""
    if in_python := _PYTHON_LINE.findall(errors):
        return int(in_python[-1])
    found = _FIRST_LINE.search(errors)
    return int(found[1] or found[2]) if found else None
