"""A real `gridreplay serve` on a loopback port."""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GRIDREPLAY = (sys.executable, "-m", "webapp")


@contextmanager
def serving(port=0):
    """Yields the server's address."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "server.log"
        with log.open("wb") as output:
            command = [*GRIDREPLAY, "serve", "--port", str(port)]
            process = subprocess.Popen(command, cwd=ROOT, stderr=output)
        try:
            while not (address := re.search(rb"(http://\S+) ", log.read_bytes())):
                assert process.poll() is None, log.read_text(errors="replace")
                time.sleep(0.02)
            yield address[1].decode()
        finally:
            process.kill()
            process.wait()
