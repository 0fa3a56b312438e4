"""Weighs how well a hypothesis has proved itself by the answers that it predicted."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.diagnosis.cases import LIGHT_WORK, Case, Hypothesis
from engine.diagnosis.plan import hand_picked
from engine.puzzle import AnyPuzzle

COMMON_ANSWERS = (None, "-1", "0")
"""The answers that many different bugs give."""


class Standard(NamedTuple):
    """How much evidence is needed, as the least `wrong` and `strong` of an `Evidence`."""

    wrong: int
    strong: int


@dataclass(frozen=True)
class Evidence:
    """What speaks for a hypothesis. It counts no further than its standard asks."""

    hypothesis: Hypothesis
    standard: Standard
    wrong: frozenset[Case] = frozenset()
    """The cases on which it matters, and predicted the program's wrong answer."""
    strong: frozenset[str | None] = frozenset()
    """The different answers, right or wrong, that it predicted and that few other bugs give."""

    @property
    def missing(self) -> int:
        """How far it falls short of the standard. 0 means that the standard is met."""
        return sum(self.standard) - len(self.wrong) - len(self.strong)

    def after(self, cases: Iterable[Case]) -> "Evidence":
        """Returns the evidence once the program has answered some cases as predicted."""
        wrong, strong = set(self.wrong), set(self.strong)
        for case in cases:
            if len(wrong) < self.standard.wrong and matters(self.hypothesis, case):
                wrong.add(case)
            if len(strong) < self.standard.strong:
                answer = case.predict(self.hypothesis).answer
                if answer in COMMON_ANSWERS and _is_constant(case.puzzle, self.hypothesis):
                    # It has no rarer answer to predict, so it is the right answers that must vary.
                    strong |= {case.answer} - {answer}
                elif answer not in strong and _is_strong(self.hypothesis, case):
                    strong.add(answer)
        return Evidence(self.hypothesis, self.standard, frozenset(wrong), frozenset(strong))


def matters(hypothesis: Hypothesis, case: Case) -> bool:
    """Says whether a case exposes a hypothesis with an answer that needs all of its mistakes."""
    alone = (case.predict((mistake,)).answer for mistake in hypothesis if len(hypothesis) > 1)
    return case.exposes(hypothesis) and case.predict(hypothesis).answer not in alone


@cache
def _is_constant(puzzle: AnyPuzzle, hypothesis: Hypothesis) -> bool:
    """Says whether a single mistake gives one and the same answer on all the fixed cases."""
    answers = (case.predict(hypothesis).answer for case in _light_fixed_cases(puzzle))
    first = next(answers)
    return len(hypothesis) == 1 and first is not None and all(each == first for each in answers)


@cache
def _light_fixed_cases(puzzle: AnyPuzzle) -> list[Case]:
    return [case for case in hand_picked(puzzle) if case.work <= LIGHT_WORK]


def _is_strong(hypothesis: Hypothesis, case: Case) -> bool:
    """Says whether a prediction is no common answer, and a third of the other mistakes differ."""
    answer = case.predict(hypothesis).answer
    if answer in COMMON_ANSWERS:
        return False
    others = [mistake for mistake in case.puzzle.mistakes if mistake not in hypothesis]
    differing = 0
    for mistake in others:
        differing += case.predict((mistake,)).answer != answer
        if 3 * differing >= len(others):
            return True
    return False
