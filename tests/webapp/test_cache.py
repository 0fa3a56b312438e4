import gc
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.inputs import HEAVY_SHARK, LONGEST_SNAKE, SHARK, SNAKE
from webapp.replays import tokens
from webapp.replays.cache import ReplayCache
from webapp.settings import MEGABYTE, Settings


def token(puzzle, text):
    return tokens.encode(puzzle, puzzle.read(text))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "texts"),
    [
        (SNAKE, [LONGEST_SNAKE.replace("2 100\n100", f"50 {n}\n100") for n in range(2, 32)]),
        (SHARK, [HEAVY_SHARK.replace("2 30", f"2 {n}") for n in range(60, 90)]),
    ],
    ids=["snake", "shark"],
)
def test_the_cache_holds_about_as_many_bytes_as_it_may(puzzle, texts):
    library, tokens = ReplayCache(Settings(cache_mb=4)), [token(puzzle, text) for text in texts]
    tracemalloc.start()
    for each in tokens:
        library.replay(puzzle, each)
    gc.collect()
    full = tracemalloc.get_traced_memory()[0]
    kept = len(library.cache)
    library.cache.clear()
    gc.collect()
    held = full - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert 1 < kept < len(tokens)
    assert 2 * MEGABYTE < held < 4.4 * MEGABYTE


def test_many_requests_for_one_cold_replay_build_it_once():
    builds, together = [], threading.Barrier(16)

    def slow_build(kind, _amount):
        builds.append(kind)
        time.sleep(0.2)

    library, wanted = ReplayCache(Settings(), slow_build), token(SHARK, HEAVY_SHARK)

    def ask(_):
        together.wait()
        return id(library.replay(SHARK, wanted))

    with ThreadPoolExecutor(16) as pool:
        assert len(set(pool.map(ask, range(16)))) == 1
    assert builds == ["replays"]


def test_a_replay_larger_than_the_cache_is_still_built_once():
    library = ReplayCache(Settings(cache_mb=1))
    wanted = token(SHARK, HEAVY_SHARK.replace("2 30", "2 900"))
    assert library.replay(SHARK, wanted) is library.replay(SHARK, wanted)
