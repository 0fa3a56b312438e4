"""What only a real server shows."""

import re
import socket
import sys
import time
from urllib.parse import urlencode

import psutil
import pytest

from tests.support.html import KOREAN
from tests.support.inputs import SMALL_SNAKE, path_of
from tests.support.server import fetch, instance

pytestmark = pytest.mark.processes


def test_the_log_has_a_line_for_each_request_and_no_pasted_text():
    with instance() as server:
        fetch(f"{server.address}/replays", {"input": SMALL_SNAKE})
        fetch(f"{server.address}/replays", {"input": "secret"})
        fetch(f"{server.address}/secret?secret")
        fetch(f"{server.address}/r/secret/secret")
        lines = [line.split()[1:5] for line in server.log.splitlines()[1:]]
        assert not re.search(f"secret|{path_of(SMALL_SNAKE)[-12:]}", server.log)
    assert [" ".join(line) for line in lines] == [
        "127.0.0.1 POST /replays 303",
        "127.0.0.1 GET /r/snake/<token> 200",
        "127.0.0.1 POST /replays 422",
        "127.0.0.1 - - 404",
        "127.0.0.1 GET /r/<slug>/<token> 404",
    ]


@pytest.mark.parametrize(
    ("settings", "client"), [({}, "127.0.0.1"), ({"trusted_proxy": "127.0.0.1"}, "192.0.2.7")]
)
def test_only_a_trusted_proxy_names_the_client(settings, client):
    with instance(**settings) as server:
        fetch(f"{server.address}/healthz", headers={"X-Forwarded-For": "192.0.2.7"})
        assert server.log.splitlines()[-1].split()[1] == client


def test_what_waitress_refuses_gets_our_page_too():
    with instance() as server:
        reply = fetch(f"{server.address}/", headers=KOREAN | {"Content-Length": "many"})
        assert reply.status == 400
        assert '<html lang="ko"' in reply.read().decode()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_finishes_the_request_in_hand_and_leaves_no_process():
    body = urlencode({"input": SMALL_SNAKE})
    with instance() as server, socket.create_connection(("127.0.0.1", server.port)) as sender:
        head = (
            "POST /replays HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        sender.sendall(head.encode())
        assert b" 100 " in sender.recv(100)
        children = psutil.Process(server.process.pid).children(recursive=True)
        server.process.terminate()
        time.sleep(1)
        sender.sendall(body.encode())
        assert b" 303 " in sender.recv(100)
        assert server.process.wait(30) == 0
        assert "Traceback" not in server.log
    assert children
    _, left = psutil.wait_procs(children, timeout=5)
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
