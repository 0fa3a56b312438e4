"""Runs programs for the practice sites, which give a count of tests and expect "#1 answer"."""

import re
from dataclasses import replace
from threading import Event

from engine.diagnosis.cases import Case
from engine.diagnosis.jobs import Job, ProcessResult
from engine.execution.pool import ProcessPool
from engine.execution.process import Limits
from engine.execution.programs import Program

_PROBE_SECONDS = 3
_BOTH_NUMBERS = re.compile(rb"(?ms)^# ?1\b.*^# ?2\b(?!.*^# ?3\b)")
_FIRST_NUMBER = re.compile(rb"(?m)^# ?1\b[ \t:]*")


def numbers_its_tests(program: Program, case: Case, limits: Limits) -> bool:
    """Says whether a program expects a count of tests first, by giving it a small case twice."""
    seconds = min(limits.seconds, _PROBE_SECONDS)
    # In a pool, which on Ctrl-C looks for the program's children once more before it ends them.
    with ProcessPool(program, limits, 1) as pool:
        (plain,) = pool.execute([Job(case.text, seconds)])
        if not plain.status and plain.output.split()[-1:] == [case.answer.encode()]:
            return False
        (twice,) = pool.execute([Job(f"2\n{case.text}{case.text}", seconds)])
    return not twice.status and _BOTH_NUMBERS.search(twice.output) is not None


def with_one_test(program: Program) -> Program:
    """Returns a program that takes the statement's format, and runs the given one on one test."""

    def run(text: str, limits: Limits, cancel: Event) -> ProcessResult:
        result = program(f"1\n{text}", limits, cancel)
        return replace(result, output=_FIRST_NUMBER.sub(b"", result.output))

    return run
