"""Runs a real PostgreSQL in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.support.server import free_port

PASSWORD = "not-to-be-shown"


class Postgres:
    def __init__(self, programs, folder):
        self.port, self._programs, self._folder = free_port(), programs, folder
        self.url = f"postgresql://gridreplay:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self._user = {"user": "nobody"} if getattr(os, "geteuid", lambda: 1)() == 0 else {}
        (folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(folder, **self._user)
        self._run("initdb", "-U", "gridreplay", "--pwfile=password", "-A", "scram-sha-256", "-N")

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)

    def stop(self, check=True):
        self._run("pg_ctl", "stop", "--wait", "-m", "fast", check=check)

    @contextmanager
    def frozen(self):
        """Leaves its connections open, and answers nothing."""
        main = psutil.Process(int((self._folder / "data/postmaster.pid").read_text().split()[0]))
        processes = [main, *main.children()]
        for process in processes:
            process.suspend()
        try:
            yield
        finally:
            for process in processes:
                process.resume()

    def _run(self, program, *arguments, check=True):
        command = [self._programs / program, "-D", "data", *arguments]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": None if check else subprocess.DEVNULL}
        subprocess.run(command, cwd=self._folder, check=check, **quiet, **self._user)


@contextmanager
def running_postgres():
    """Yields a started server. Without PostgreSQL the test skips, except where CI is set."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(Path(found).resolve().parent, Path(folder))
        server.start()
        try:
            yield server
        finally:
            server.stop(check=False)
