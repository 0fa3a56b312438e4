"""Limits the rate of costly work for each client address. Playback itself is never counted."""

import ipaddress
import math
import time

from flask import request
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from webapp.settings import MEGABYTE, USUAL_RATES, Settings

_KINDS = {
    "home.preview": "typing",
    "editor.change": "typing",
    "home.create_replay": "replays",
    "home.switch_preference": "replays",
    "home.read_as": "replays",
    "home.edit": None,
    "random_input.replay": "replays",
    "editor.page": "replays",
    "find.tests": "replays",
    "find.output": "replays",
    "submit.verdict": "replays",
    "submit.inputs": "replays",
    "watch.card": "replays",
    "prints.page": "replays",
    "export.file": "exports",
    "runtimes.plan": None,
    "rules.tests": None,
}
"""The limit that each always-costly route counts against, besides the one on work.

`ReplayCache` charges for other routes, whose cost depends on what is cached.
"""


_UNITS = {"work": 1000, "stored_mb": MEGABYTE}
"""Seconds of work are counted in milliseconds, and megabytes in bytes."""


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._chosen = settings.rates
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def charge_route(self) -> None:
        """Counts the current request against its route's limit, if the route has one."""
        if kind := _KINDS.get(request.endpoint or ""):
            self.charge(kind)

    def charge(self, kind: str, amount: int = 1) -> None:
        """Counts a use against the client's limit. Raises `TooManyRequests` beyond the limit."""
        self._check(kind, amount)
        self._count(kind, amount)

    def check_work(self) -> None:
        """Raises `TooManyRequests` if the client's work has used up its time."""
        self._check("work", 1)

    def _check(self, kind: str, amount: int) -> None:
        limit = self._limit(kind)
        if limit and not self._limiter.test(limit, kind, visitor(), cost=amount):
            ends = self._limiter.get_window_stats(limit, kind, visitor()).reset_time
            raise TooManyRequests(retry_after=max(math.ceil(ends - time.time()), 1))

    def count_work(self, seconds: float) -> None:
        """Counts work once it is done, as its cost is not known before."""
        self._count("work", round(seconds * _UNITS["work"]))

    def _count(self, kind: str, amount: int) -> None:
        if amount and (limit := self._limit(kind)):
            self._limiter.hit(limit, kind, visitor(), cost=amount)

    def _limit(self, kind: str) -> RateLimitItemPerSecond | None:
        rate = self._chosen.get(kind, USUAL_RATES[kind] if visitor() else None)
        return rate and RateLimitItemPerSecond(rate.amount * _UNITS.get(kind, 1), rate.seconds)


def is_costly() -> bool:
    """Says whether the current request's route always has work to do."""
    return request.endpoint in _KINDS


def visitor() -> str:
    """Returns the key under which a client is counted, which is empty for this computer.

    An IPv6 address counts as its /64 network, because one subscriber has all of it.
    """
    try:
        address = ipaddress.ip_address(request.remote_addr or "")
    except ValueError:
        return "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return ""
    return str(
        address if address.version == 4 else ipaddress.IPv6Network((int(address), 64), False)
    )
