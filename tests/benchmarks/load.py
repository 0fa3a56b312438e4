"""Measures one server under many viewers, each making the requests that the player makes."""

import gzip
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPException

import psutil
from bs4 import BeautifulSoup

from tests.benchmarks.figure import Figure, percentile
from tests.support.inputs import HEAVY_SHARK, LONGEST_SNAKE, path_of
from tests.support.server import instance

SECONDS = 60
STEPS_A_SECOND = 8
WINDOW_BYTES = 96_000
"""The size of one batch of frames, as in static/js/player/prefetcher.js."""


def game_of(viewer):
    if viewer % 2:
        return HEAVY_SHARK.replace("2 30", f"2 {100 - viewer // 2}")
    return LONGEST_SNAKE.replace("2 100\n100", f"50 {viewer + 2}\n100")


class Viewer:
    def __init__(self, port, path):
        self.connection, self.path = HTTPConnection("127.0.0.1", port, timeout=30), path
        self.waits, self.errors = [], 0

    def get(self, path):
        self.connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        reply = self.connection.getresponse()
        body = reply.read()
        if reply.status != 200:
            raise HTTPException(reply.status)
        return gzip.decompress(body) if reply.getheader("Content-Encoding") else body

    def watch(self, delay, seconds, steps_a_second=STEPS_A_SECOND):
        time.sleep(delay)
        try:
            self._play(time.monotonic() + seconds, steps_a_second)
        except (OSError, HTTPException):
            self.errors += 1

    def _play(self, end, steps_a_second):
        page = BeautifulSoup(self.get(self.path), "html.parser")
        window, overview = (
            page.select_one(f"[hx-get*='/{kind}?']")["hx-get"] for kind in ("window", "overview")
        )
        self.get(overview)
        steps, step = int(page.select_one("#scrubber")["max"]) + 1, 0
        count = min(WINDOW_BYTES // len(str(page.select_one("#frame"))) + 1, 64)
        while (asked := time.monotonic()) < end:
            frames = self.get(f"{window}&start={step % steps}&stride=1&count={count}")
            self.waits.append(1000 * (time.monotonic() - asked))
            sent = frames.count(b"<template")
            assert sent
            step += sent
            time.sleep(max(min(asked + sent / steps_a_second, end) - time.monotonic(), 0))


def megabytes_of(server):
    total = 0
    for process in (server, *server.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


def run(count, seconds):
    with instance() as server, ThreadPoolExecutor(count) as pool:
        viewers = [Viewer(server.port, path_of(game_of(each))) for each in range(count)]
        jobs = [pool.submit(each.watch, at / 5, seconds) for at, each in enumerate(viewers)]
        process, peak = psutil.Process(server.process.pid), 0
        while not all(job.done() for job in jobs):
            peak = max(peak, megabytes_of(process))
            time.sleep(0.2)
        for job in jobs:
            job.result()
    waits = [wait for each in viewers for wait in each.waits]
    return sum(each.errors for each in viewers), peak, waits


def load():
    (_, alone, quick), (errors, peak, waits) = run(2, 20), run(50, SECONDS)
    yield Figure(
        "50 viewers of different replays, for a minute",
        f"{errors} errors, {peak:.0f} MB at the peak",
        f"{alone:.0f} MB with two viewers",
        "no error, 300 MB",
        errors == 0 and peak < 300,
    )
    yield Figure(
        f"Their wait for a window of frames, median and 95th percentile of {len(waits)}",
        f"{percentile(waits, 0.5):.0f} ms, {percentile(waits, 0.95):.0f} ms",
        f"{percentile(quick, 0.5):.0f} ms, {percentile(quick, 0.95):.0f} ms with two viewers",
        "none",
        None,
    )
