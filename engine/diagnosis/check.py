"""Judges a program: searches for a failure, shrinks it, and names the mistake."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import chain, cycle, islice

from engine.diagnosis import naming
from engine.diagnosis.cases import LIGHT_WORK, Case, Hypothesis, generated_cases
from engine.diagnosis.runner import Runner
from engine.diagnosis.shrinking import shrink, smallest_exposing
from engine.diagnosis.verdicts import Run, Verdict, judge
from engine.prints.diff import Finding, diff_text
from engine.puzzle import AnyPuzzle
from engine.reading.decoding import decode

_MOST_TRIES = 400
_MOST_LOST_SECONDS = 8
"""Roughly the seconds spent on runs that hit a limit, which are costly, before giving up."""
_CONFIRMATIONS = 30
_MOST_DRAWS = 1500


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


def check(
    puzzle: AnyPuzzle,
    runner: Runner,
    plan: Iterable[Case],
    seed: int,
    enter: Callable[[Stage], None],
) -> Report:
    """Runs the planned cases, then shrinks and diagnoses any failure.

    `enter` is called as each stage begins, to show progress.
    """
    enter(Stage.SEARCH)
    coming = iter(plan)
    failure = _search(runner, coming)
    if not failure:
        return Report(len(runner.runs))
    runner.short_timeouts = True
    enter(Stage.SHRINK)
    failure = _shrunk(runner, failure)
    hypotheses: Sequence[Hypothesis] = ()
    if wrong := _smallest(runner, Verdict.WRONG_ANSWER):
        failure = failure if failure.verdict is wrong.verdict else _shrunk(runner, wrong)
        enter(Stage.DIAGNOSE)
        hypotheses = _diagnosed(puzzle, runner, list(islice(coming, 200)), seed)
        failure = _smallest(runner, Verdict.WRONG_ANSWER) or failure
    # A timeout that came with less than the whole limit proves nothing.
    seen = {run.verdict for run in runner.runs.values()} - {Verdict.TIMEOUT, Verdict.ACCEPTED}
    also = [verdict for verdict in Verdict if verdict in seen - {failure.verdict}]
    return Report(len(runner.runs), failure, hypotheses, also, _finding(puzzle, runner, failure))


def _search(runner: Runner, cases: Iterator[Case]) -> Run | None:
    """Returns the most useful failure among the cases, or None.

    It stops at a wrong answer, which tells the most, but goes on past any other failure until the
    slow runs have cost too much.
    """
    first: dict[Verdict, Run] = {}
    slow = 0
    for run in runner.each(cases):
        first.setdefault(run.verdict, run)
        runner.short_timeouts |= run.verdict is Verdict.TIMEOUT
        slow += _cost(run)
        if run.verdict is Verdict.WRONG_ANSWER or slow > 3 * _MOST_LOST_SECONDS:
            break
    first.pop(Verdict.ACCEPTED, None)
    return next((first[verdict] for verdict in Verdict if verdict in first), None)


def _cost(run: Run) -> int:
    """Returns roughly the seconds that a run lost by hitting a limit."""
    return round(run.seconds) if run.exceeded else 0


def _shrunk(runner: Runner, failure: Run) -> Run:
    slow = 0

    def first_failing(cases: Iterator[Case]) -> Case | None:
        nonlocal slow
        for run in runner.each(cases if slow < _MOST_LOST_SECONDS else ()):
            slow += _cost(run) or int(run.seconds)
            if _alike(run, failure):
                return run.case
            if slow >= _MOST_LOST_SECONDS:
                break
        return None

    case = shrink(failure.case, first_failing, _MOST_TRIES)
    if case is failure.case or failure.verdict is not Verdict.TIMEOUT:
        return runner.runs[case]
    patient = judge(case, runner.again(case))
    return patient if _alike(patient, failure) else failure


def _alike(run: Run, other: Run) -> bool:
    crash_alike = run.verdict is not Verdict.CRASH or run.status == other.status
    return run.verdict is other.verdict and run.exceeded is other.exceeded and crash_alike


def _smallest(runner: Runner, verdict: Verdict) -> Run | None:
    runs = (run for run in runner.runs.values() if run.verdict is verdict)
    return min(runs, key=lambda run: run.case.size, default=None)


def _diagnosed(
    puzzle: AnyPuzzle, runner: Runner, unrun: list[Case], seed: int
) -> Sequence[Hypothesis]:
    drawn = generated_cases(puzzle, f"{seed}/diagnosis", cycle([0, 0.1, 0, 0.2, 0, 0.35]))
    for hypotheses in (naming.singles(puzzle), naming.pairs(puzzle)):
        trials = (partial(_telling, cases=islice(drawn, _MOST_DRAWS)), partial(_light, cases=unrun))
        for trial in trials:
            hypotheses = _surviving(runner, hypotheses, trial)
        if hypotheses:
            return hypotheses
    return ()


def _surviving(
    runner: Runner,
    hypotheses: list[Hypothesis],
    trial: Callable[[list[Hypothesis]], Iterator[Case]],
) -> list[Hypothesis]:
    """Returns the hypotheses that still fit after running the cases that `trial` picks.

    The list given to `trial` is narrowed in place, so `trial` sees it shrink as answers come in.
    """
    left = naming.fitting(hypotheses, _answers(runner))
    slow = 0
    for run in runner.each(trial(left) if left else ()):
        if run.answer is not None:
            left[:] = [each for each in left if naming.allows(each, run.case, run.answer)]
        slow += _cost(run)
        if not left or slow > _MOST_LOST_SECONDS:
            break
    return left


def _answers(runner: Runner) -> naming.Answers:
    return {case: run.answer for case, run in runner.runs.items() if run.answer is not None}


def _light(hypotheses: list[Hypothesis], cases: Iterable[Case]) -> Iterator[Case]:
    for case in cases:
        if case.work <= LIGHT_WORK and all(case.predict(each).light for each in hypotheses):
            yield case


def _telling(hypotheses: list[Hypothesis], cases: Iterable[Case]) -> Iterator[Case]:
    """Yields cases that tell hypotheses apart, and cases on which each mistake has to show."""
    confirmed = 0
    for case in _light(hypotheses, cases):
        if len({case.predict(each).answer for each in hypotheses} - {None}) > 1:
            yield case
        elif confirmed < _CONFIRMATIONS and hypotheses and _needs_all_of(hypotheses[0], case):
            confirmed += 1
            small = [smallest_exposing(case, hypotheses[0])] if confirmed <= 3 else []
            yield from chain([case], small)
        elif confirmed >= _CONFIRMATIONS and len(hypotheses) == 1:
            return


def _needs_all_of(hypothesis: Hypothesis, case: Case) -> bool:
    """Says whether a case exposes a hypothesis with an answer that needs all of its mistakes."""
    alone = [case.predict((mistake,)).answer for mistake in hypothesis if len(hypothesis) > 1]
    return case.exposes(hypothesis) and case.predict(hypothesis).answer not in alone


def _finding(puzzle: AnyPuzzle, runner: Runner, failure: Run) -> Finding | None:
    if failure.exceeded or not failure.noise:
        return None
    printed = runner.again(failure.case).output
    finding = diff_text(puzzle, failure.case.setup, decode(printed))
    return finding if finding.verdict == "differs" and finding.cells else None
