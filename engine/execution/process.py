"""Runs a command under limits, and leaves none of its processes behind."""

import contextlib
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import IO

from engine.diagnosis.jobs import Limit, ProcessResult
from engine.execution.process_tree import ProcessTree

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


class _Stopwatch:
    """Times a run without its waits for a processor, so that a busy computer causes no timeout."""

    def __init__(self, tree: ProcessTree) -> None:
        self._tree, self._counted = tree, 0.0
        self._clock = time.monotonic()
        self._cpu: float | None = None

    def seconds(self) -> float:
        clock, cpu = time.monotonic(), self._tree.cpu_seconds()
        passed, used = clock - self._clock, 0 if self._cpu is None else cpu - self._cpu
        # A program that sleeps uses no processor, and one with threads may use several.
        self._counted += used if 0 < used < passed else passed
        self._clock, self._cpu = clock, cpu
        return self._counted


class Monitor:
    """Holds one run to its limits, and collects what it printed."""

    def __init__(
        self, output: IO[bytes], errors: IO[bytes], folder: Path | None, limits: Limits
    ) -> None:
        """Starts the clock. `output` and `errors` are the files that the run will print to."""
        self._output, self._errors, self._folder, self._limits = output, errors, folder, limits
        self._room = _bytes_in(folder) + limits.file_bytes
        self._started = time.monotonic()

    def watch(
        self, tree: ProcessTree, ends_within: Callable[[float], bool], cancel: Event
    ) -> Limit | None:
        """Waits until the run ends or exceeds a limit, and returns that limit, if any.

        It polls, because address-space limits break Java and Node, and Windows has none.
        """
        stopwatch = _Stopwatch(tree)
        while not ends_within(_WATCH_EVERY):
            if tree.resident_bytes() > self._limits.megabytes * 2**20:
                return Limit.MEMORY
            if self._wrote_too_much():
                return Limit.OUTPUT
            if stopwatch.seconds() > self._limits.seconds:
                return Limit.TIME
            if cancel.is_set():
                raise CancelledError
        return None

    def result(self, status: int, exceeded: Limit | None) -> ProcessResult:
        seconds = time.monotonic() - self._started
        self._output.seek(0)
        printed = self._output.read(min(_size(self._output), self._limits.output_bytes))
        exceeded = Limit.OUTPUT if self._wrote_too_much() else exceeded
        return ProcessResult(status, printed, _both_ends(self._errors), seconds, exceeded)

    def _wrote_too_much(self) -> bool:
        # A judge ignores standard error, so that limit only guards the disk.
        return (
            _size(self._output) > self._limits.output_bytes
            or _size(self._errors) > 64 * self._limits.output_bytes
            or _bytes_in(self._folder) > self._room
        )


def run(
    command: Sequence[str],
    text: str,
    folder: Path | None,
    limits: Limits,
    cancel: Event,
    variables: Mapping[str, str] | None = None,
) -> ProcessResult:
    """Runs a command with `text` as its standard input, and returns how it ended.

    `variables` are added to its environment. Raises `OSError` if the command cannot start, and
    `CancelledError` if `cancel` is set.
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
        monitor = Monitor(output, errors, folder, limits)
        tree = ProcessTree(command, folder, (given, output, errors), variables or {})

        def ends_within(seconds: float) -> bool:
            with contextlib.suppress(subprocess.TimeoutExpired):
                tree.root.wait(seconds)
            return tree.root.returncode is not None

        try:
            exceeded = monitor.watch(tree, ends_within, cancel)
        finally:
            tree.end()
        return monitor.result(tree.root.returncode, exceeded)


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _bytes_in(folder: Path | str | None) -> int:
    """Adds up the sizes of the files below a folder, which a program may be changing."""
    if not folder:
        return 0
    total = 0
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            is_folder = entry.is_dir(follow_symlinks=False)
            # Not `entry.stat`, whose size on Windows lags behind a file that is being written.
            total += _bytes_in(entry.path) if is_folder else os.lstat(entry.path).st_size
    return total


def _both_ends(file: IO[bytes]) -> bytes:
    file.seek(0)
    start = file.read(_ERRORS_KEPT)
    file.seek(max(_size(file) - _ERRORS_KEPT, len(start)))
    return start + file.read(_ERRORS_KEPT)
