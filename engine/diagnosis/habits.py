"""Finds out how a program takes its input, by trying it on a small case."""

import re
from collections.abc import AsyncGenerator, Collection, Iterable
from contextlib import aclosing
from dataclasses import replace

from engine.diagnosis.cases import Case, written_cases
from engine.diagnosis.jobs import Execute, Job, ProcessResult, run_once
from engine.diagnosis.verdicts import judge
from engine.puzzle import AnyPuzzle
from engine.sources.allowances import Allowance

_PROBE_SECONDS = 3
_BOTH_NUMBERS = re.compile(rb"(?ms)^# ?1\b.*^# ?2\b(?!.*^# ?3\b)")
_FIRST_NUMBER = re.compile(rb"(?m)^# ?1\b[ \t:]*")


async def input_habits(
    puzzle: AnyPuzzle, execute: Execute, without_files: Execute | None, time_limit: float
) -> set[Allowance]:
    """Returns what has to be overlooked in the way that a program reads and prints.

    `without_files` runs it with standard input and output alone. It is None if it names no file.
    """
    (case,) = written_cases(puzzle, puzzle.cases.screening[:1])
    job, habits = Job(case.text, min(time_limit, _PROBE_SECONDS)), set[Allowance]()
    if await _numbers_its_tests(execute, case, job):
        habits.add(Allowance.NUMBERED_TESTS)
    if without_files:
        ways = (adapted(each, habits) for each in (execute, without_files))
        if len({judge(case, await run_once(each, job)).answer for each in ways}) > 1:
            habits.add(Allowance.FILES)
    return habits


async def _numbers_its_tests(execute: Execute, case: Case, job: Job) -> bool:
    """Says whether a program expects a count of tests first, as the practice sites give."""
    plain, lines = await run_once(execute, job), case.answer.encode().split()
    if not plain.status and plain.output.split()[-len(lines) :] == lines:
        return False
    twice = await run_once(execute, job._replace(input=f"2\n{case.text}{case.text}"))
    return not twice.status and _BOTH_NUMBERS.search(twice.output) is not None


def adapted(execute: Execute, habits: Collection[Allowance]) -> Execute:
    """Returns a way to run a program with these habits on inputs in the statement's format."""

    async def with_one_test(jobs: Iterable[Job]) -> AsyncGenerator[ProcessResult, None]:
        counted = (job._replace(input=f"1\n{job.input}") for job in jobs)
        async with aclosing(execute(counted)) as results:
            async for result in results:
                yield replace(result, output=_FIRST_NUMBER.sub(b"", result.output))

    return with_one_test if Allowance.NUMBERED_TESTS in habits else execute
