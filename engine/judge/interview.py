"""Finds a mistake from answers that someone types in, one small input at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, repeat

from engine.judge import diagnosis
from engine.judge.cases import LIGHT_WORK, Case, Suspect, generated_cases, written_cases
from engine.puzzle import AnyPuzzle

HANDOUTS = 20
_POOL = 40
_MOST_DRAWS = 300
_MOST_SPLIT = 12


@cache
def handouts(puzzle: AnyPuzzle) -> list[Case]:
    """First the few that expose every known mistake; then harder and harder ones."""
    screening = written_cases(puzzle, puzzle.cases.screening)
    edges = written_cases(puzzle, puzzle.cases.edges)
    count = HANDOUTS - len(screening) - len(edges)
    scales = ((number / count) ** 2 * 0.8 for number in range(1, count + 1))
    harder = [*edges, *generated_cases(puzzle, "handouts", scales)]
    return screening + sorted(harder, key=lambda case: (case.work > LIGHT_WORK, case.size))


@cache
def _pool(puzzle: AnyPuzzle) -> list[Case]:
    texts = [*(mistake.example for mistake in puzzle.mistakes), *puzzle.cases.screening]
    cases = [*written_cases(puzzle, texts), *generated_cases(puzzle, "pool", repeat(0, _POOL))]
    return sorted(cases, key=lambda case: case.size)


@dataclass(frozen=True)
class Conclusion:
    failures: Sequence[Case]
    """Smallest first."""
    suspects: Sequence[Suspect]
    splits: bool
    """Whether the next case tells suspects apart."""
    next_case: Case | None
    settled: bool = False

    def shown_by(self, suspect: Suspect) -> Case:
        return next(case for case in self.failures if case.exposes(suspect))


def conclude(puzzle: AnyPuzzle, answers: diagnosis.Answers) -> Conclusion:
    wrong = (case for case, answer in answers.items() if answer != str(case.answer))
    failures = sorted(wrong, key=lambda case: case.size)
    suspects = diagnosis.fitting(diagnosis.singles(puzzle), answers)
    if not suspects and len(failures) > 1:
        suspects = diagnosis.fitting(diagnosis.pairs(puzzle), answers)
    unasked = [case for case in _pool(puzzle) if case not in answers]
    if splitter := diagnosis.best_splitter(suspects[:_MOST_SPLIT], unasked):
        return Conclusion(failures, suspects, True, splitter)
    if suspects and len(failures) > len(suspects[0]):
        # One answer is too easily matched by chance, and a pair matches more easily still.
        return Conclusion(failures, suspects, False, None, settled=True)
    if suspects:
        more = generated_cases(puzzle, "confirmation", repeat(0, _MOST_DRAWS))
        fresh = (case for case in chain(unasked, more) if case not in answers)
        exposing = (case for case in fresh if case.exposes(suspects[0]))
        return Conclusion(failures, suspects, False, next(exposing, None))
    written = [case for case in unasked if case.text in puzzle.cases.screening] or unasked[:10]
    return Conclusion(
        failures, [], False, diagnosis.best_splitter(diagnosis.singles(puzzle), written)
    )
