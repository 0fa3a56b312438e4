"""Measures how long a full timeline takes to build, in this process."""

import shutil
import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path

from tests.benchmarks.figure import Figure, side_by_side
from tests.puzzles.snake import reference
from tests.support.inputs import LONGEST_SNAKE, SHARED, SHARK, SNAKE, shared_input

BASELINES = SHARED / "baselines"


def timeline(puzzle, text):
    return puzzle.play(puzzle.read(text))


def run(command, text, answer):
    result = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
    assert result.stdout.strip() == answer


def shark_timeline():
    what, target = "Timeline of shark sample 5", "200 times faster"
    if not BASELINES.is_dir():
        yield Figure(what, "needs ../shared", "", target, None)
        return
    text = shared_input(SHARK, "sample-5")
    answer = timeline(SHARK, text).answer
    ours, theirs = side_by_side(
        lambda: timeline(SHARK, text),
        lambda: run([sys.executable, BASELINES / "23290.py"], text, answer),
        rounds=5,
    )
    measured = f"{ours:.1f} ms, {theirs / ours:.0f} times faster"
    yield Figure(what, measured, f"{theirs:.0f} ms, `23290.py`", target, theirs / ours >= 200)


def snake_timeline():
    ours, second = side_by_side(
        lambda: timeline(SNAKE, LONGEST_SNAKE), lambda: reference.snake(LONGEST_SNAKE), rounds=41
    )
    yield Figure(
        "Timeline of the longest snake game",
        f"{ours:.1f} ms, {ours / second:.1f} times",
        f"{second:.1f} ms, Snake's `reference.py`; {compiled_snake()}",
        "within 3 times",
        ours <= 3 * second,
    )
    ours, second = peak_mb(timeline, SNAKE, LONGEST_SNAKE), peak_mb(reference.snake, LONGEST_SNAKE)
    baseline = f"{second:.2f} MB, Snake's `reference.py`, which keeps no steps"
    yield Figure("Its peak memory", f"{ours:.2f} MB", baseline, "2 MB", ours <= 2)


def compiled_snake():
    if not (BASELINES.is_dir() and shutil.which("g++")):
        return "`3190.cpp` needs ../shared and g++"
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "snake"
        subprocess.run(["g++", "-O2", "-w", "-o", program, BASELINES / "3190.cpp"], check=True)
        (taken,) = side_by_side(lambda: run([program], LONGEST_SNAKE, "10000"), rounds=21)
    return f"{taken:.1f} ms, `3190.cpp`"


def peak_mb(job, *arguments):
    tracemalloc.start()
    job(*arguments)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6
