"""Renders exports in other processes, because resvg holds the GIL and would stall playback."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress

import psutil

from webapp.export.jobs import ExportJob

MOST_WAITING = 4
"""The most jobs in each queue, including the one that is being rendered."""
_MOST_SECONDS = 120
_LOW_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
"""The lowest process priority: the idle class on Windows, and a nice value of 19 elsewhere."""


class BusyError(Exception):
    """The queue is full, or the worker was lost; another try may well succeed."""


class Worker:
    """A rendering process with a short queue. If `yielding`, it runs at the lowest priority."""

    def __init__(self, yielding: bool) -> None:
        self._yielding = yielding
        self._places = threading.BoundedSemaphore(MOST_WAITING)
        self._turn = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def start(self) -> ProcessPoolExecutor:
        if not self._pool:
            # Not fork: the server has threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _prepare, (self._yielding,))
            self._pool.submit(int)
        return self._pool

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def make(self, job: ExportJob) -> bytes:
        if not self._places.acquire(blocking=False):
            raise BusyError
        try:
            with self._turn:
                return self._made(job)
        finally:
            self._places.release()

    def _made(self, job: ExportJob) -> bytes:
        try:
            return self.start().submit(_make, job).result()
        except BrokenExecutor as error:
            self._pool = None
            raise BusyError from error


STILLS, FILMS = Worker(yielding=False), Worker(yielding=True)
"""The workers for one step and for several, so that a link's preview never waits for a GIF."""


def make(job: ExportJob) -> bytes:
    """Renders a job in a worker process. Raises `BusyError` if its queue is full or it is lost."""
    return (STILLS if len(job.steps) == 1 else FILMS).make(job)


def stop() -> None:
    """Stops the workers and kills any render, which Python would otherwise wait for at exit."""
    STILLS.stop()
    FILMS.stop()
    for process in multiprocessing.active_children():
        process.kill()


def _prepare(yielding: bool) -> None:
    from webapp.drawing.rendering import compile_templates
    from webapp.export import files  # noqa: F401 - loaded early, so the first job need not wait

    # Ctrl-C reaches every process of a console, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if yielding:
        _give_way()
    else:
        compile_templates()


def _give_way() -> None:
    psutil.Process().nice(_LOW_PRIORITY)
    if sys.platform == "linux":
        # At nice 19 a process still finishes its time slice; an idle one is interrupted at once.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _make(job: ExportJob) -> bytes:
    from webapp.export import files

    # Ending the process is the one way to stop a render that takes too long.
    deadline = threading.Timer(_MOST_SECONDS, os._exit, [1])
    deadline.daemon = True
    deadline.start()
    try:
        return files.make(job)
    finally:
        deadline.cancel()
