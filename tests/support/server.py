"""Runs a real `gridreplay serve` on a loopback port."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from webapp.settings import VARIABLES, variable

ROOT = Path(__file__).resolve().parents[2]
GRIDREPLAY = (sys.executable, "-m", "webapp")
RUNTIMES = Path(sys.prefix, "runtimes")
"""Every server of the tests shares this folder, so that the runtimes are fetched only once."""


@dataclass
class Instance:
    address: str
    process: subprocess.Popen
    log_file: Path

    @property
    def port(self):
        return int(re.search(r":([0-9]+)", self.address)[1])

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8", errors="replace")


@contextmanager
def instance(port=0, *, code=ROOT, **settings):
    """Runs a server from the folder `code`. Unless `data_dir` is given, its store starts empty."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "server.log"
        environment = {name: value for name, value in os.environ.items() if name not in VARIABLES}
        for name, value in {"data_dir": folder, "runtimes_dir": RUNTIMES, **settings}.items():
            environment[variable(name)] = str(value)
        with log.open("wb") as output:
            command = [*GRIDREPLAY, "serve", "--port", str(port)]
            process = subprocess.Popen(command, cwd=code, stderr=output, env=environment)
        try:
            while not (address := re.search(rb"(http://\S+) ", log.read_bytes())):
                assert process.poll() is None, log.read_text(errors="replace")
                time.sleep(0.02)
            yield Instance(address[1].decode(), process, log)
        finally:
            process.kill()
            process.wait()


@contextmanager
def serving(port=0):
    """Yields the server's address."""
    with instance(port) as running:
        yield running.address


def fetch_runtimes():
    environment = os.environ | {variable("runtimes_dir"): str(RUNTIMES)}
    subprocess.run(
        [*GRIDREPLAY, "runtimes"], cwd=ROOT, env=environment, check=True, stdout=subprocess.PIPE
    )


def fetch(address, form=None, headers=None):
    """Requests an address, follows any redirect, and returns the reply whatever its status."""
    request = Request(address, form and urlencode(form).encode(), headers or {})
    try:
        return build_opener(ProxyHandler({})).open(request, timeout=60)
    except HTTPError as error:
        return error


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
