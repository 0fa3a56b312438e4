"""Finds the known mistakes that would give the answers that a program gave."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from engine.diagnosis.cases import Case, Hypothesis
from engine.puzzle import AnyPuzzle
from engine.simulation.rules import can_combine

Answers = Mapping[Case, str]
"""The program's answer to each case, right or wrong."""


def singles(puzzle: AnyPuzzle) -> list[Hypothesis]:
    return [(mistake,) for mistake in puzzle.mistakes]


def pairs(puzzle: AnyPuzzle) -> list[Hypothesis]:
    return [pair for pair in combinations(puzzle.mistakes, 2) if can_combine(pair)]


def fitting(hypotheses: Iterable[Hypothesis], answers: Answers) -> list[Hypothesis]:
    """Returns the hypotheses that no answer contradicts and that predict at least one wrong one."""
    # Try the small wrong answers first: they rule out the most hypotheses at the least cost.
    cases = sorted(answers, key=lambda case: (answers[case] == case.answer, case.work))
    return [
        hypothesis
        for hypothesis in hypotheses
        if all(allows(hypothesis, case, answers[case]) for case in cases)
        and any(case.exposes(hypothesis) for case in cases)
    ]


def allows(hypothesis: Hypothesis, case: Case, answer: str) -> bool:
    """Says whether an answer fits a hypothesis. Any answer does if there is no prediction."""
    predicted = case.predict(hypothesis).answer
    return predicted in (None, answer)


def best_splitter(hypotheses: Sequence[Hypothesis], cases: Iterable[Case]) -> Case | None:
    """Returns the first case whose answer leaves the fewest hypotheses, or None if none helps."""
    best, fewest = None, len(hypotheses) ** 2
    for case in cases:
        predictions = [case.predict(hypothesis) for hypothesis in hypotheses]
        if not all(
            prediction.light and prediction.answer is not None for prediction in predictions
        ):
            continue
        left = sum(alike**2 for alike in Counter(predictions).values())
        if left < fewest:
            best, fewest = case, left
        if fewest == len(hypotheses):
            break
    return best
