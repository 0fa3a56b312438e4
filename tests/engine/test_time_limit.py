"""Which of a run's seconds count towards its time limit."""

from tempfile import TemporaryFile
from threading import Event
from types import SimpleNamespace

import pytest

from engine.diagnosis.jobs import Limit
from engine.execution import process


@pytest.mark.parametrize(
    ("share", "exceeded"),
    [(0.2, None), (0, Limit.TIME), (1, Limit.TIME), (4, Limit.TIME)],
    ids=["waits for a processor", "sleeps", "computes", "has threads"],
)
def test_a_run_of_30_seconds_has_a_limit_of_10(monkeypatch, share, exceeded):
    now = 0
    monkeypatch.setattr(process, "time", SimpleNamespace(monotonic=lambda: now))
    tree = SimpleNamespace(resident_bytes=lambda: 0, cpu_seconds=lambda: now * share)

    def ends_within(seconds):
        nonlocal now
        now += seconds
        return now > 30

    with TemporaryFile() as output, TemporaryFile() as errors:
        monitor = process.Monitor(output, errors, None, process.Limits(seconds=10))
        assert monitor.watch(tree, ends_within, Event()) is exceeded
    assert now == pytest.approx(10 if exceeded else 30, abs=0.2)
