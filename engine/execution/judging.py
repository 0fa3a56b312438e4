"""Checks a program on this computer, with as many processes at once as it is allowed."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from threading import Event

from engine.diagnosis.cases import Case, written_cases
from engine.diagnosis.check import Report, Stage, check
from engine.diagnosis.jobs import Execute, Job
from engine.diagnosis.runner import Runner
from engine.diagnosis.verdicts import judge
from engine.execution.allowances import Allowance
from engine.execution.numbered_tests import numbers_its_tests, with_one_test
from engine.execution.pool import ProcessPool, wait_for
from engine.execution.process import Limits
from engine.execution.programs import CompiledProgram, Program
from engine.execution.sanitizers import Fault, first_fault
from engine.puzzle import AnyPuzzle

_SANITIZED_CASES = 60
_PROBE_SECONDS = 3


@dataclass(frozen=True)
class Judgement:
    """The report on a program, with what was noticed beside its verdict."""

    report: Report
    allowances: list[Allowance]
    """What had to be overlooked to judge the program's logic."""
    fault: Fault | None
    """What the sanitizers found on the failing case or, for an accepted program, on any case."""


def judge_program(
    puzzle: AnyPuzzle,
    program: Program,
    plan: Iterable[Case],
    *,
    seed: int,
    limits: Limits,
    jobs: int,
    enter: Callable[[Stage], None] = lambda stage: None,
    tick: Callable[[], None] = lambda: None,
) -> Judgement:
    """Checks a program on a plan's cases. `enter` and `tick` hear of each stage and each case."""
    built = program if isinstance(program, CompiledProgram) else None
    allowances = set(built.recipe.allowances if built else ())
    with ExitStack() as stack:

        def executing(each: Program) -> Execute:
            each = with_one_test(each) if Allowance.NUMBERED_TESTS in allowances else each
            return stack.enter_context(ProcessPool(each, limits, jobs)).execute

        sanitizing = stack.enter_context(_sanitizing(built))
        small = written_cases(puzzle, puzzle.cases.screening)[0]
        if numbers_its_tests(program, small, limits):
            allowances.add(Allowance.NUMBERED_TESTS)
        if built and built.names_files:
            with_files, without = (executing(each) for each in (built, built.without_files()))
            if _answer(with_files, small) != _answer(without, small):
                allowances.add(Allowance.FILES)
        in_workers = stack.enter_context(built.in_workers()) if built else None
        runner = Runner(
            executing(program), limits.seconds, tick, executing(in_workers) if in_workers else None
        )
        report, fault = check(puzzle, runner, plan, seed, enter), None
        if sanitized := wait_for(sanitizing):
            cases = [report.failure.case] if report.failure else _sample(list(runner.runs))
            fault = first_fault(executing(sanitized), sanitized.name, cases)
    return Judgement(report, [each for each in Allowance if each in allowances], fault)


@contextmanager
def _sanitizing(built: CompiledProgram | None) -> Iterator[Future[CompiledProgram | None]]:
    """Builds a program with sanitizers in the background, as that takes seconds."""
    cancel = Event()
    with ThreadPoolExecutor(1) as thread:
        try:
            yield thread.submit(lambda: built.sanitized(cancel) if built else None)
        finally:
            cancel.set()


def _answer(execute: Execute, case: Case) -> str | None:
    """Returns a program's answer to a small case."""
    (result,) = execute([Job(case.text, _PROBE_SECONDS)])
    return judge(case, result).answer


def _sample(cases: list[Case]) -> list[Case]:
    """Picks cases of every size, from the smallest to the largest."""
    cases = sorted(cases, key=lambda case: case.size, reverse=True)
    return cases[:: 1 + len(cases) // _SANITIZED_CASES][::-1]
