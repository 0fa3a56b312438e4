"""Lists the tests that someone without a failing input is asked to run, one at a time."""

from functools import cache

from engine.diagnosis.cases import LIGHT_WORK, Case, generated_cases, written_cases
from engine.puzzle import AnyPuzzle

NUMBERED_TESTS = 20


@cache
def numbered_tests(puzzle: AnyPuzzle) -> list[Case]:
    """Returns the screening tests and then harder and harder ones.

    Links say how many of these a program passed, so the list of a released puzzle never changes.
    """
    screening = written_cases(puzzle, puzzle.cases.screening)
    edges = written_cases(puzzle, puzzle.cases.edges)
    count = max(NUMBERED_TESTS - len(screening) - len(edges), 0)
    scales = ((number / count) ** 2 * 0.8 for number in range(1, count + 1))
    harder = [*edges, *generated_cases(puzzle, "handouts", scales)]
    return screening + sorted(harder, key=lambda case: (case.work > LIGHT_WORK, case.size))


@cache
def screening_tests(puzzle: AnyPuzzle) -> list[Case]:
    """Returns a few tests that together expose every known mistake.

    A mistake that the puzzle's own screening tests miss, being newer, brings its example.
    """
    tests = written_cases(puzzle, puzzle.cases.screening)
    for mistake in puzzle.mistakes:
        if not any(case.exposes((mistake,)) for case in tests):
            tests += written_cases(puzzle, [mistake.example])
    return tests


@cache
def guided_tests(puzzle: AnyPuzzle) -> list[Case]:
    """Returns all the tests in the order in which they are asked for."""
    return list(dict.fromkeys([*screening_tests(puzzle), *numbered_tests(puzzle)]))
