"""Measures how many one-token faults in the plain solutions the default cases catch."""

import signal
import sys
from functools import partial
from itertools import chain
from multiprocessing import get_context

from hypothesis import HealthCheck, Phase, given, settings

from engine.diagnosis.cases import LIGHT_WORK, written_cases
from engine.diagnosis.plan import hand_picked, planned_cases
from tests.benchmarks.figure import Figure
from tests.benchmarks.mutants import mutants
from tests.benchmarks.server import chosen_puzzles
from tests.support.kits import kit, run, source_of

TARGET = 0.99
_MORE_SEEDS = 20
_HEAVY_SEEDS = 2
_DRAWN = 1000
_cases = []
"""The cases that forked processes try, as they are too many to send to each."""


def strength():
    for puzzle in chosen_puzzles():
        faults = mutants(source_of(puzzle))
        default = list(planned_cases(puzzle, hand_picked(puzzle), puzzle.cases.count, 0))
        survivors = [source for source, case in _failures(faults, default) if not case]
        longer = _longer_search(puzzle)
        missed = {source: case for source, case in _failures(survivors, longer) if case}
        for source, case in missed.items():
            print(f"{puzzle.slug} missed: {faults[source]}\n{case[:300]}", file=sys.stderr)
        caught = len(faults) - len(survivors)
        yield Figure(
            f"One-token faults that the {len(default):,} cases of `{puzzle.slug}` catch",
            f"{caught / (caught + len(missed)):.1%}: {caught} of {len(faults)}",
            f"{caught + len(missed)} with {len(longer):,} more cases",
            f"{TARGET:.0%}",
            caught >= TARGET * (caught + len(missed)),
        )


def _longer_search(puzzle):
    """Returns the cases of other seeds, and inputs from the tests' own, independent generator."""
    drawn = []

    @settings(
        max_examples=_DRAWN,
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(kit(puzzle).inputs)
    def draw(text):
        drawn.append(text)

    draw()
    seeded = (
        case
        for seed in range(1, _MORE_SEEDS + 1)
        for case in planned_cases(puzzle, [], puzzle.cases.count, seed)
        if seed <= _HEAVY_SEEDS or case.work <= LIGHT_WORK
    )
    return list(dict.fromkeys(chain(written_cases(puzzle, drawn), seeded)))


def _failures(sources, cases):
    """Pairs each source with the first input on which it fails, or with None."""
    _cases[:] = [(case.text, case.answer, 1 if case.work <= LIGHT_WORK else 10) for case in cases]
    with get_context("fork").Pool() as pool:
        return list(zip(sources, pool.map(_first_failure, sources, 1), strict=True))


def _first_failure(source):
    signal.signal(signal.SIGPROF, partial(_raise, TimeoutError))
    for text, answer, seconds in _cases:
        try:
            signal.setitimer(signal.ITIMER_PROF, seconds)
            printed, _ = run(source, text, keep_grids=False)
        except Exception:
            return text
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        if printed != answer:
            return text
    return None


def _raise(error, *_):
    raise error
