"""Judges a program: searches for a failure, shrinks it, and names the mistake."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from heapq import nsmallest
from itertools import islice, tee

from engine.diagnosis.cases import LIGHT_WORK, Case, Hypothesis
from engine.diagnosis.proving import proved
from engine.diagnosis.runner import MOST_LOST_SECONDS, DisagreementError, Runner
from engine.diagnosis.shrinking import shrinker
from engine.diagnosis.verdicts import Run, Verdict, judge
from engine.prints.diff import Finding, diff_text
from engine.puzzle import AnyPuzzle
from engine.reading.decoding import decode

_MOST_TRIES = 400
_SHORT = 40
"""The lines and steps of a counterexample that is short enough to stop looking for others."""
_MORE_CASES = 200
_MORE_FAILURES = 3


class Stage(Enum):
    SEARCH = auto()
    SHRINK = auto()
    DIAGNOSE = auto()


@dataclass(frozen=True)
class Report:
    """The outcome of checking a program. `failure` is None if it passed every case."""

    cases_run: int
    failure: Run | None = None
    hypotheses: Sequence[Hypothesis] = ()
    """The single mistakes that fit the program's answers or, if none does, the pairs that do."""
    also: Sequence[Verdict] = ()
    """The other ways in which the program failed."""
    finding: Finding | None = None
    """Where the program's debug prints on the failing case first differ from the right run."""
    always_crashes: bool = False
    others: Sequence[Case] = ()
    """The other cases on which it failed in the same way, the shortest first."""


async def check(
    puzzle: AnyPuzzle,
    runner: Runner,
    plan: Iterable[Case],
    seed: int,
    enter: Callable[[Stage], object],
) -> Report:
    """Runs the planned cases, then shrinks and diagnoses any failure.

    `enter` is called as each stage begins, to show progress.
    """
    plan, spare = tee(plan)
    try:
        return await _checked(puzzle, runner, plan, seed, enter)
    except DisagreementError:
        return await _checked(puzzle, runner, spare, seed, enter)


async def _checked(
    puzzle: AnyPuzzle,
    runner: Runner,
    plan: Iterator[Case],
    seed: int,
    enter: Callable[[Stage], object],
) -> Report:
    enter(Stage.SEARCH)
    failure = await _search(runner, plan)
    if not failure:
        return Report(len(runner.runs))
    runner.short_timeouts = True
    enter(Stage.SHRINK)
    if not failure.obstacle:
        failure = await _shrunk(runner, failure)
    hypotheses: Sequence[Hypothesis] = ()
    if _shortest(runner, 1):
        light = (case for case in plan if case.work <= LIGHT_WORK)
        enter(Stage.DIAGNOSE)
        hypotheses = await proved(puzzle, runner, light, seed)
        enter(Stage.SHRINK)
        failure = await _shortest_wrong_answer(runner, light)
    failure = await runner.confirmed(failure)
    # A timeout that came with less than the whole limit proves nothing.
    untold = {Verdict.TIMEOUT, Verdict.UNSUPPORTED, Verdict.ACCEPTED, failure.verdict}
    seen = {run.verdict for run in runner.runs.values()} - untold
    also = [verdict for verdict in Verdict if verdict in seen]
    finding = await _finding(puzzle, runner, failure)
    always_crashes = all(run.verdict is Verdict.CRASH for run in runner.runs.values())
    alike = (
        case for case, run in runner.runs.items() if run is not failure and _alike(run, failure)
    )
    others = sorted(alike, key=lambda case: len(case.text) + case.steps)
    return Report(len(runner.runs), failure, hypotheses, also, finding, always_crashes, others)


async def _search(runner: Runner, cases: Iterator[Case]) -> Run | None:
    """Returns the most useful failure among the cases, or None.

    It stops at a wrong answer, which tells the most, but goes on past any other failure until the
    slow runs have cost too much.
    """
    first: dict[Verdict, Run] = {}
    slow = 0.0
    async with runner.each(cases) as runs:
        async for run in runs:
            first.setdefault(run.verdict, run)
            runner.short_timeouts |= run.verdict is Verdict.TIMEOUT
            slow += run.lost_seconds
            # A program that has yet to give any answer is unlikely to give a wrong one.
            has_answered = Verdict.ACCEPTED in first or Verdict.EXTRA_OUTPUT in first
            patience = MOST_LOST_SECONDS * (3 if has_answered else 1)
            if run.verdict is Verdict.WRONG_ANSWER or slow > patience:
                break
    first.pop(Verdict.ACCEPTED, None)
    return next((first[verdict] for verdict in Verdict if verdict in first), None)


async def _shrunk(runner: Runner, failure: Run) -> Run:
    slow = 0.0

    async def first_failing(cases: Iterator[Case]) -> Case | None:
        nonlocal slow
        async with runner.each(cases) as runs:
            async for run in runs:
                slow += run.lost_seconds or int(run.seconds)
                if _alike(run, failure):
                    return run.case
                if slow >= MOST_LOST_SECONDS:
                    break
        return None

    case, shorter = failure.case, shrinker(_MOST_TRIES)
    while slow < MOST_LOST_SECONDS and (found := await first_failing(shorter(case))):
        case = found
    if case is failure.case or failure.verdict is not Verdict.TIMEOUT:
        return runner.runs[case]
    patient = judge(case, await runner.again(case))
    return patient if _alike(patient, failure) else failure


def _alike(run: Run, other: Run) -> bool:
    crash_alike = run.verdict is not Verdict.CRASH or run.status == other.status
    return run.verdict is other.verdict and run.exceeded is other.exceeded and crash_alike


def _shortest(runner: Runner, count: int) -> list[Run]:
    """Returns the wrong answers on the shortest cases."""
    runs = (run for run in runner.runs.values() if run.verdict is Verdict.WRONG_ANSWER)
    return nsmallest(count, runs, key=lambda run: run.case.length)


async def _shortest_wrong_answer(runner: Runner, unrun: Iterator[Case]) -> Run:
    """Shrinks the shortest wrong answer and, if that stays long, a few others that it finds."""
    best = await _shrunk(runner, *_shortest(runner, 1))
    if best.case.length[0] <= _SHORT:
        return best
    slow, failures = 0.0, []
    async with runner.each(islice(unrun, _MORE_CASES)) as runs:
        async for run in runs:
            failures += [run] * (run.verdict is Verdict.WRONG_ANSWER)
            if (slow := slow + run.lost_seconds) > MOST_LOST_SECONDS:
                break
    for run in nsmallest(_MORE_FAILURES, failures, key=lambda run: run.case.length):
        await _shrunk(runner, run)
    return _shortest(runner, 1)[0]


async def _finding(puzzle: AnyPuzzle, runner: Runner, failure: Run) -> Finding | None:
    if failure.exceeded or not failure.noise:
        return None
    printed = (await runner.again(failure.case)).output
    finding = diff_text(puzzle, failure.case.setup, decode(printed))
    return finding if finding.verdict == "differs" and finding.cells else None
