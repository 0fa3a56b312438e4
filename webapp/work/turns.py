"""Lets one request's thread run at a time, and chooses which.

Python's threads share one core evenly, so twenty heavy requests would make a light one twenty
times slower. Here the others wait instead, and the thread whose turn it is has the whole core.
"""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count

from webapp.work.queues import LOOK_SECONDS
from webapp.work.usage import Usage

QUICK_SECONDS = 0.03
"""Among one visitor's requests, those that have used less than this go first."""
_MOST_FOR_PLAYBACK = 0.8
"""The share of the core up to which playback goes first. Beyond it, work would never be done."""
_STUCK_SECONDS = 0.5
"""How long a thread may keep its turn without ticking."""
_arrivals = count()


class Kind(IntEnum):
    """What a request is for. A lower kind goes first."""

    FRAMES = 0
    """The frames that a player is about to show."""
    PLAYBACK = 1
    """Anything else that needs no simulating, such as a page of a cached replay."""
    WORK = 2


@dataclass(eq=False)
class Claim:
    """One request's claim to the processor."""

    visitor: str
    topic: Hashable
    """What its visitor's requests are grouped by. The groups share that visitor's time evenly."""
    kind: Kind
    seconds: float = 0
    """The processor time that it has used."""
    arrival: int = field(default_factory=lambda: next(_arrivals))
    called: threading.Event = field(default_factory=threading.Event)


class Turns:
    """Gives the turn to playback first, and then to the visitor who has used the least time."""

    def __init__(self) -> None:
        self.holder: Claim | None = None
        self._lock = threading.Lock()
        self._waiting: set[Claim] = set()
        self._usage = Usage()
        self._heard = 0.0
        """When the holder last showed that it is running."""

    def charge(self, claim: Claim, seconds: float) -> None:
        claim.seconds += seconds
        with self._lock:
            self._usage.add(claim.visitor, seconds)
            self._usage.add((claim.visitor, claim.topic), seconds)
            self._usage.add(claim.kind, seconds)

    def take(self, claim: Claim, look: Callable[[], None]) -> None:
        """Returns once no other claim comes before this one, and calls `look` meanwhile.

        A newcomer that comes before the holder starts at once. The holder stops at its next tick.
        """
        with self._lock:
            self._waiting.add(claim)
            holder = self.holder
            if holder in (None, claim):
                self._call_next()
            elif holder and self._rank(claim) < self._rank(holder):
                self._call(claim)
        while self.holder is not claim:
            look()
            claim.called.wait(LOOK_SECONDS)
            with self._lock:
                claim.called.clear()
                if self.holder is not claim:
                    self._waiting.add(claim)
                    if not self.holder or time.monotonic() > self._heard + _STUCK_SECONDS:
                        self._call_next()

    def give_up(self, claim: Claim) -> None:
        with self._lock:
            self._waiting.discard(claim)
            if self.holder is claim:
                self.holder = None
                self._call_next()

    def _call_next(self) -> None:
        if self._waiting:
            self._call(min(self._waiting, key=self._rank))

    def _call(self, claim: Claim) -> None:
        self._waiting.discard(claim)
        self.holder, self._heard = claim, time.monotonic()
        claim.called.set()

    def _rank(self, claim: Claim) -> tuple[float, ...]:
        usage = self._usage.of
        is_crowding = sum(map(usage, range(claim.kind + 1))) > _MOST_FOR_PLAYBACK
        kind = Kind.WORK if is_crowding else claim.kind
        # Rounded, so that near-equal claims do not swap at every tick, and go by their arrival.
        shares = (round(usage(each), 2) for each in (claim.visitor, (claim.visitor, claim.topic)))
        return kind, *shares, claim.seconds > QUICK_SECONDS, claim.arrival
