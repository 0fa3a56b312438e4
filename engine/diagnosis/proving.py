"""Runs a wrong program on more cases, to prove or refute each known mistake that fits so far."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice, tee

from engine.diagnosis import naming
from engine.diagnosis.cases import LIGHT_WORK, Case, Hypothesis, varied_cases
from engine.diagnosis.evidence import Evidence, Standard, matters
from engine.diagnosis.plan import SMALL_SCALES
from engine.diagnosis.runner import MOST_LOST_SECONDS, Runner
from engine.diagnosis.shrinking import smallest_exposing
from engine.diagnosis.verdicts import Run, Verdict, judge
from engine.puzzle import AnyPuzzle

STANDARD = Standard(wrong=20, strong=15)
_MOST_DRAWS = 3000
_DRAWS_TO_SPLIT = 600
_SHRUNK = 3


async def proved(
    puzzle: AnyPuzzle, runner: Runner, unrun: Iterator[Case], seed: int
) -> list[Hypothesis]:
    """Returns the single mistakes that meet the standard or, if none fits, the pairs that do.

    A hypothesis has to predict the program's answer on all the `unrun` cases too.
    """
    drawn = varied_cases(puzzle, f"{seed}/diagnosis", islice(cycle(SMALL_SCALES), _MOST_DRAWS))
    for hypotheses, more in zip((naming.singles, naming.pairs), tee(drawn), strict=True):
        left = naming.fitting(hypotheses(puzzle), _answers(runner.runs.values()))
        await _narrow(runner, left, _light(left, unrun))
        await _narrow(runner, left, _telling(left, list(_answers(runner.runs.values())), more))
        if left and (hung := await _hung(runner, left)):
            left = [each for each in left if naming.allows(each, hung.case, _answer(hung))]
        if left:
            answered = [run.case for run in runner.runs.values() if run.answer is not None]
            return [each for each in left if not Evidence(each, STANDARD).after(answered).missing]
    return []


def _answers(runs: Iterable[Run]) -> naming.Answers:
    """Returns what the runs say about the program's logic.

    A limit says nothing on a heavy case. Nor does a timeout, which may not have had the full time.
    """
    return {
        run.case: _answer(run)
        for run in runs
        if not run.obstacle
        if not run.exceeded or (run.verdict is Verdict.LIMIT and run.case.work <= LIGHT_WORK)
    }


async def _narrow(runner: Runner, left: list[Hypothesis], cases: Iterable[Case]) -> None:
    """Runs cases, and removes from `left` each hypothesis that a run contradicts.

    It narrows the list in place, so that whatever picks the cases sees it shrink.
    """
    slow = 0.0
    async with runner.each(cases if left else ()) as runs:
        async for run in runs:
            for case, answer in _answers([run]).items():
                left[:] = [each for each in left if naming.allows(each, case, answer)]
            slow += run.lost_seconds
            if not left or slow > MOST_LOST_SECONDS:
                return


async def _hung(runner: Runner, left: list[Hypothesis]) -> Run | None:
    """Gives the full time to the lightest case that timed out although it should be quick."""
    timed_out = (run.case for run in runner.runs.values() if run.verdict is Verdict.TIMEOUT)
    case = min(_light(left, timed_out), key=lambda case: case.work, default=None)
    return judge(case, await runner.again(case)) if case else None


def _answer(run: Run) -> str:
    return naming.NO_ANSWER if run.answer is None else run.answer


def _light(hypotheses: list[Hypothesis], cases: Iterable[Case]) -> Iterator[Case]:
    for case in cases:
        if case.work <= LIGHT_WORK and all(case.predict(each).light for each in hypotheses):
            yield case


def _telling(left: list[Hypothesis], known: list[Case], cases: Iterable[Case]) -> Iterator[Case]:
    """Yields cases that tell hypotheses apart, and those that the first needs as evidence."""
    evidence, shrunk = None, 0
    for number, case in enumerate(_light(left, cases)):
        if not evidence or evidence.hypothesis != left[0]:
            evidence = Evidence(left[0], STANDARD).after(known)
        if shrunk < _SHRUNK and matters(evidence.hypothesis, case):
            # The engine finds a short counterexample far sooner than the program would.
            shrunk += 1
            yield smallest_exposing(case, evidence.hypothesis)
        if (
            not evidence.missing
            and shrunk == _SHRUNK
            and (not left[1:] or number > _DRAWS_TO_SPLIT)
        ):
            return
        before, evidence = evidence, evidence.after([case])
        if evidence != before or len({case.predict(each).answer for each in left} - {None}) > 1:
            known.append(case)
            yield case
