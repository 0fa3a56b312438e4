"""Chooses the cases on which a program is watched, and records it on them."""

from contextlib import aclosing
from dataclasses import replace
from functools import cache
from itertools import cycle, islice

from engine.diagnosis.cases import Case, varied_cases
from engine.diagnosis.check import Report
from engine.diagnosis.jobs import Execute, Job, ProcessResult, run_once
from engine.diagnosis.verdicts import Verdict, judge
from engine.puzzle import AnyPuzzle
from engine.simulation.facts import Kind
from engine.watching.recorders.bounds import Bounds
from engine.watching.recording import Recording
from engine.watching.runs import Run, most_steps

_CASES, _MOST_DRAWS, _MOST_OTHERS = 16, 400, 4
_LEAST_ROUNDS = 3
_MOST_SIDE, _MOST_WORK, _MOST_STEPS, _MOST_PIECES = 7, 3000, 60, 50
_SECONDS, _LEAST_DETAIL = 3, 300
_LEARNING = Bounds(hits=40, side=_MOST_SIDE + 3, events=40_000, size=400_000)


def is_worth_watching(report: Report) -> bool:
    """Says whether a program failed in a way that its state may explain."""
    run = report.failure
    return run is not None and run.verdict not in (Verdict.EXTRA_OUTPUT, Verdict.UNSUPPORTED)


def bounds_for(report: Report) -> tuple[Bounds, Bounds]:
    """Returns the bounds for the cases that teach the matcher, and those for the failing one."""
    assert report.failure
    case = report.failure.case
    hits = max(_LEAST_DETAIL, min(case.steps + 2, most_steps(case.setup.shape)))
    side = max(*case.setup.shape, _MOST_SIDE) + 3
    return _LEARNING, Bounds(hits, side, events=200_000, size=3_000_000)


@cache
def learning_cases(puzzle: AnyPuzzle) -> list[Case]:
    """Returns small cases with a few rounds each. They are the same on every computer."""
    drawn = varied_cases(puzzle, "watch", islice(cycle((0, 0.1, 0.05)), _MOST_DRAWS))
    fitting = (case for case in drawn if _is_small(case) and _rounds(case) >= _LEAST_ROUNDS)
    return list(islice(fitting, _CASES))


def _rounds(case: Case) -> int:
    return case.puzzle.outcome(case.setup).rounds


def _is_small(case: Case) -> bool:
    if max(case.setup.shape) > _MOST_SIDE or case.work > _MOST_WORK or case.steps > _MOST_STEPS:
        return False
    # A program may keep an object for each piece that we only count.
    end = case.puzzle.play(case.setup).state(case.steps)
    tallies = (fact.of(end) for fact in case.puzzle.facts if fact.kind is Kind.TALLIES)
    return all(sum(each.values()) <= _MOST_PIECES for each in tallies)


async def recorded_runs(report: Report, briefly: Execute, in_detail: Execute) -> list[Run]:
    """Records the failing case in detail, and then a few other failing cases and learning cases.

    The list is empty if the failure does not show under the recorder.
    """
    assert report.failure
    shown, (learning, detail) = report.failure.case, bounds_for(report)
    hangs = report.failure.exceeded is not None
    runs = [_run(shown, await run_once(in_detail, Job(shown.text, _SECONDS)), detail, hangs)]
    # The benchmark also watches right programs, on a case that they pass.
    if runs[0].is_right and report.failure.verdict is not Verdict.ACCEPTED:
        return []
    small = [case for case in report.others[:_MOST_DRAWS] if case.steps <= _MOST_STEPS]
    # Neighbours in the list are steps of one shrinking, and too alike to tell much.
    others = list(islice(filter(_is_small, small[:: 1 + len(small) // 8]), _MOST_OTHERS))
    cases = [c for c in dict.fromkeys([*others, *learning_cases(shown.puzzle)]) if c != shown]
    async with aclosing(briefly(Job(case.text, _SECONDS) for case in cases)) as results:
        async for result in results:
            runs.append(_run(cases[len(runs) - 1], result, learning, hangs))
            if result.exceeded:
                break
    return runs


def _run(case: Case, result: ProcessResult, bounds: Bounds, hangs: bool) -> Run:
    recording = Recording(result.output, bounds.hits)
    if recording.is_cut or result.exceeded:
        return Run(case, recording, Verdict.TIMEOUT if hangs else None)
    return Run(case, recording, judge(case, replace(result, output=recording.printed)).verdict)
