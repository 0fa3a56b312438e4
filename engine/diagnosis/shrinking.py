"""Makes a failing case smaller for as long as it still fails."""

from collections.abc import Callable, Iterator

from engine.diagnosis.cases import Case, Hypothesis, legal_case, size_of
from engine.reading.setup import Setup


def shrinker(most_tries: int) -> Callable[[Case], Iterator[Case]]:
    """Returns a function that yields shorter versions of a case, trying `most_tries` in all."""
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

    return shorter


def smallest_exposing(case: Case, hypothesis: Hypothesis) -> Case:
    """Shrinks a case for as long as it still exposes a hypothesis. No program has to run."""
    shorter = shrinker(1000)
    while found := next((each for each in shorter(case) if each.exposes(hypothesis)), None):
        case = found
    return case
