"""No visitor's work holds up another's. These tests wait for events, and time nothing."""

import socket
import threading
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest
from flask import request

from engine import progress
from engine.paste.reading import read_paste
from engine.puzzles.rain_dance import RAIN_DANCE
from tests.support.html import parse, pasted_text, words_in
from tests.support.inputs import SMALL_SNAKE, path_of, too_long_for_an_address
from tests.support.kits import kit
from tests.support.server import fetch, instance
from webapp.app import create_app
from webapp.assets import build
from webapp.settings import Rate, Settings
from webapp.work import tasks
from webapp.work.errors import BusyError
from webapp.work.queues import Capacity, FairQueue

HEAVY = kit(RAIN_DANCE).limits["rounds"].largest
WINDOW = (
    path_of(SMALL_SNAKE).replace("/r/", "/frames/")
    + "/window?"
    + urlencode(
        {"build": build(), "language": "en", "base": 1, "start": 0, "stride": 1, "count": 9}
    )
)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Busy:
    """An app whose preview works until it is told to stop, or until its client leaves."""

    def __init__(self, pool):
        self.app, self._pool = create_app(), pool
        self.app.view_functions["home.preview"] = self._endless
        self.scheduler = self.app.extensions["scheduler"]
        self.stop, self.started, self.ticks, self.left = threading.Event(), [], {}, set()

    def _endless(self):
        self.started.append(name := request.form["input"])
        for self.ticks[name] in progress.track(range(10**9), 10**9):
            if self.stop.is_set():
                break
        return name

    def send(self, name, address="192.0.2.1", client=None, path="/preview"):
        environ = {
            "REMOTE_ADDR": address,
            "waitress.client_disconnected": lambda: (client or name) in self.left,
        }
        post = self.app.test_client().post
        return self._pool.submit(post, path, data={"input": name}, environ_base=environ)

    def count(self, **state):
        return sum(
            all(getattr(task, name) == value for name, value in state.items())
            for task in list(self.scheduler.tasks)
        )


@pytest.fixture
def busy():
    with ThreadPoolExecutor(32) as pool:
        app = Busy(pool)
        yield app
        app.stop.set()


def test_a_visitor_past_its_share_is_refused_and_nobody_else_waits(busy):
    client = busy.app.test_client()
    client.get(WINDOW)
    replies = [busy.send(str(number)) for number in range(tasks.HEAVY.held_each)]
    until(lambda: busy.count(is_queued=True) == tasks.HEAVY.held_each - tasks.HEAVY.running_each)

    client.environ_base["REMOTE_ADDR"] = "192.0.2.1"
    refused = client.post("/replays", data={"input": f"{HEAVY}-> 7\n{HEAVY}"})
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
    assert pasted_text(parse(refused)) == f"{HEAVY}-> 7\n{HEAVY}"
    assert [client.get(path).status_code for path in (WINDOW, "/healthz")] == [200, 200]
    assert client.get("/progress/preview").json["state"] in ("running", "queued")

    client.environ_base["REMOTE_ADDR"] = "192.0.2.2"
    assert client.get("/progress/preview").json["state"] == "none"
    assert client.get(path_of(kit(RAIN_DANCE).largest, puzzle=RAIN_DANCE)).status_code == 200
    assert not any(reply.done() for reply in replies)
    busy.stop.set()
    assert [reply.result().status_code for reply in replies] == [200] * len(replies)


def test_work_stands_still_while_frames_are_drawn(busy):
    def frames(**_):
        seen = set()
        for _ in progress.track(range(20)):
            time.sleep(0.001)
            seen.add(busy.ticks["work"])
        return str(len(seen))

    busy.app.view_functions["frames.window"] = frames
    busy.send("work")
    until(lambda: busy.ticks.get("work"))
    # The work may finish the item that it was in.
    assert int(busy.app.test_client().get(WINDOW).text) <= 2


def test_identical_requests_share_their_work_until_the_last_client_leaves(busy):
    first = busy.send("same", client="first")
    until(lambda: busy.started)
    second, third = (busy.send("same", "192.0.2.2", name) for name in ("second", "third"))
    until(lambda: len(busy.scheduler.tasks[0].followers) == 2)
    busy.left |= {"first", "third"}
    assert third.result().status_code == 499
    before = busy.ticks["same"]
    until(lambda: busy.ticks["same"] > before + 100_000)
    busy.left.add("second")
    assert [first.result().status_code, second.result().status_code] == [499, 499]
    assert (busy.started, busy.scheduler.tasks) == (["same"], [])


def test_sharers_get_the_same_reply(busy):
    replies = [busy.send("same") for _ in range(5)]
    until(lambda: busy.count() == 5 and sum(len(t.followers) for t in busy.scheduler.tasks) == 4)
    busy.stop.set()
    assert ([reply.result().text for reply in replies], busy.started) == (["same"] * 5, ["same"])


def test_long_pastes_make_way_for_a_newcomer(busy, monkeypatch):
    def endless_tests(_items, _total):
        while not busy.stop.is_set():
            yield read_paste(SMALL_SNAKE).tests[0]

    monkeypatch.setattr("webapp.web.played_tests.track", endless_tests)
    monkeypatch.setattr("webapp.views.home.page", lambda *_, **__: "done")
    pastes = [busy.send(SMALL_SNAKE * n, f"192.0.2.{n}", path="/replays") for n in (2, 3, 4)]
    until(lambda: sum(task.work_seconds > 0.2 for task in list(busy.scheduler.tasks)) == 3)
    newcomer = busy.app.test_client().get(path_of(kit(RAIN_DANCE).largest, puzzle=RAIN_DANCE))
    assert (newcomer.status_code, any(each.done() for each in pastes)) == (200, False)


def test_a_class_that_pastes_at_once_is_not_refused():
    app, together = create_app(), threading.Barrier(50)

    def paste(number):
        client = app.test_client()
        together.wait()
        form = {"input": SMALL_SNAKE.replace("9 L", f"{9 + number} L")}
        return client.post("/replays", data=form, follow_redirects=True).status_code

    paste_alone = app.test_client().post("/replays", data={"input": SMALL_SNAKE})
    app.test_client().get(paste_alone.location)
    with ThreadPoolExecutor(50) as pool:
        assert set(pool.map(paste, range(50))) == {200}


def test_progress_follows_a_paste_to_its_replay(client):
    target = client.post("/replays", data={"input": f"{SMALL_SNAKE}-> 3"}).location
    assert client.get("/progress/replays").json["moved"] == target.partition("?")[0]


def test_a_full_queue_drops_the_greediest_visitors_job_and_serves_the_newcomer_first():
    queue = FairQueue(Capacity(running=1, running_each=1, waiting=2, held_each=9, seconds=30))
    running, order = queue.enter("greedy", look=None), []

    def job(visitor, name, is_waiting):
        place = queue.enter(visitor, is_waiting.set)
        order.append(name)
        queue.leave(place)

    with ThreadPoolExecutor(3) as pool:
        jobs = {}
        for visitor, name in [("greedy", "older"), ("greedy", "newer"), ("new", "newcomer")]:
            jobs[name] = pool.submit(job, visitor, name, is_waiting := threading.Event())
            is_waiting.wait(30)
        assert isinstance(jobs["newer"].exception(), BusyError)
        with pytest.raises(BusyError):
            queue.enter("greedy", look=None)
        queue.leave(running)
    assert order == ["newcomer", "older"]


@pytest.mark.processes
@pytest.mark.parametrize("kind", ["table", "gif"])
def test_a_real_server_stops_when_the_connection_closes(kind):
    body = urlencode({"input": HEAVY * 2})
    gif = path_of(HEAVY, puzzle=RAIN_DANCE).replace("/r/", "/export/") + ".gif"
    path, sent = {
        "table": ("/replays", f"POST /replays HTTP/1.1\r\nContent-Length: {len(body)}\r\n"),
        "gif": (gif, f"GET {gif}?to=299 HTTP/1.1\r\n"),
    }[kind]
    sent += "Host: a\r\nContent-Type: application/x-www-form-urlencoded\r\n\r\n"
    with instance() as server:
        fetch(server.address + gif.replace(".gif", ".svg"))
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.sendall((sent + body * (kind == "table")).encode())
            until(lambda: b'"share":0.' in fetch(f"{server.address}/progress{path}").read())
        until(lambda: " 499 " in server.log)


@pytest.mark.processes
def test_forwarded_ipv4_mapped_addresses_have_limits_of_their_own():
    with instance(trusted_proxy="127.0.0.1", rate_typing="1/day") as server:

        def status(address):
            headers = {"X-Forwarded-For": address}
            return fetch(f"{server.address}/preview", {"input": SMALL_SNAKE}, headers).status

        addresses = ["::ffff:192.0.2.1", "::ffff:192.0.2.2", "192.0.2.1"]
        assert list(map(status, addresses)) == [200, 200, 429]


def client_with(data_dir, **rates):
    return create_app(Settings(data_dir=data_dir, rates=rates)).test_client()


def test_a_visitor_that_has_used_up_its_work_can_still_do_light_things(data_dir):
    client = client_with(data_dir, work=Rate(1, 86_400))
    statuses = (
        client.post("/preview", data={"input": HEAVY, "play": 1}).status_code for _ in range(30)
    )
    assert 429 in statuses
    assert client.get(path_of(SMALL_SNAKE).replace("/r/", "/export/") + ".gif").status_code == 429
    assert client.post("/replays", data={"input": SMALL_SNAKE}).status_code == 303
    assert client.get(WINDOW).status_code == 200
    elsewhere = {"REMOTE_ADDR": "192.0.2.2"}
    assert (
        client.post(
            "/preview", data={"input": HEAVY, "play": 1}, environ_base=elsewhere
        ).status_code
        == 200
    )


@pytest.mark.slow
def test_stored_bytes_are_counted(data_dir):
    client, stored = client_with(data_dir, stored_mb=Rate(1, 86_400)), 0
    for seed in range(1000):
        text = too_long_for_an_address(seed)
        if (reply := client.post("/replays", data={"input": text})).status_code != 303:
            break
        stored += len(text)
    assert (reply.status_code, stored <= 1_000_000 < stored + len(text)) == (429, True)
    assert client.post("/replays", data={"input": too_long_for_an_address(0)}).status_code == 303


@pytest.mark.slow
def test_a_table_and_a_preview_keep_no_timeline(client):
    text = kit(RAIN_DANCE).largest
    client.post("/replays", data={"input": SMALL_SNAKE * 2})
    tracemalloc.start()
    table = client.post("/replays", data={"input": text * 2})
    client.post("/preview", data={"input": text, "play": 1})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(parse(table).select("[data-answer]")) == 2
    assert peak < RAIN_DANCE.play(RAIN_DANCE.read(text)).size_in_bytes() / 2


def test_a_preview_of_a_long_run_shows_its_board_before_it_plays(client, monkeypatch):
    form = {"input": f"{kit(RAIN_DANCE).largest}-> 7", "puzzle": "rain-dance"}
    with monkeypatch.context() as patch:
        patch.setattr(RAIN_DANCE.rules, "play_round", None)
        first = parse(client.post("/preview", data=form))
    assert first.select("[data-unplayed] .picture")
    second = parse(client.post("/preview", data=form | {"play": 1}))
    assert (bool(second.select("[data-unplayed]")), "expects 7" in words_in(second)) == (
        False,
        True,
    )
