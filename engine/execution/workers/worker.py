"""Starts a worker's process, and has it make one run at a time."""

import shutil
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import IO

from engine.diagnosis.jobs import ProcessResult
from engine.execution.process import CancelledError, Limits, Monitor
from engine.execution.process_tree import ProcessTree

_LONGEST_START = 30


class Worker:
    """One worker, whose process is started when it is needed, and again if a run has ended it."""

    def __init__(self, command: Sequence[str], streams: Path) -> None:
        """Sets up a worker in the empty folder `streams`."""
        self._command, self._streams = [*command, str(streams)], streams
        self._folder = streams / "run"
        self._folder.mkdir()
        self._tree: ProcessTree | None = None
        self._replies: SimpleQueue[bytes] = SimpleQueue()

    def empty_folder(self) -> Path:
        """Empties and returns the folder in which the source runs. Java cannot change folders."""
        for path in self._folder.iterdir():
            try:
                path.unlink()
            except OSError:
                shutil.rmtree(path, ignore_errors=True)
        return self._folder

    def run(self, text: str, limits: Limits, cancel: Event) -> ProcessResult:
        """Runs the source once, as `process.run` runs a command."""
        if cancel.is_set():
            raise CancelledError
        (self._streams / "stdin").write_bytes(text.encode())
        with (
            (self._streams / "stdout").open("w+b") as output,
            (self._streams / "stderr").open("w+b") as errors,
        ):
            tree = self._tree or self._start(cancel)
            monitor = Monitor(output, errors, self._folder, limits)
            reply = b""

            def ends_within(seconds: float) -> bool:
                nonlocal reply
                try:
                    reply = self._replies.get(timeout=seconds).strip()
                except Empty:
                    return False
                return True

            try:
                with suppress(OSError):
                    _pipe(tree.root.stdin).write(b"\n")
                    _pipe(tree.root.stdin).flush()
                exceeded = monitor.watch(tree, ends_within, cancel)
            finally:
                if not (has_replied := reply.removeprefix(b"-").isdigit()):
                    self.stop()
            return monitor.result(int(reply) if has_replied else tree.root.returncode, exceeded)

    def stop(self) -> None:
        if self._tree:
            self._tree.end()
            with suppress(OSError):
                _pipe(self._tree.root.stdin).close()
        self._tree = None

    def _start(self, cancel: Event) -> ProcessTree:
        """Starts the process and waits until it is ready, so that no run pays for its start."""
        pipes = subprocess.PIPE, subprocess.PIPE, subprocess.DEVNULL
        tree = self._tree = ProcessTree(self._command, self._folder, pipes, {})
        self._replies = SimpleQueue()
        # A thread, because Windows cannot wait for a pipe with a timeout.
        Thread(target=_forward, args=[tree.root, self._replies], daemon=True).start()
        deadline = time.monotonic() + _LONGEST_START
        while not cancel.is_set() and time.monotonic() < deadline:
            with suppress(Empty):
                if not self._replies.get(timeout=0.05):
                    # It has ended, which the run has to hear too.
                    self._replies.put(b"")
                return tree
        # Its late greeting would be taken for the end of the run.
        tree.root.kill()
        return tree


def _forward(process: subprocess.Popen[bytes], replies: SimpleQueue[bytes]) -> None:
    """Queues each line that a process prints, and an empty one once the process has ended."""
    with _pipe(process.stdout) as lines:
        for line in lines:
            replies.put(line)
    process.wait()
    replies.put(b"")


def _pipe(stream: IO[bytes] | None) -> IO[bytes]:
    assert stream
    return stream
