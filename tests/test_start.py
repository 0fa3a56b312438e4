"""Runs `run.py start` as a double click does, with a real server and a browser that takes notes."""

import os
import shlex
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from tests.support.server import ROOT

pytestmark = [
    pytest.mark.processes,
    pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a real browser may open"),
]

# The tests' own Python stands in for .venv. Setting up lasts until standard input is closed.
JOB = """
import sys
from scripts import run

run.PORT, run.PYTHON = int(sys.argv[1]), sys.executable
run.set_up = lambda: (print("setting up", flush=True), sys.stdin.read())
sys.exit(run.main(["start"]))
"""
BROWSER = """
import sys
from urllib.request import ProxyHandler, build_opener

try:
    status = build_opener(ProxyHandler({})).open(sys.argv[1], timeout=30).status
except OSError as error:
    status = error
with open(sys.argv[0] + ".log", "a") as log:
    print(sys.argv[1], status, file=log)
"""


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def visits(tmp_path, monkeypatch):
    """Returns a function that lists the addresses opened so far, each with what it answered."""
    browser, log = tmp_path / "browser", tmp_path / "browser.log"
    browser.write_text(BROWSER)
    monkeypatch.setenv("BROWSER", shlex.join([sys.executable, str(browser), "%s"]))
    return lambda: log.read_text().splitlines() if log.exists() else []


@pytest.fixture
def double_click(port, visits, tmp_path, monkeypatch):
    # An npm that fails at once keeps the server from fetching the runtimes.
    (npm := tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    windows = []

    def start(language="C.UTF-8"):
        window = subprocess.Popen(
            [sys.executable, "-c", JOB, str(port)],
            cwd=ROOT,
            env=os.environ | {"LC_ALL": language, "PYTHONUTF8": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )
        windows.append(window)
        return window

    yield start
    for window in windows:
        with window, suppress(ProcessLookupError):
            os.killpg(window.pid, signal.SIGKILL)


def test_the_first_click_serves_and_the_second_only_opens_the_browser(double_click, visits, port):
    first = double_click()
    first.stdin.close()
    deadline = time.monotonic() + 60
    while not visits():
        assert first.poll() is None, first.stderr.read()
        assert time.monotonic() < deadline
        time.sleep(0.05)

    second = double_click()
    out, err = second.communicate(timeout=30)
    assert (second.returncode, out) == (0, "")
    assert "already running" in err
    assert visits() == [f"http://127.0.0.1:{port} 200"] * 2

    assert first.poll() is None
    os.killpg(first.pid, signal.SIGKILL)
    assert first.stdout.read() == "setting up\n"
    assert "closing it stops the app" in first.stderr.read()


def test_a_click_during_the_set_up_installs_nothing(double_click, visits):
    assert double_click().stdout.readline() == "setting up\n"
    second = double_click()
    out, err = second.communicate(timeout=30)
    assert (second.returncode, out, visits()) == (2, "", [])
    assert "still getting ready in another window" in err


def test_another_program_with_a_health_check_is_not_taken_for_ours(double_click, visits, port):
    class Healthy(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b"ok\n")

    with HTTPServer(("127.0.0.1", port), Healthy) as other:
        Thread(target=other.handle_request, daemon=True).start()
        window = double_click("ko_KR.UTF-8")
        out, err = window.communicate(timeout=30)
    assert (window.returncode, out, visits()) == (2, "", [])
    assert f"{port}번 포트를 다른 프로그램이 쓰고 있습니다" in err


def test_the_batch_file_is_saved_as_korean_windows_reads_it():
    text = (ROOT / "scripts" / "start.cmd").read_bytes().decode("cp949")
    assert "압축 풀기" in text
    assert text.count("\n") == text.count("\r\n")
