"""Rate limits on costly work, for each client address. Playback itself is never counted."""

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
    "prints.page": "replays",
    "export.file": "exports",
}
"""The routes that cost whatever the cache holds. `ReplayCache` charges for the rest."""


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._chosen = settings.rates
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def charge_route(self) -> None:
        if kind := _KINDS.get(request.endpoint or ""):
            self.charge(kind)

    def charge(self, kind: str) -> None:
        """Raises `TooManyRequests`."""
        client = _client(request.remote_addr or "")
        rate = self._chosen.get(kind, USUAL_RATES[kind] if client else None)
        if not rate:
            return
        limit = RateLimitItemPerSecond(rate.amount, rate.seconds)
        if not self._limiter.hit(limit, kind, client):
            ends = self._limiter.get_window_stats(limit, kind, client).reset_time
            raise TooManyRequests(retry_after=max(math.ceil(ends - time.time()), 1))


def _client(text: str) -> str:
    """Empty for this computer. One IPv6 subscriber has a whole /64."""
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
