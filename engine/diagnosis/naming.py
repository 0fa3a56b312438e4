"""Which known mistakes give the answers that a program gave."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from engine.diagnosis.cases import Case, Suspect
from engine.puzzle import AnyPuzzle
from engine.simulation.rules import can_combine

Answers = Mapping[Case, str]
"""What the program answered, right or wrong."""


def singles(puzzle: AnyPuzzle) -> list[Suspect]:
    return [(mistake,) for mistake in puzzle.mistakes]


def pairs(puzzle: AnyPuzzle) -> list[Suspect]:
    return [pair for pair in combinations(puzzle.mistakes, 2) if can_combine(pair)]


def fitting(suspects: Iterable[Suspect], answers: Answers) -> list[Suspect]:
    """Those that no answer contradicts, and that predict at least one of the wrong ones."""
    # The small wrong answers rule out most suspects, at the least cost.
    cases = sorted(answers, key=lambda case: (answers[case] == case.answer, case.work))
    return [
        suspect
        for suspect in suspects
        if all(allows(suspect, case, answers[case]) for case in cases)
        and any(case.exposes(suspect) for case in cases)
    ]


def allows(suspect: Suspect, case: Case, answer: str) -> bool:
    predicted = case.predict(suspect).answer
    return predicted in (None, answer)


def best_splitter(suspects: Sequence[Suspect], cases: Iterable[Case]) -> Case | None:
    """The first case whose answer leaves the fewest suspects. None if none tells any apart."""
    best, fewest = None, len(suspects) ** 2
    for case in cases:
        predictions = [case.predict(suspect) for suspect in suspects]
        if not all(
            prediction.light and prediction.answer is not None for prediction in predictions
        ):
            continue
        left = sum(alike**2 for alike in Counter(predictions).values())
        if left < fewest:
            best, fewest = case, left
        if fewest == len(suspects):
            break
    return best
