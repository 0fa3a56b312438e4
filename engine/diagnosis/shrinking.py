"""Makes a failing case smaller for as long as it still fails."""

from collections.abc import Callable, Iterator
from itertools import islice

from engine.diagnosis.cases import Case, Hypothesis, legal_cases, size_of
from engine.reading.setup import Setup

FirstFailing = Callable[[Iterator[Case]], Case | None]
"""Returns the first of some cases that still fails, or None."""


def shrink(case: Case, first_failing: FirstFailing, most_tries: int) -> Case:
    """Returns the smallest failing case that it reaches by trying up to `most_tries` inputs."""
    tried: set[Setup] = set()

    def untried(current: Case) -> Iterator[Setup]:
        for setup in current.puzzle.cases.smaller(current.setup):
            if setup not in tried and size_of(setup) < current.size:
                tried.add(setup)
                yield setup

    while len(tried) < most_tries:
        setups = islice(untried(case), most_tries - len(tried))
        smaller = first_failing(legal_cases(case.puzzle, setups))
        if not smaller:
            break
        case = smaller
    return case


def smallest_exposing(case: Case, hypothesis: Hypothesis) -> Case:
    """Shrinks a case for as long as it still exposes a hypothesis. No program has to run."""
    return shrink(case, lambda cases: next((c for c in cases if c.exposes(hypothesis)), None), 1000)
