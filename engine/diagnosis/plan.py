"""Decides which cases a check runs, and in what order."""

import json
from collections.abc import Iterator
from itertools import chain, cycle, islice, repeat
from random import Random

from engine.diagnosis.cases import (
    LIGHT_WORK,
    Case,
    generated_cases,
    legal_cases,
    varied_cases,
    written_cases,
)
from engine.diagnosis.shrinking import smallest_exposing
from engine.progress import track
from engine.puzzle import AnyPuzzle

DEFAULT_SEED = 0
SMALL_SCALES = (0, 0.1, 0, 0.2, 0, 0.3, 0.1)
"""The scales of most cases, in turn. Their number is odd, as two generators also take turns."""
_FIRST = 75
_RISING = 60
_MOST_DRAWS = 3000
_LARGEST = 3


def hand_picked(puzzle: AnyPuzzle) -> list[Case]:
    """Returns the puzzle's fixed cases: each mistake's example, and the edge cases."""
    examples = (mistake.example for mistake in puzzle.mistakes)
    return written_cases(puzzle, [*examples, *puzzle.cases.edges])


def planned_cases(puzzle: AnyPuzzle, picked: list[Case], count: int, seed: int) -> Iterator[Case]:
    """Yields the cases of a check, in order, without repeats.

    The light cases of `picked` come first, then `count` generated ones from small to large, then
    the extremes, and the heavy cases of `picked` last.
    """
    seen = set()
    for case in _with_repeats(puzzle, picked, count, seed):
        if case.text not in seen:
            seen.add(case.text)
            yield case


def default_plan_as_json(puzzle: AnyPuzzle) -> str:
    """Returns the cases that `check` runs by default, for a browser to run the very same."""
    plan = planned_cases(puzzle, hand_picked(puzzle), puzzle.cases.count, DEFAULT_SEED)
    rows = ((case.text, case.answer, case.work, case.steps) for case in plan)
    return json.dumps(list(track(rows, puzzle.cases.count)))


def plan_from_json(puzzle: AnyPuzzle, text: str) -> list[Case]:
    return [Case(puzzle, *row) for row in json.loads(text)]


def _with_repeats(puzzle: AnyPuzzle, picked: list[Case], count: int, seed: int) -> Iterator[Case]:
    first, rising = min(count // 2, _FIRST), min(count - count // 2, _RISING)
    yield from sorted((case for case in picked if case.work <= LIGHT_WORK), key=_length)
    small = sorted(generated_cases(puzzle, seed, repeat(0, first)), key=_length)
    yield from small
    yield from _aimed(puzzle, seed, small)
    scales = islice(cycle(SMALL_SCALES), count - first - rising)
    yield from varied_cases(puzzle, f"{seed}/small", scales)
    yield from varied_cases(puzzle, f"{seed}/larger", _rising(rising))
    yield from legal_cases(puzzle, puzzle.cases.extremes(Random(f"{puzzle.slug}/{seed}/extremes")))
    yield from (case for case in picked if case.work > LIGHT_WORK)


def _length(case: Case) -> tuple[int, ...]:
    return case.length


def _rising(count: int) -> Iterator[float]:
    """Yields rising scales. Only the last few are full scale, as those take nearly all the time."""
    yield from (0.2 + 0.5 * (index / count) ** 1.5 for index in range(1, count - _LARGEST + 1))
    yield from repeat(1, min(count, _LARGEST))


def _aimed(puzzle: AnyPuzzle, seed: int, small: list[Case]) -> Iterator[Case]:
    """Yields a case for each known mistake that the small cases miss, by generating more."""
    more = varied_cases(puzzle, f"{seed}/aimed", repeat(0))
    for mistake in puzzle.mistakes:
        drawn = chain(small, islice(more, _MOST_DRAWS))
        found = next((case for case in drawn if case.exposes((mistake,))), None)
        if found and found not in small:
            yield smallest_exposing(found, (mistake,))
