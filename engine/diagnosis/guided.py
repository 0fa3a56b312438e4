"""Finds a mistake from answers that someone types in, one small input at a time."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from heapq import nlargest
from itertools import chain, cycle, dropwhile, filterfalse, islice

from engine.diagnosis import naming
from engine.diagnosis.cases import LIGHT_WORK, Case, Hypothesis, varied_cases
from engine.diagnosis.evidence import COMMON_ANSWERS, Evidence, Standard, matters
from engine.diagnosis.guided_tests import screening_tests
from engine.diagnosis.near_misses import near_misses
from engine.diagnosis.plan import hand_picked
from engine.puzzle import AnyPuzzle

STANDARD = Standard(wrong=7, strong=5)
"""A bug that is a milder form of a mistake often gives its wrong answer four times in a row."""
_SCALES = (0, 0.1, 0, 0.2)
_MOST_LINES = 50
"""The most lines of a test, which someone has to copy."""
_MOST_DRAWS = 800
_MOST_SPLIT = 12
_SHORTLIST = 8
_NEAR_MISSES = 2
_TRIES_WITHOUT_A_HYPOTHESIS = 3


@dataclass(frozen=True)
class Conclusion:
    """What the answers so far say about a program, and which cases to ask about next."""

    failures: Sequence[Case]
    """The cases that the program got wrong, shortest first."""
    hypotheses: Sequence[Hypothesis]
    """What its bug might be. A pair is listed only once it is settled."""
    tests: Sequence[Case]
    """The tests that are left, if the program goes on as predicted. More than these cannot help."""
    splits: bool = False
    """Whether the next test tells hypotheses apart."""
    settled: bool = False
    """Whether the hypotheses have predicted enough answers, and no test is left."""

    def shown_by(self, hypothesis: Hypothesis) -> Case:
        """Returns the shortest failure that exposes a hypothesis."""
        return next(case for case in self.failures if case.exposes(hypothesis))


def conclude(
    puzzle: AnyPuzzle, answers: naming.Answers, rejected: Collection[Hypothesis] = ()
) -> Conclusion:
    """Works out which hypotheses fit the answers, of which at least one must be wrong.

    `rejected` holds those of which the user says that they are not the bug.
    """

    def fitting(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
        kept = (each for each in hypotheses if not any({*no} <= {*each} for no in rejected))
        return naming.fitting(kept, answers)

    wrong = (case for case, answer in answers.items() if answer != case.answer)
    failures = sorted(wrong, key=lambda case: case.length)
    singles = fitting(naming.singles(puzzle))
    # Far too many pairs fit any one answer.
    hypotheses = singles or (fitting(naming.pairs(puzzle)) if len(failures) > 1 else [])
    if not hypotheses:
        return Conclusion(
            failures, [], [] if rejected else _further_tests(puzzle, answers, failures)
        )
    unasked = [case for case in _candidates(puzzle, hypotheses[0]) if case not in answers]
    splitter = naming.best_splitter(hypotheses[:_MOST_SPLIT], unasked) if hypotheses[1:] else None
    first = [splitter] if splitter else []
    evidence = Evidence(hypotheses[0], STANDARD).after([*answers, *first])
    near = [case for case in _near(puzzle, hypotheses[0]) if case not in [*answers, *first]]
    tests, evidence = _refuting(evidence.after(near), [*answers, *first, *near], unasked)
    tests = near + tests
    settled = not (first or tests or evidence.missing)
    if not singles and evidence.missing and not splitter:
        tests = []
    listed = hypotheses if singles or settled else []
    return Conclusion(failures, listed, first + tests, bool(splitter and listed), settled)


def _further_tests(
    puzzle: AnyPuzzle, answers: naming.Answers, failures: Sequence[Case]
) -> list[Case]:
    """Returns tests that may give a second failure, which a pair needs, or a far shorter one."""
    tries = len(list(dropwhile(lambda case: answers[case] == case.answer, answers))) - 1
    screening = screening_tests(puzzle)
    # The pool takes a while to make, and the screening tests are often enough.
    pool = filterfalse(screening.__contains__, chain.from_iterable(map(_pool, [puzzle])))
    tests = (
        case
        for case in chain(screening, pool)
        if case not in answers and (not failures[1:] or 2 * case.length[0] < failures[0].length[0])
    )
    return list(islice(tests, max(_TRIES_WITHOUT_A_HYPOTHESIS - tries, 0)))


def _refuting(
    evidence: Evidence, asked: Sequence[Case], cases: Sequence[Case]
) -> tuple[list[Case], Evidence]:
    """Picks the tests most likely to refute a hypothesis, and returns them with their evidence.

    An unknown bug differs from the hypothesis in some rule. So the tests are those in which the
    mistaken run is long, and in which one more known mistake would change the answer.
    """
    hypothesis, tests = evidence.hypothesis, list[Case]()

    def ruled_out(case: Case) -> set[Hypothesis]:
        answer = case.predict(hypothesis).answer
        return {rival for rival in rivals if not naming.allows(rival, case, answer or "")}

    cases = [case for case in cases if case not in asked and case.predict(hypothesis).is_usable]
    cases.sort(key=lambda case: -case.predict(hypothesis).steps)
    rivals = naming.with_one_more(cases[0].puzzle, hypothesis) if cases else set()
    for case in sorted(asked, key=lambda case: case.work):
        if case.work <= LIGHT_WORK and case.predict(hypothesis).is_usable:
            rivals -= ruled_out(case)
    while True:
        gains = {case: evidence.missing - evidence.after([case]).missing for case in cases}
        shortlist = nlargest(_SHORTLIST, filter(gains.__getitem__, cases), key=gains.__getitem__)
        shortlist = shortlist or list(islice(filter(ruled_out, cases), _SHORTLIST))
        if not shortlist:
            return tests, evidence
        best = max(shortlist, key=lambda case: (gains[case], len(ruled_out(case))))
        rivals -= ruled_out(best)
        evidence = evidence.after([best])
        tests.append(best)
        cases.remove(best)


@cache
def _pool(puzzle: AnyPuzzle) -> list[Case]:
    drawn = varied_cases(puzzle, "pool", islice(cycle(_SCALES), puzzle.cases.count // 8))
    cases = dict.fromkeys(filter(_is_small, [*hand_picked(puzzle), *drawn]))
    return sorted(cases, key=lambda case: case.length)


@lru_cache(maxsize=64)
def _candidates(puzzle: AnyPuzzle, hypothesis: Hypothesis) -> list[Case]:
    """Returns the pool, with more cases on which a hypothesis matters if it has too few."""
    cases = dict.fromkeys(_pool(puzzle))
    missing = 2 * STANDARD.wrong - sum(matters(hypothesis, case) for case in cases)
    drawn = varied_cases(puzzle, "more", islice(cycle(_SCALES), _MOST_DRAWS))
    more = (case for case in drawn if _is_small(case) and matters(hypothesis, case))
    return list(cases | dict.fromkeys(islice(more, max(missing, 0))))


@lru_cache(maxsize=64)
def _near(puzzle: AnyPuzzle, hypothesis: Hypothesis) -> list[Case]:
    """Returns near misses for a hypothesis whose wrong answers are mostly common, or else []."""
    exposing = [case for case in _candidates(puzzle, hypothesis) if matters(hypothesis, case)]
    common = [case for case in exposing if case.predict(hypothesis).answer in COMMON_ANSWERS]
    if 2 * len(common) <= len(exposing):
        return []
    found = near_misses(hypothesis, common[: 2 * _NEAR_MISSES])
    return list(dict.fromkeys(islice(found, _NEAR_MISSES)))


def _is_small(case: Case) -> bool:
    return case.work <= LIGHT_WORK and case.size[0] <= _MOST_LINES
