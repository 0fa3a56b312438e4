"""Finds the known mistakes that would give the answers that a program gave."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from engine.diagnosis.cases import LIGHT_WORK, Case, Hypothesis
from engine.progress import track
from engine.puzzle import AnyPuzzle
from engine.simulation.rules import can_combine

Answers = Mapping[Case, str]
"""The program's answer to each case, right or wrong, or `NO_ANSWER`."""

NO_ANSWER = "none"
"""Stands for the answer of a program that crashed or never ended."""


def singles(puzzle: AnyPuzzle) -> list[Hypothesis]:
    return [(mistake,) for mistake in puzzle.mistakes]


def pairs(puzzle: AnyPuzzle) -> list[Hypothesis]:
    return [
        pair
        for pair in combinations(puzzle.mistakes, 2)
        if can_combine(pair) and {each.id for each in pair} not in puzzle.ambiguous_pairs
    ]


def with_one_more(puzzle: AnyPuzzle, hypothesis: Hypothesis) -> set[Hypothesis]:
    """Returns the hypotheses that add one known mistake to a given one."""
    added = ((*hypothesis, mistake) for mistake in puzzle.mistakes)
    return set(filter(can_combine, added))


def fitting(hypotheses: Iterable[Hypothesis], answers: Answers) -> list[Hypothesis]:
    """Returns the hypotheses that no answer contradicts and that predict at least one wrong one."""
    # Try the small wrong answers first: they rule out the most hypotheses at the least cost.
    cases = sorted(answers, key=lambda case: (answers[case] == case.answer, case.work))
    tried = list(hypotheses)
    return [
        hypothesis
        for hypothesis in track(tried, len(tried))
        if all(allows(hypothesis, case, answers[case]) for case in cases)
        and any(case.exposes(hypothesis) and answers[case] != NO_ANSWER for case in cases)
    ]


def allows(hypothesis: Hypothesis, case: Case, answer: str) -> bool:
    """Says whether an answer fits a hypothesis. Any answer does if there is no prediction.

    A crash or a hang fits only if the mistake makes a light case heavy, or leaves no prediction.
    """
    prediction = case.predict(hypothesis)
    is_excused = answer == NO_ANSWER and case.work <= LIGHT_WORK and not prediction.light
    return is_excused or prediction.answer in (None, answer)


def best_splitter(hypotheses: Sequence[Hypothesis], cases: Iterable[Case]) -> Case | None:
    """Returns the first case whose answer leaves the fewest hypotheses, or None if none helps."""
    best, fewest = None, len(hypotheses) ** 2
    for case in cases:
        predictions = [case.predict(hypothesis) for hypothesis in hypotheses]
        if not all(prediction.is_usable for prediction in predictions):
            continue
        left = sum(alike**2 for alike in Counter(each.answer for each in predictions).values())
        if left < fewest:
            best, fewest = case, left
        if fewest == len(hypotheses):
            break
    return best
