"""Checks a program on this computer, with as many processes at once as it is allowed."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Event

from engine.diagnosis.cases import Case
from engine.diagnosis.check import Stage, check
from engine.diagnosis.habits import adapted, input_habits
from engine.diagnosis.jobs import Execute, blocking
from engine.diagnosis.judgement import Judgement
from engine.diagnosis.runner import Runner
from engine.execution.pool import ProcessPool, wait_for
from engine.execution.process import Limits
from engine.execution.programs import CompiledProgram, Program
from engine.execution.sanitizers import first_fault
from engine.puzzle import AnyPuzzle

_SANITIZED_CASES = 60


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
            pool = stack.enter_context(ProcessPool(each, limits, jobs))
            return adapted(pool.execute, allowances)

        sanitizing = stack.enter_context(_sanitizing(built))
        no_files = executing(built.without_files()) if built and built.names_files else None
        allowances |= blocking(input_habits(puzzle, executing(program), no_files, limits.seconds))
        in_workers = stack.enter_context(built.in_workers()) if built else None
        runner = Runner(
            executing(program), limits.seconds, tick, executing(in_workers) if in_workers else None
        )
        report, fault = blocking(check(puzzle, runner, plan, seed, enter)), None
        if sanitized := wait_for(sanitizing):
            cases = [report.failure.case] if report.failure else _sample(list(runner.runs))
            fault = blocking(first_fault(executing(sanitized), sanitized.name, cases))
    return Judgement(report, allowances, fault)


@contextmanager
def _sanitizing(built: CompiledProgram | None) -> Iterator[Future[CompiledProgram | None]]:
    """Builds a program with sanitizers in the background, as that takes seconds."""
    cancel = Event()
    with ThreadPoolExecutor(1) as thread:
        try:
            yield thread.submit(lambda: built.sanitized(cancel) if built else None)
        finally:
            cancel.set()


def _sample(cases: list[Case]) -> list[Case]:
    """Picks cases of every size, from the smallest to the largest."""
    cases = sorted(cases, key=lambda case: case.size, reverse=True)
    return cases[:: 1 + len(cases) // _SANITIZED_CASES][::-1]
