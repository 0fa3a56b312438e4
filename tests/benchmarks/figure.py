import statistics
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str
    target: str
    met: bool | None
    """Whether the target was met. None if the figure could not be measured, or has no target."""


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def side_by_side(*jobs, rounds):
    """Returns each job's median milliseconds. The jobs take turns, so noise affects all alike."""
    times = [[] for _ in jobs]
    for _ in range(rounds):
        for job, taken in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            taken.append(1000 * (time.perf_counter() - start))
    return [statistics.median(taken) for taken in times]
