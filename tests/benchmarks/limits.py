"""Measures the cost of playing an input at a limit, and of refusing one past it."""

from functools import partial

from tests.benchmarks.engine import peak_mb
from tests.benchmarks.figure import Figure, side_by_side
from tests.puzzles.shark_duplication.kit import shoal
from tests.puzzles.snake.kit import laps
from tests.support.inputs import LONGEST_SNAKE
from tests.support.kits import all_limits
from webapp.app import create_app

TENFOLD = {
    "snake": (LONGEST_SNAKE, laps(320, 312, 600)),
    "shark-duplication": (shoal(10, 100), shoal(10, 1000)),
}


def submit(client, text, status):
    if status == 200:
        client.application.extensions["replays"].cache.clear()
    form = {"data": {"input": text}, "content_type": "multipart/form-data"}
    assert client.post("/replays", **form, follow_redirects=True).status_code == status


def refusals():
    client = create_app().test_client()
    usual = partial(submit, client, "7\nx", 422)
    jobs = {name: partial(submit, client, limit.far_above, 422) for name, _, limit in all_limits()}
    baseline, *times = side_by_side(usual, *jobs.values(), rounds=7)
    slowest, name = max(zip(times, jobs, strict=True))
    yield Figure(
        f"Refusal far past a limit, slowest of {len(jobs)} ({name})",
        f"{slowest:.0f} ms; at most {max(map(peak_mb, jobs.values())):.0f} MB",
        f"{baseline:.0f} ms, a mistyped line",
        "100 ms",
        slowest <= 100,
    )


def tenfold():
    client = create_app().test_client()
    for name, texts in TENFOLD.items():
        jobs = [partial(submit, client, text, 200) for text in texts]
        usual, large = side_by_side(*jobs, rounds=7)
        usual_mb, large_mb = map(peak_mb, jobs)
        yield Figure(
            f"Paste to player at ten times the largest legal work: {name}",
            f"{large:.0f} ms, {large_mb:.1f} MB",
            f"{usual:.0f} ms, {usual_mb:.1f} MB, the largest legal input",
            "grows with the work (within 12 times)",
            large <= 12 * usual and large_mb <= 12 * usual_mb,
        )
