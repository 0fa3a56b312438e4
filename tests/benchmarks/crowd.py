"""Measures an ordinary viewer's waits while 20 clients send the heaviest requests."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from random import Random
from threading import Event

import psutil

from engine.puzzles.blizzard import BLIZZARD
from tests.benchmarks import heavy
from tests.benchmarks.figure import Figure, percentile
from tests.benchmarks.load import Viewer, megabytes_of
from tests.benchmarks.server import chosen_puzzles
from tests.support.inputs import HEAVY_SHARK, path_of
from tests.support.server import fetch, instance
from webapp.replays import tokens

CLIENTS, SECONDS, LEAVING_AFTER = 20, 40, 0.5


def heaviest_requests():
    """Returns the requests, and the pastes that have to be stored before them."""
    requests, stored = [], []
    for puzzle in chosen_puzzles():
        for name, text in heavy.inputs_at_limits(puzzle).items():
            # The server takes no address that is as long as the largest inputs.
            token = tokens.encode(puzzle, setup := puzzle.read(text))
            if len(token) > 100_000:
                token = tokens.stored_token(puzzle, setup.text())
                stored.append({"input": text, "puzzle": puzzle.slug})
            requests += [*heavy.requests_for(puzzle, text, token), heavy.table_of(puzzle, text)]
            export = f"/export/{puzzle.slug}/{token}"
            requests.append(heavy.Request("gif", f"{export}.gif?to=19&size=2000"))
            requests.append(heavy.Request("picture", f"{export}.png?size=2000"))
            if (puzzle, name) == (BLIZZARD, "long-chain"):
                requests += [heavy.pasted_links(puzzle, text)] * 5
    return requests, stored


def press(port, number, address, requests, done):
    """Sends heavy requests without a pause. Every third client drops each one early."""
    random, statuses = Random(number), Counter()
    while not done.is_set():
        request = random.choice(requests)
        patience = LEAVING_AFTER if number % 3 == 0 else 20
        connection = HTTPConnection("127.0.0.1", port, timeout=patience)
        headers = {"Content-Type": request.content_type, "Accept-Encoding": "gzip"}
        try:
            method = "POST" if request.body else "GET"
            connection.request(method, request.path, request.body, headers | address)
            reply = connection.getresponse()
            reply.read()
            statuses[reply.status] += 1
        except (OSError, HTTPException):
            statuses["left"] += 1
        finally:
            connection.close()
    return statuses


def observe(server, seconds):
    """Returns a viewer's waits, the waits for /healthz, and the peak of memory."""
    viewer, probe = (Viewer(server.port, path_of(HEAVY_SHARK)) for _ in range(2))
    process, peak, health = psutil.Process(server.process.pid), 0, []
    with ThreadPoolExecutor(1) as pool:
        watching = pool.submit(viewer.watch, 0, seconds, steps_a_second=50)
        while not watching.done():
            asked = time.monotonic()
            probe.get("/healthz")
            health.append(1000 * (time.monotonic() - asked))
            peak = max(peak, megabytes_of(process))
            time.sleep(0.1)
    assert not viewer.errors
    return viewer.waits, health, peak


def crowd():
    requests, stored = heaviest_requests()
    for whose, own in [("their own addresses", True), ("the viewer's address", False)]:
        with instance(trusted_proxy="127.0.0.1", rate_work="off") as server:
            for form in stored:
                fetch(f"http://127.0.0.1:{server.port}/replays", form)
            idle, idle_health, idle_peak = observe(server, 10)
            done = Event()
            with ThreadPoolExecutor(CLIENTS) as pool:
                addresses = (
                    {"X-Forwarded-For": f"192.0.2.{n}"} if own else {} for n in range(CLIENTS)
                )
                jobs = [
                    pool.submit(press, server.port, number, address, requests, done)
                    for number, address in enumerate(addresses)
                ]
                try:
                    waits, health, peak = observe(server, SECONDS)
                finally:
                    done.set()
        statuses = sum((job.result() for job in jobs), Counter())
        slow, usual = percentile(waits, 0.95), percentile(idle, 0.95)
        among = f"beside {CLIENTS} heavy clients at {whose}"
        what = f"A viewer's windows {among}, 95th percentile"
        yield Figure(what, f"{slow:.0f} ms", f"{usual:.0f} ms, idle", "3 times", slow <= 3 * usual)
        slow, usual = max(health), max(idle_health)
        what = f"The slowest of {len(health)} health checks meanwhile"
        yield Figure(what, f"{slow:.0f} ms", f"{usual:.0f} ms, idle", "250 ms", slow <= 250)
        what = "The peak of memory meanwhile, with the workers"
        yield Figure(what, f"{peak:.0f} MB", f"{idle_peak:.0f} MB, idle", "500 MB", peak < 500)
        replies = ", ".join(f"{count} × {status}" for status, count in statuses.most_common())
        yield Figure("The heavy clients' replies", replies, "none", "no 500", not statuses[500])
