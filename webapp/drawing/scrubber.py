"""Computes the scrubber's marks and chart, which help to find a moment in a replay."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.simulation.timeline import Mark
from webapp.replays.replay import Replay

CHART_WIDTH, CHART_HEIGHT = 1000, 100
_MOST_MARKS = 36
_MOST_CHART_POINTS = 250
_FEWEST_ROUNDS_SAMPLED = 40


@dataclass(frozen=True)
class Cluster:
    """A group of marks that are too close together to tell apart."""

    first: int
    last: int
    counts: Mapping[str, int]
    """How many marks it has of each kind, with the most important kind first."""


@dataclass(frozen=True)
class Chart:
    points: str
    highest: int


class Stops(NamedTuple):
    """The steps that a pair of previous and next links lead to."""

    previous: int
    following: int
    listed: str
    """All of the steps, for the page's script. It is empty if they are evenly spaced."""
    every: int | None


def stops(steps: Sequence[int], now: int, most: int | None = None) -> Stops:
    """Finds the stops around a step. With `most`, only so many on either side are listed."""
    before, after = bisect_left(steps, now), bisect_right(steps, now)
    previous = steps[before - 1] if before else now
    following = steps[after] if after < len(steps) else now
    if isinstance(steps, range) and not steps.start:
        return Stops(previous, following, "", steps.step)
    near = steps[max(before - most, 0) : after + most] if most else steps
    return Stops(previous, following, " ".join(map(str, near)), None)


def clusters(marks: list[Mark], kinds: Collection[str], last: int) -> list[Cluster]:
    """Groups the marks that are close together. `kinds` must list the most important kind first."""
    groups: list[list[Mark]] = []
    for mark in marks:
        if groups and (mark.step - groups[-1][0].step) * _MOST_MARKS < last:
            groups[-1].append(mark)
        else:
            groups.append([mark])
    return [_cluster(group, kinds) for group in groups]


def _cluster(marks: list[Mark], kinds: Collection[str]) -> Cluster:
    counts = Counter(mark.kind for mark in marks)
    ranked = {kind: counts[kind] for kind in kinds if kind in counts}
    return Cluster(marks[0].step, marks[-1].step, ranked)


def chart(replay: Replay) -> Chart:
    timeline = replay.timeline
    last = max(timeline.last, 1)
    # With many rounds, sample only their ends, or the phases would show as false waves.
    by_round = last > _MOST_CHART_POINTS and len(timeline.round_ends) > _FEWEST_ROUNDS_SAMPLED
    steps = timeline.round_ends if by_round else range(len(timeline))
    sampled = steps[:: math.ceil(len(steps) / _MOST_CHART_POINTS)]
    values = {step: timeline.chart_value(step) for step in (*sampled, timeline.last)}
    scale = math.log1p if replay.presentation.log_scale else float
    highest = max(values.values())
    points = (
        (
            CHART_WIDTH * step / last,
            CHART_HEIGHT * (1 - scale(value) / scale(highest or 1)),
        )
        for step, value in values.items()
    )
    return Chart(" ".join(f"{x:.0f},{y:.0f}" for x, y in points), highest)
