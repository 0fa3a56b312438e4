"""Finds inputs that are one number away from exposing a hypothesis."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from engine.diagnosis.cases import Case, Hypothesis, legal_cases
from engine.diagnosis.evidence import COMMON_ANSWERS
from engine.reading.problems import InputError
from engine.reading.setup import Setup

_MOST_TRIES = 60


def near_misses(hypothesis: Hypothesis, exposing: Iterable[Case]) -> Iterator[Case]:
    """Yields, for each exposing case, a neighbour on which the hypothesis gives a rare answer.

    Many bugs answer 0 or -1 on a mistake's own cases. Most of them do so on these cases too.
    """
    for case in exposing:
        neighbours = legal_cases(case.puzzle, islice(_neighbours(case), _MOST_TRIES))
        telling = (each for each in neighbours if _is_telling(hypothesis, each))
        yield from islice(telling, 1)


def _is_telling(hypothesis: Hypothesis, case: Case) -> bool:
    prediction = case.predict(hypothesis)
    return prediction.is_usable and prediction.answer not in COMMON_ANSWERS


def _neighbours(case: Case) -> Iterator[Setup]:
    """Yields the inputs that differ from a case by 1 in one of its numbers."""
    for number in re.finditer("[0-9]+", case.text):
        for value in (int(number[0]) + 1, int(number[0]) - 1):
            with suppress(InputError):
                before, after = case.text[: number.start()], case.text[number.end() :]
                yield case.puzzle.read(f"{before}{value}{after}")
