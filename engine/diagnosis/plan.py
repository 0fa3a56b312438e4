"""Decides which cases a check runs, and in what order."""

from collections.abc import Iterator
from itertools import chain, islice, repeat
from random import Random

from engine.diagnosis.cases import LIGHT_WORK, Case, generated_cases, legal_cases, written_cases
from engine.diagnosis.shrinking import smallest_exposing
from engine.puzzle import AnyPuzzle

USUAL_COUNT = 150
_MOST_DRAWS = 3000
_LARGEST = 3


def hand_picked(puzzle: AnyPuzzle) -> list[Case]:
    """Returns the puzzle's fixed cases: each mistake's example, and the edge cases."""
    examples = (mistake.example for mistake in puzzle.mistakes)
    return written_cases(puzzle, [*examples, *puzzle.cases.edges])


def planned_cases(puzzle: AnyPuzzle, picked: list[Case], count: int, seed: int) -> Iterator[Case]:
    """Yields the cases of a check, in order.

    The light cases of `picked` come first, then generated ones from small to large, and the heavy
    cases of `picked` last.
    """
    yield from sorted((case for case in picked if case.work <= LIGHT_WORK), key=_size)
    small = sorted(generated_cases(puzzle, seed, repeat(0, count // 2)), key=_size)
    yield from small
    yield from _aimed(puzzle, seed, small)
    yield from generated_cases(puzzle, f"{seed}/larger", _rising(count - count // 2))
    yield from legal_cases(puzzle, puzzle.cases.extremes(Random(f"{puzzle.slug}/{seed}/extremes")))
    yield from (case for case in picked if case.work > LIGHT_WORK)


def _size(case: Case) -> tuple[int, ...]:
    return case.size


def _rising(count: int) -> Iterator[float]:
    """Yields rising scales. Only the last few are full scale, as those take nearly all the time."""
    yield from (0.7 * (index / count) ** 1.5 for index in range(1, count - _LARGEST + 1))
    yield from repeat(1, min(count, _LARGEST))


def _aimed(puzzle: AnyPuzzle, seed: int, small: list[Case]) -> Iterator[Case]:
    """Yields a case for each known mistake that the small cases miss, by generating more."""
    more = generated_cases(puzzle, f"{seed}/aimed", repeat(0))
    for mistake in puzzle.mistakes:
        drawn = chain(small, islice(more, _MOST_DRAWS))
        found = next((case for case in drawn if case.exposes((mistake,))), None)
        if found and found not in small:
            yield smallest_exposing(found, (mistake,))
