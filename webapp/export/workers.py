"""Renders exports in other processes, because resvg holds the GIL and would stall playback."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from ctypes import c_bool, c_double

import psutil

from engine import progress
from webapp.export.jobs import ExportJob
from webapp.work.errors import BusyError, ClientGoneError
from webapp.work.queues import LOOK_SECONDS, Capacity, FairQueue
from webapp.work.tasks import Task

CAPACITY = Capacity(running=1, running_each=1, waiting=6, held_each=4, seconds=120)
_MOST_SECONDS = 120
_WIDEST_STILL = 1000
_MOST_IDLE_BYTES = 110_000_000
"""A worker that holds more after a job is replaced, as it would never give the memory back."""
_BELOW_THE_SERVER = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 5)
_LOW_PRIORITY = getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
"""The lowest process priority: the idle class on Windows, and a nice value of 19 elsewhere."""


class _Remote(progress.Monitor):
    """Lets the server follow and stop a render, through memory that the two processes share."""

    def __init__(self) -> None:
        super().__init__()
        self.done: c_double = multiprocessing.RawValue(c_double)
        self.seconds: c_double = multiprocessing.RawValue(c_double)
        """The processor time that the worker has used, as of its latest tick."""
        self.stopping: c_bool = multiprocessing.RawValue(c_bool)

    def tick(self) -> None:
        self.done.value, self.seconds.value = self.share or 0, time.process_time()
        if self.stopping.value:
            raise ClientGoneError


class Worker:
    """A rendering process with a short queue. If `yielding`, it runs at the lowest priority."""

    def __init__(self, yielding: bool) -> None:
        self.queue = FairQueue(CAPACITY)
        self._yielding = yielding
        self._running: tuple[ProcessPoolExecutor, _Remote] | None = None

    def start(self) -> tuple[ProcessPoolExecutor, _Remote]:
        if not self._running:
            # Not fork: the server has threads.
            context, remote = multiprocessing.get_context("spawn"), _Remote()
            pool = ProcessPoolExecutor(1, context, _prepare, (self._yielding, remote))
            pool.submit(int)
            self._running = pool, remote
        return self._running

    def stop(self) -> None:
        if self._running:
            self._running[0].shutdown(wait=False, cancel_futures=True)
            self._running = None

    def make(self, job: ExportJob, task: Task) -> bytes:
        task.before_heavy()
        with task.waiting():
            task.is_queued = True
            place = self.queue.enter(task.visitor, task.look)
            task.is_queued = False
            try:
                return self._made(job, task)
            except BrokenExecutor as error:
                self.stop()
                raise BusyError from error
            finally:
                self.queue.leave(place)

    def _made(self, job: ExportJob, task: Task) -> bytes:
        pool, remote = self.start()
        remote.done.value, remote.stopping.value = 0, False
        task.share_elsewhere = lambda: remote.done.value or None
        before = remote.seconds.value
        making: Future[tuple[bytes, int]] = pool.submit(_make, job)
        while wait([making], LOOK_SECONDS).not_done:
            try:
                task.look()
            except ClientGoneError:
                remote.stopping.value = True
        task.work_seconds += remote.seconds.value - before
        content, resident = making.result()
        if resident > _MOST_IDLE_BYTES:
            self.stop()
        return content


STILLS, FILMS = Worker(yielding=False), Worker(yielding=True)
"""The workers for one small picture and for the rest, so that a preview never waits for a GIF."""


def make(job: ExportJob, task: Task) -> bytes:
    """Renders a job in a worker process. Raises `BusyError` if its queue is full or it is lost."""
    return (STILLS if len(job.steps) == 1 and job.size <= _WIDEST_STILL else FILMS).make(job, task)


def stop() -> None:
    """Stops the workers and kills any render, which Python would otherwise wait for at exit."""
    STILLS.stop()
    FILMS.stop()
    for process in multiprocessing.active_children():
        process.kill()


def _prepare(yielding: bool, remote: _Remote) -> None:
    from webapp.drawing.rendering import compile_templates
    from webapp.export import files  # noqa: F401 - loaded early, so the first job need not wait

    progress.current.set(remote)
    # Ctrl-C reaches every process of a console, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if yielding:
        _give_way()
    else:
        # Refused if the server's own priority is lower still.
        with suppress(psutil.AccessDenied):
            psutil.Process().nice(_BELOW_THE_SERVER)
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


def _make(job: ExportJob) -> tuple[bytes, int]:
    """Returns the file, and the memory that this process then holds."""
    from webapp.export import files

    # Ending the process is the one way to stop a render that takes too long.
    deadline = threading.Timer(_MOST_SECONDS, os._exit, [1])
    deadline.daemon = True
    deadline.start()
    try:
        return files.make(job), psutil.Process().memory_info().rss
    finally:
        deadline.cancel()
        with suppress(ClientGoneError):
            progress.tick()
