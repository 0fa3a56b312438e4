"""Keeps account of the processor time that each visitor has used lately."""

import math
import time
from collections.abc import Hashable

from cachetools import LRUCache

_MEMORY_SECONDS = 5
"""Time that was used this long ago counts about a third as much as time used just now."""
_MOST_ACCOUNTS = 10_000


class Usage:
    """Is not thread-safe: its caller holds a lock."""

    def __init__(self) -> None:
        self._accounts: LRUCache[Hashable, tuple[float, float]] = LRUCache(_MOST_ACCOUNTS)

    def add(self, account: Hashable, seconds: float) -> None:
        self._accounts[account] = self.of(account) + seconds / _MEMORY_SECONDS, time.monotonic()

    def of(self, account: Hashable) -> float:
        """Returns the share of one core that an account has been using."""
        share, when = self._accounts.get(account, (0.0, 0.0))
        return share and share * math.exp((when - time.monotonic()) / _MEMORY_SECONDS)
