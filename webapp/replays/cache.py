"""Turns tokens into replays and inputs into tokens, caching replays and storing long inputs."""

import threading
import time
from collections.abc import Callable
from typing import Any, cast

from cachetools import LRUCache

from engine.diagnosis.cases import Hypothesis
from engine.puzzle import AnyPuzzle
from engine.reading.setup import Setup
from webapp.replays import tokens
from webapp.replays.replay import Playable, Replay, start_of, uncached_replay
from webapp.replays.side_by_side import SideBySide, compare
from webapp.replays.store import StoreError, open_store
from webapp.settings import MEGABYTE, Settings
from webapp.work.sharing import SharedWork
from webapp.work.tasks import begin_work

_STORE_REST_SECONDS = 30
_OVERHEAD = 2_000
"""The bytes that a cache entry takes besides its input and its timelines."""


Charge = Callable[[str, int], None]
"""Counts an amount of one kind of costly work."""


class ReplayCache:
    def __init__(self, settings: Settings, charge: Charge = lambda *_: None) -> None:
        """Makes an empty cache.

        `charge` is called before each costly job, and may refuse the job by raising.
        """
        self.store = open_store(settings)
        self._charge = charge
        room = settings.cache_mb * MEGABYTE
        # A replay larger than the cache is kept alone, or every frame would build it again.
        self.cache: LRUCache[Any, Playable] = LRUCache(
            room, lambda playable: min(_weight(playable), room)
        )
        self._store_rests_until = 0.0
        self._lock = threading.Lock()
        self._building = SharedWork[Playable]()

    def token(self, puzzle: AnyPuzzle, setup: Setup) -> str:
        """Returns a token that fits in an address, storing the input if it is too long.

        Raises `StoreError` if it cannot be stored.
        """
        return tokens.encode_if_short(puzzle, setup) or self.keep(puzzle, setup)

    def keep(self, puzzle: AnyPuzzle, setup: Setup) -> str:
        """Stores an input, however short, and returns its token. Raises `StoreError` on failure."""
        text = setup.text()
        token = tokens.stored_token(puzzle, text)
        if not self.store.has(token):
            self._charge("storing", 1)
            self._charge("stored_mb", len(text))
            self.store.add(puzzle.slug, token, text)
        return token

    def setup(self, puzzle: AnyPuzzle, token: str) -> Setup:
        """Returns the input that a token names. Raises `BrokenLinkError` or `StoreError`."""
        return tokens.decode(puzzle, token, self.store)

    def replay(self, puzzle: AnyPuzzle, token: str) -> Replay:
        """Returns the replay that a token names. Raises `BrokenLinkError` or `StoreError`."""
        return cast(Replay, self._open(puzzle, token, ()))

    def comparison(self, puzzle: AnyPuzzle, token: str, ids: str) -> SideBySide:
        """Returns a token's replay beside a run with the mistakes that `ids` names.

        Raises `BrokenLinkError` or `StoreError`.
        """
        return cast(SideBySide, self._open(puzzle, token, tokens.split_mistakes(puzzle, ids)))

    def replay_of(self, puzzle: AnyPuzzle, text: str) -> Replay:
        """Returns the replay of an input's text. Raises `InputError` or `StoreError`."""
        return self.replay(puzzle, self.token(puzzle, puzzle.read(text)))

    def start_of(self, puzzle: AnyPuzzle, setup: Setup) -> Replay:
        """Returns step 0 of an input, with a token for links, and plays nothing."""
        return start_of(puzzle, setup, self.token(puzzle, setup))

    def example(self, puzzle: AnyPuzzle, text: str) -> Replay:
        """Returns the replay of one of our examples, without charging the visitor's rate limit."""
        return cast(
            Replay, self._playable(puzzle, self.token(puzzle, puzzle.read(text)), (), False)
        )

    def _open(self, puzzle: AnyPuzzle, token: str, mistakes: Hypothesis) -> Playable:
        # An input that the host has removed is not served from the cache. But while the store is
        # away, what is cached plays on, without waiting for it each time.
        if tokens.is_stored(token) and time.monotonic() > self._store_rests_until:
            try:
                if not self.store.has(token):
                    self.setup(puzzle, token)
            except StoreError:
                self._store_rests_until = time.monotonic() + _STORE_REST_SECONDS
        return self._playable(puzzle, token, mistakes, True)

    def _playable(
        self, puzzle: AnyPuzzle, token: str, mistakes: Hypothesis, charged: bool
    ) -> Playable:
        key = puzzle, token, mistakes

        def cached() -> Playable | None:
            with self._lock:
                return self.cache.get(key)

        def built() -> Playable:
            if charged:
                self._charge("replays", 1)
                begin_work()
            playable = self._build(puzzle, token, mistakes)
            with self._lock:
                self.cache[key] = playable
            return playable

        return cached() or self._building.get(key, lambda: cached() or built())

    def _build(self, puzzle: AnyPuzzle, token: str, mistakes: Hypothesis) -> Playable:
        if mistakes:
            return compare(self.replay(puzzle, token), mistakes)
        return uncached_replay(puzzle, self.setup(puzzle, token), token)


def _weight(playable: Playable) -> int:
    return _OVERHEAD + playable.size_in_bytes()
