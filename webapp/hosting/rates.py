"""Limits the rate of costly work for each client address. Playback itself is never counted."""

import ipaddress
import math
import time

from flask import request
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from webapp.settings import USUAL_RATES, Settings

_KINDS = {
    "home.preview": "typing",
    "editor.change": "typing",
    "home.create_replay": "replays",
    "home.switch_preference": "replays",
    "home.read_as": "replays",
    "random_input.replay": "replays",
    "editor.page": "replays",
    "find.tests": "replays",
    "find.output": "replays",
    "submit.verdict": "replays",
    "submit.inputs": "replays",
    "watch.card": "replays",
    "prints.page": "replays",
    "export.file": "exports",
}
"""The limit that each always-costly route counts against.

`ReplayCache` charges for other routes, whose cost depends on what is cached.
"""


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._chosen = settings.rates
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def charge_route(self) -> None:
        """Counts the current request against its route's limit, if the route has one."""
        if kind := _KINDS.get(request.endpoint or ""):
            self.charge(kind)

    def charge(self, kind: str) -> None:
        """Counts one use against the client's limit. Raises `TooManyRequests` beyond the limit."""
        client = _client(request.remote_addr or "")
        rate = self._chosen.get(kind, USUAL_RATES[kind] if client else None)
        if not rate:
            return
        limit = RateLimitItemPerSecond(rate.amount, rate.seconds)
        if not self._limiter.hit(limit, kind, client):
            ends = self._limiter.get_window_stats(limit, kind, client).reset_time
            raise TooManyRequests(retry_after=max(math.ceil(ends - time.time()), 1))


def _client(text: str) -> str:
    """Returns the key under which a client is counted, which is empty for this computer.

    An IPv6 address counts as its /64 network, because one subscriber has all of it.
    """
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return ""
    return str(
        address if address.version == 4 else ipaddress.IPv6Network((int(address), 64), False)
    )
