"""Makes a failing case smaller for as long as it still fails."""

from collections.abc import Callable, Iterator

from engine.diagnosis.cases import Case, Hypothesis, legal_case, size_of
from engine.reading.setup import Setup

FirstFailing = Callable[[Iterator[Case]], Case | None]
"""Returns the first of some cases that still fails, or None."""


def shrink(case: Case, first_failing: FirstFailing, most_tries: int) -> Case:
    """Returns the shortest failing case that it reaches by trying up to `most_tries` inputs."""
    tried: set[Setup] = set()

    def shorter(current: Case) -> Iterator[Case]:
        for setup in current.puzzle.cases.smaller(current.setup):
            if len(tried) == most_tries:
                return
            if setup not in tried and size_of(setup) < current.size:
                tried.add(setup)
                candidate = legal_case(current.puzzle, setup)
                # A smaller input may run for far longer, and would then be harder to follow.
                if candidate and candidate.length < current.length:
                    yield candidate

    while found := first_failing(shorter(case)):
        case = found
    return case


def smallest_exposing(case: Case, hypothesis: Hypothesis) -> Case:
    """Shrinks a case for as long as it still exposes a hypothesis. No program has to run."""
    return shrink(case, lambda cases: next((c for c in cases if c.exposes(hypothesis)), None), 1000)
