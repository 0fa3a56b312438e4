"""Finds a mistake from answers that someone types in, one small input at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, repeat

from engine.diagnosis import naming
from engine.diagnosis.cases import LIGHT_WORK, Case, Hypothesis, generated_cases, written_cases
from engine.diagnosis.plan import hand_picked
from engine.puzzle import AnyPuzzle

GUIDED_TESTS = 20
_POOL = 40
_POOL_WORK = 5000
_MOST_DRAWS = 300
_MOST_SPLIT = 12


@cache
def guided_tests(puzzle: AnyPuzzle) -> list[Case]:
    """Returns the tests that a user is asked to run.

    The few that expose every known mistake come first, and then harder and harder ones.
    """
    screening = written_cases(puzzle, puzzle.cases.screening)
    edges = written_cases(puzzle, puzzle.cases.edges)
    count = max(GUIDED_TESTS - len(screening) - len(edges), 0)
    scales = ((number / count) ** 2 * 0.8 for number in range(1, count + 1))
    harder = [*edges, *generated_cases(puzzle, "handouts", scales)]
    return screening + sorted(harder, key=lambda case: (case.work > LIGHT_WORK, case.size))


@cache
def _pool(puzzle: AnyPuzzle) -> list[Case]:
    cases = [*hand_picked(puzzle), *generated_cases(puzzle, "pool", repeat(0, _POOL))]
    return sorted((case for case in cases if case.work <= _POOL_WORK), key=lambda case: case.size)


@dataclass(frozen=True)
class Conclusion:
    """What the answers so far say about a program, and which case to ask about next."""

    failures: Sequence[Case]
    """The cases that the program got wrong, smallest first."""
    hypotheses: Sequence[Hypothesis]
    splits: bool
    """Whether the next case tells hypotheses apart."""
    next_case: Case | None
    settled: bool = False
    """Whether the answers confirm the hypotheses, so that nothing is left to ask."""

    def shown_by(self, hypothesis: Hypothesis) -> Case:
        """Returns the smallest failure that exposes a hypothesis."""
        return next(case for case in self.failures if case.exposes(hypothesis))


def conclude(puzzle: AnyPuzzle, answers: naming.Answers) -> Conclusion:
    """Works out which hypotheses fit the answers, of which at least one must be wrong."""
    wrong = (case for case, answer in answers.items() if answer != case.answer)
    failures = sorted(wrong, key=lambda case: case.size)
    singles = naming.fitting(naming.singles(puzzle), answers)
    # Far too many pairs fit any one answer.
    pairs = naming.fitting(naming.pairs(puzzle), answers) if len(failures) > 1 else []
    hypotheses = singles or pairs
    unasked = [case for case in _pool(puzzle) if case not in answers]
    if not hypotheses:
        smaller = (case for case in unasked if len(failures) == 1 or case.size < failures[0].size)
        return Conclusion(failures, [], False, next(smaller, None))
    cases: Iterable[Case]
    for cases in (unasked, _more(puzzle, answers)):
        if len(hypotheses) > 1 and (
            splitter := naming.best_splitter(hypotheses[:_MOST_SPLIT], cases)
        ):
            return Conclusion(failures, hypotheses, True, splitter)
    if len(failures) <= len(hypotheses[0]):
        cases = chain(unasked, _more(puzzle, answers))
        exposing = (case for case in cases if case.exposes(hypotheses[0]))
        return Conclusion(failures, hypotheses, False, next(exposing, None))
    rivals = [pair for pair in pairs if singles and not any(one in pair for (one,) in singles)]
    test = _against(hypotheses[0], rivals[:_MOST_SPLIT], unasked)
    return Conclusion(failures, hypotheses, False, test, settled=test is None)


def _more(puzzle: AnyPuzzle, answers: naming.Answers) -> Iterator[Case]:
    drawn = generated_cases(puzzle, "more", repeat(0, _MOST_DRAWS))
    return (case for case in drawn if case not in answers)


def _against(
    hypothesis: Hypothesis, rivals: Sequence[Hypothesis], cases: Sequence[Case]
) -> Case | None:
    """Returns the case that would rule out the most rivals, or None if none rules out any."""

    def ruled_out(case: Case) -> int:
        predicted = case.predict(hypothesis).answer
        if predicted is None:
            return 0
        others = (case.predict(rival).answer for rival in rivals)
        return sum(answer not in (None, predicted) for answer in others)

    best = max(cases, key=ruled_out, default=None) if rivals else None
    return best if best and ruled_out(best) else None
