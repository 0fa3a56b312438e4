"""Measures the processor time and the memory of the heaviest request to each route."""

import ctypes
import gc
import multiprocessing
import re
import tempfile
import time
from functools import partial
from pathlib import Path

from engine.puzzles.blizzard import BLIZZARD
from tests.benchmarks import heavy
from tests.benchmarks.figure import Figure
from tests.benchmarks.server import chosen_puzzles
from tests.support.kits import kit
from webapp.app import create_app
from webapp.drawing.rendering import compile_templates
from webapp.export import files
from webapp.settings import Settings


def _megabytes(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1000


def _measure(job, results):
    # Memory that the parent has freed would otherwise be used again without showing.
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before, start = _megabytes("VmRSS"), time.process_time()
    job()
    results.send((time.process_time() - start, _megabytes("VmHWM") - before))


def cost_of(job):
    """Returns a job's seconds and megabytes, in a process of its own with nothing cached."""
    context = multiprocessing.get_context("fork")
    receiving, sending = context.Pipe(duplex=False)
    child = context.Process(target=_measure, args=(job, sending))
    child.start()
    child.join()
    assert child.exitcode == 0
    return receiving.recv()


def _send(client, request):
    method = "POST" if request.body else "GET"
    sent = {"data": request.body, "content_type": request.content_type}
    reply = client.open(request.path, method=method, headers={"Accept-Encoding": "gzip"}, **sent)
    assert reply.status_code in (200, 303, 422), (request.name, reply.status_code)


def _costs(client, requests):
    return [(*cost_of(partial(_send, client, each)), each.name) for each in list(requests)]


def _worst(costs):
    seconds, _, slowest = max(costs)
    _, megabytes, largest = max(costs, key=lambda each: each[1])
    return seconds, megabytes, f"{seconds:.1f} s ({slowest}), {megabytes:.0f} MB ({largest})"


def cost():
    compile_templates()
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory() as folder:
        client = create_app(Settings(data_dir=Path(folder))).test_client()
        usual = _worst(_costs(client, [heavy.Request("the home page", "/")]))[2]
        for puzzle in chosen_puzzles():
            yield from _figures(client, puzzle, usual)


def _figures(client, puzzle, usual):
    largest = kit(puzzle).largest
    legal = _costs(client, heavy.requests_for(puzzle, largest))
    legal += _costs(client, heavy.requests_without_input(puzzle))
    seconds, megabytes, said = _worst(legal)
    over = ", ".join(f"{name} {taken:.1f} s" for taken, _, name in legal if taken > 2)
    what = f"Costliest of {len(legal)} requests at the largest legal size: {puzzle.slug}"
    said += over and f"; over 2 s: {over}"
    yield Figure(what, said, usual, "2 s, 100 MB", seconds <= 2 and megabytes <= 100)
    texts = heavy.inputs_at_limits(puzzle)
    requests = [each for text in texts.values() for each in heavy.requests_for(puzzle, text)]
    requests += [heavy.table_of(puzzle, text) for text in (largest, *texts.values())]
    if puzzle is BLIZZARD and "long-chain" in texts:
        requests.append(heavy.pasted_links(puzzle, texts["long-chain"]))
    _, megabytes, said = _worst(_costs(client, requests))
    what = f"Costliest of {len(requests)} requests at the limits: {puzzle.slug}"
    yield Figure(what, said, usual, "100 MB", megabytes <= 100)


def export_cost():
    compile_templates()
    for puzzle in chosen_puzzles():
        text = max(heavy.inputs_at_limits(puzzle).values(), key=len)
        costs = [
            (*cost_of(partial(files.make, job)), f"{len(job.steps)} in {job.format} at {job.size}")
            for job in list(heavy.largest_exports(puzzle, text))
        ]
        _, megabytes, said = _worst(costs)
        what = f"Costliest of {len(costs)} exports at the limits: {puzzle.slug}"
        yield Figure(what, said, "none", "100 MB", megabytes <= 100)
