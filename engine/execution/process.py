"""Runs a command under limits, and leaves none of its processes behind."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import IO

import psutil

from engine.diagnosis.jobs import Limit, ProcessResult

_WATCH_EVERY = 0.05
_ERRORS_KEPT = 4000


@dataclass(frozen=True)
class Limits:
    seconds: float = 10
    megabytes: int = 1024
    output_bytes: int = 8_000_000
    file_bytes: int = 8_000_000
    """The limit on all the files that a run adds to its own folder."""


class CancelledError(Exception):
    pass


def run(
    command: Sequence[str], text: str, folder: Path | None, limits: Limits, cancel: Event
) -> ProcessResult:
    """Runs a command with `text` as its standard input, and returns how it ended.

    Raises `OSError` if the command cannot start, and `CancelledError` if `cancel` is set.
    """
    if cancel.is_set():
        raise CancelledError
    # Files, not pipes: nothing blocks, even if a child outlives the program and keeps them open.
    with (
        tempfile.TemporaryFile() as given,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as errors,
    ):
        given.write(text.encode())
        given.seek(0)
        room = _bytes_in(folder) + limits.file_bytes
        started = time.monotonic()

        def wrote_too_much() -> bool:
            # A judge ignores standard error, so that limit only guards the disk.
            return (
                _size(output) > limits.output_bytes
                or _size(errors) > 64 * limits.output_bytes
                or _bytes_in(folder) > room
            )

        process = subprocess.Popen(
            command, stdin=given, stdout=output, stderr=errors, cwd=folder, start_new_session=True
        )
        family: set[psutil.Process] = set()
        try:
            exceeded = _watch(process, family, wrote_too_much, limits, cancel)
        finally:
            _end(process, family)
        if wrote_too_much():
            exceeded = Limit.OUTPUT
        output.seek(0)
        printed, seconds = output.read(limits.output_bytes), time.monotonic() - started
        return ProcessResult(process.returncode, printed, _both_ends(errors), seconds, exceeded)


def _watch(
    process: subprocess.Popen[bytes],
    family: set[psutil.Process],
    wrote_too_much: Callable[[], bool],
    limits: Limits,
    cancel: Event,
) -> Limit | None:
    """Waits until the process ends or exceeds a limit, and returns that limit, if any.

    It polls, because address-space limits break Java and Node, and Windows has none.
    """
    deadline = time.monotonic() + limits.seconds
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(0 if cancel.is_set() else _WATCH_EVERY)
            return None
        with contextlib.suppress(psutil.Error):
            root = psutil.Process(process.pid)
            family.update([root, *root.children(recursive=True)])
        if sum(map(_resident, family)) > limits.megabytes * 2**20:
            return Limit.MEMORY
        if wrote_too_much():
            return Limit.OUTPUT
        if time.monotonic() > deadline:
            return Limit.TIME
        if cancel.is_set():
            raise CancelledError


def _resident(process: psutil.Process) -> int:
    try:
        return process.memory_info().rss if process.is_running() else 0
    except psutil.Error:
        return 0


def _end(process: subprocess.Popen[bytes], family: set[psutil.Process]) -> None:
    """Kills the process and its descendants.

    The process group covers the children that we never saw; `family` covers those that left it.
    """
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    for member in family:
        with contextlib.suppress(psutil.Error):
            member.kill()
    process.kill()
    process.wait()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _bytes_in(folder: Path | None) -> int:
    """Adds up the sizes of the files below a folder, which a program may be changing."""
    total = 0
    with contextlib.suppress(OSError):
        for path in folder.rglob("*") if folder else ():
            total += path.lstat().st_size
    return total


def _both_ends(file: IO[bytes]) -> bytes:
    file.seek(0)
    start = file.read(_ERRORS_KEPT)
    file.seek(max(_size(file) - _ERRORS_KEPT, len(start)))
    return start + file.read(_ERRORS_KEPT)
