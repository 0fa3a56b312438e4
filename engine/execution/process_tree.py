"""Starts a process in such a way that it can be ended with all its descendants."""

import contextlib
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO
from uuid import uuid4

import psutil

if sys.platform == "win32":
    from engine.execution.job_object import JobObject

Stream = IO[bytes] | int

_MARK = "GRIDREPLAY_RUN"
"""An environment variable by which a descendant is known after it has left its parent's group."""
_CREATE_SUSPENDED = 4


class ProcessTree:
    """A running process and its descendants."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path | None,
        streams: tuple[Stream, Stream, Stream],
        variables: Mapping[str, str],
    ) -> None:
        """Starts the command with `variables` added to its environment, or raises `OSError`."""
        self._mark, self._older = uuid4().hex, set(psutil.pids())
        self._seen: set[psutil.Process] = set()
        self.root = subprocess.Popen(
            command,
            stdin=streams[0],
            stdout=streams[1],
            stderr=streams[2],
            cwd=folder,
            env={**os.environ, **variables, _MARK: self._mark},
            start_new_session=True,
            # It waits until it is in the job, or it could start a child outside.
            creationflags=_CREATE_SUSPENDED if sys.platform == "win32" else 0,
        )
        if sys.platform == "win32":
            try:
                self._job = JobObject(self.root.pid)
                psutil.Process(self.root.pid).resume()
            except BaseException:
                self.root.kill()
                raise

    def resident_bytes(self) -> int:
        """Returns the memory that all the processes use now."""
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(self.root.pid)
            self._seen.update([root, *root.children(recursive=True)])
        return round(self._sum(lambda process: process.memory_info().rss))

    def cpu_seconds(self) -> float:
        """Returns the processor time of the processes that `resident_bytes` has seen."""
        return self._sum(lambda process: sum(process.cpu_times()[:2]))

    def end(self) -> None:
        """Kills every process that is left."""
        if sys.platform == "win32":
            self._job.close()
        else:
            with contextlib.suppress(OSError):
                os.killpg(self.root.pid, signal.SIGKILL)
            for member in self._seen | self._marked():
                with contextlib.suppress(psutil.Error):
                    member.kill()
        self.root.kill()
        self.root.wait()

    def _sum(self, measure: Callable[[psutil.Process], float]) -> float:
        total = 0.0
        for process in self._seen:
            with contextlib.suppress(psutil.Error):
                total += measure(process) if process.is_running() else 0
        return total

    def _marked(self) -> set[psutil.Process]:
        marked = set()
        for pid in set(psutil.pids()) - self._older:
            with contextlib.suppress(psutil.Error, OSError):
                if (process := psutil.Process(pid)).environ().get(_MARK) == self._mark:
                    marked.add(process)
        return marked
