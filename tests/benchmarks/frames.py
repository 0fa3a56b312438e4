"""Measures what any one frame of the largest legal input costs, and what its timeline weighs."""

import gzip
import time
from random import Random

from tests.benchmarks.figure import Figure
from tests.benchmarks.server import chosen_puzzles
from tests.support.inputs import replay_of
from tests.support.kits import kit
from webapp.drawing.frames import frame
from webapp.presentation.display import DisplayOptions
from webapp.settings import MEGABYTE, Settings

_STEPS = 100


def frames():
    display, room = DisplayOptions("ko"), Settings().cache_mb
    for puzzle in chosen_puzzles():
        replay, times, sizes = replay_of(puzzle, kit(puzzle).largest), [], []
        frame(replay, 0, display)
        for step in [replay.last, *Random(1).choices(range(replay.last), k=_STEPS - 1)]:
            start = time.process_time()
            html = frame(replay, step, display)
            times.append(1000 * (time.process_time() - start))
            sizes.append(len(gzip.compress(html.encode(), 6)) / 1000)
        weight = replay.size_in_bytes() / MEGABYTE
        yield Figure(
            f"The costliest of {_STEPS} frames at random steps, and the timeline: {puzzle.slug}",
            f"{max(times):.0f} ms, {max(sizes):.1f} KB gzipped; {weight:.1f} MB",
            f"{sorted(times)[_STEPS // 2]:.0f} ms, the median",
            f"50 ms, 50 KB; {room} MB",
            max(times) <= 50 and max(sizes) <= 50 and weight <= room,
        )
