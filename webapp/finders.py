"""What helps to find a moment: the marks on the scrubber and the chart."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from engine.timeline import Mark
from webapp.languages import later
from webapp.replays import Replay

MARK_NAMES = {
    "difference": later("First difference"),
    "crash": later("Crash"),
    "stuck": later("Stuck"),
    "tie": later("Tie"),
    "turn": later("Turn"),
    "meal": later("Meal"),
}
"""The most telling first: it lends its shape to a merged mark."""

CHART_WIDTH, CHART_HEIGHT = 1000, 100
_MOST_MARKS = 36
_MOST_CHART_POINTS = 250


@dataclass(frozen=True)
class Cluster:
    """Marks too close together to tell apart."""

    first: int
    last: int
    counts: Mapping[str, int]
    """By kind, the most telling first."""


@dataclass(frozen=True)
class Chart:
    points: str
    highest: int


def clusters(marks: list[Mark], last: int) -> list[Cluster]:
    groups: list[list[Mark]] = []
    for mark in marks:
        if groups and (mark.step - groups[-1][0].step) * _MOST_MARKS < last:
            groups[-1].append(mark)
        else:
            groups.append([mark])
    return [_cluster(group) for group in groups]


def _cluster(marks: list[Mark]) -> Cluster:
    counts = Counter(mark.kind for mark in marks)
    ranked = {kind: counts[kind] for kind in MARK_NAMES if kind in counts}
    return Cluster(marks[0].step, marks[-1].step, ranked)


def chart(replay: Replay) -> Chart:
    timeline = replay.timeline
    # A whole number of rounds between samples, or the phases would show as false waves.
    round_length = timeline.round_ends[1] if len(timeline.round_ends) > 1 else 1
    last = max(timeline.last, 1)
    gap = math.ceil(last / _MOST_CHART_POINTS)
    gap = 1 if gap == 1 else round_length * math.ceil(gap / round_length)
    values = {
        step: timeline.measure(step) for step in (*range(0, timeline.last, gap), timeline.last)
    }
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
