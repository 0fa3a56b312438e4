"""Runs each request as a task, which takes turns with the others and stops when its client leaves.

A task is playback until it has to simulate, and then it is work. Work that lasts is heavy, and
needs one of a few places, which bound the memory in use.
"""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from cachetools import LRUCache

from engine import progress
from webapp.work.errors import BusyError, ClientGoneError
from webapp.work.queues import Capacity, FairQueue, Place
from webapp.work.turns import QUICK_SECONDS, Claim, Kind, Turns

HEAVY = Capacity(running=3, running_each=2, waiting=20, held_each=16, seconds=30)
HEAVY_AFTER_SECONDS = 0.1
MOST_WORK, MOST_WORK_EACH = 400, 150
"""The most requests that are doing work, heavy or not: in all, and of one visitor."""
_MOST_REDIRECTS = 200
_TURN_SECONDS = 0.01


class Scheduler:
    def __init__(self) -> None:
        self.turns = Turns()
        self.heavy = FairQueue(HEAVY)
        self.tasks: list[Task] = []
        self._redirects: LRUCache[tuple[str, str], str] = LRUCache(_MOST_REDIRECTS)
        self._lock = threading.Lock()

    def note_redirect(self, visitor: str, path: str, target: str) -> None:
        with self._lock:
            self._redirects[visitor, path] = target

    def redirect_of(self, visitor: str, path: str) -> str | None:
        """Returns the path to which a visitor's latest request for a path was sent on, if any."""
        with self._lock:
            return self._redirects.get((visitor, path))

    def find(self, visitor: str, path: str) -> "Task | None":
        """Returns a visitor's oldest running request for a path."""
        tasks = list(self.tasks)
        return next((each for each in tasks if (each.visitor, each.path) == (visitor, path)), None)


class Task(progress.Monitor):
    def __init__(
        self,
        scheduler: Scheduler,
        visitor: str,
        path: str,
        has_left: Callable[[], bool],
        before_heavy: Callable[[], None],
    ) -> None:
        """`before_heavy` is called before any heavy work, and may refuse it by raising."""
        super().__init__()
        self.visitor, self.path = visitor, path
        self.before_heavy = before_heavy
        self.is_queued = False
        self.work_seconds = 0.0
        """The time that it has spent on work, here or in another process."""
        self.followers: list[Task] = []
        """The tasks that are waiting for its result."""
        self.share_elsewhere: Callable[[], float | None] | None = None
        """Gives the progress of the task or the process that it is waiting for."""
        self._scheduler, self._turns, self._has_left = scheduler, scheduler.turns, has_left
        self._claim = Claim(visitor, None, Kind.PLAYBACK)
        self._place: Place | None = None
        self._heavy_from = self._clock = self._turn_ends = 0.0

    @contextmanager
    def running(self, topic: Hashable, kind: Kind) -> Iterator[None]:
        """Runs a request in its turns. Playback of one `topic`, such as a replay, is grouped."""
        self._claim.topic, self._clock = topic, time.thread_time()
        self._scheduler.tasks.append(self)
        try:
            if kind is Kind.WORK:
                self.begin_work()
            self._claim.kind = kind
            with progress.monitored(self):
                self.tick()
                yield
        finally:
            self._account()
            self._leave_place()
            self._turns.give_up(self._claim)
            self._scheduler.tasks.remove(self)

    def begin_work(self) -> None:
        """Makes the rest of the request work. Raises `BusyError` if there is too much of that."""
        if self.is_working:
            return
        others = [each.visitor for each in list(self._scheduler.tasks) if each.is_working]
        own = others.count(self.visitor)
        # Half of the room is kept for visitors' first requests.
        if own >= MOST_WORK_EACH or len(others) >= (MOST_WORK // 2 if own else MOST_WORK):
            raise BusyError
        self._account()
        self._claim.kind, self._claim.topic = Kind.WORK, "light"
        self._heavy_from, self._turn_ends = self._claim.seconds, 0

    @property
    def is_working(self) -> bool:
        return self._claim.kind is Kind.WORK

    def tick(self) -> None:
        if self._turns.holder is self._claim and time.monotonic() < self._turn_ends:
            return
        self._account()
        self.look()
        if self.is_working and not self._place:
            self._queue_if_heavy()
        self._turns.take(self._claim, self.look)
        self._turn_ends = time.monotonic() + _TURN_SECONDS

    def look(self) -> None:
        """Raises `ClientGoneError` if nobody waits for the result any more."""
        if self._is_abandoned():
            raise ClientGoneError

    @contextmanager
    def waiting(self, briefly: bool = False) -> Iterator[None]:
        """Lets others run during a wait. Unless it is brief, they may have the task's place too."""
        self._account()
        self._turns.give_up(self._claim)
        if not briefly:
            self._leave_place()
            self._heavy_from = self._claim.seconds
        try:
            yield
        finally:
            self.share_elsewhere, self.is_queued = None, False
        self.tick()

    @property
    def share(self) -> float | None:
        elsewhere = self.share_elsewhere
        return elsewhere() if elsewhere else super().share

    def _is_abandoned(self) -> bool:
        return self._has_left() and all(each._is_abandoned() for each in list(self.followers))

    def _queue_if_heavy(self) -> None:
        heavy, used = self._scheduler.heavy, self._claim.seconds - self._heavy_from
        if used > QUICK_SECONDS and heavy.is_full_for(self.visitor):
            # It would most likely be refused a little later.
            raise BusyError
        if used > HEAVY_AFTER_SECONDS:
            self.before_heavy()
            self._queue(is_returning=False)

    def make_way(self) -> None:
        """Lets waiting work have the task's place. Call it when the task holds little memory."""
        if self._place:
            self._account()
            self._leave_place()
            self._queue(is_returning=True)
            self.tick()

    def _queue(self, is_returning: bool) -> None:
        self._turns.give_up(self._claim)
        self.is_queued = True
        self._place = self._scheduler.heavy.enter(self.visitor, self.look, is_returning)
        self.is_queued, self._claim.topic = False, "heavy"

    def _leave_place(self) -> None:
        if self._place:
            self._scheduler.heavy.leave(self._place)
            self._place = None

    def _account(self) -> None:
        seconds, self._clock = time.thread_time() - self._clock, time.thread_time()
        self._turns.charge(self._claim, seconds)
        self.work_seconds += seconds * self.is_working


def current_task() -> Task | None:
    """Returns the task of the request that this thread is serving, if it is serving one."""
    monitor = progress.current.get()
    return monitor if isinstance(monitor, Task) else None


def begin_work() -> None:
    if task := current_task():
        task.begin_work()


def make_way() -> None:
    if task := current_task():
        task.make_way()


def waiting_briefly() -> AbstractContextManager[None]:
    task = current_task()
    return task.waiting(briefly=True) if task else nullcontext()
