"""From tokens to replays and back, with the store for long inputs and a cache of timelines."""

import threading
from collections.abc import Callable
from typing import Any, cast

from cachetools import LRUCache, cached

from engine.diagnosis.cases import Hypothesis
from engine.puzzle import AnyPuzzle
from engine.reading.setup import Setup
from webapp.replays import tokens
from webapp.replays.replay import Playable, Replay, uncached_replay
from webapp.replays.side_by_side import SideBySide, compare
from webapp.replays.store import Store
from webapp.settings import MEGABYTE, Settings

_OVERHEAD = 2_000
"""Of a cache entry, in bytes, besides its input and its timelines."""


class ReplayCache:
    def __init__(self, settings: Settings, charge: Callable[[str], None] = lambda _: None) -> None:
        """`charge` is told of each costly job before it starts, and may refuse it by raising."""
        self.store = Store(settings)
        self._charge = charge
        room = settings.cache_mb * MEGABYTE
        # One that is larger than the cache is kept alone, or every frame would build it again.
        self.cache: LRUCache[Any, Playable] = LRUCache(
            room, lambda playable: min(_weight(playable), room)
        )
        # With a condition, requests for a replay that is being built wait for that one.
        self._playable = cached(self.cache, _key, condition=threading.Condition())(self._build)

    def token(self, puzzle: AnyPuzzle, setup: Setup) -> str:
        """One that fits any address. Raises `StoreError`."""
        token = tokens.encode(puzzle, setup)
        return token if tokens.fits_an_address(token) else self.keep(puzzle, setup)

    def keep(self, puzzle: AnyPuzzle, setup: Setup) -> str:
        """Stores an input, however short, and gives its token. Raises `StoreError`."""
        text = setup.text()
        token = tokens.stored_token(puzzle, text)
        if not self.store.has(token):
            self._charge("storing")
            self.store.add(puzzle.slug, token, text)
        return token

    def setup(self, puzzle: AnyPuzzle, token: str) -> Setup:
        """Raises `BrokenLinkError` or `StoreError`, as do the next two."""
        return tokens.decode(puzzle, token, self.store)

    def replay(self, puzzle: AnyPuzzle, token: str) -> Replay:
        return cast(Replay, self._open(puzzle, token, ()))

    def comparison(self, puzzle: AnyPuzzle, token: str, ids: str) -> SideBySide:
        return cast(SideBySide, self._open(puzzle, token, tokens.split_mistakes(puzzle, ids)))

    def replay_of(self, puzzle: AnyPuzzle, text: str) -> Replay:
        """Raises `InputError` or `StoreError`."""
        return self.replay(puzzle, self.token(puzzle, puzzle.read(text)))

    def example(self, puzzle: AnyPuzzle, text: str) -> Replay:
        """A replay that a page of ours shows unasked, and for which no visitor is charged."""
        return cast(
            Replay, self._playable(puzzle, self.token(puzzle, puzzle.read(text)), (), False)
        )

    def _open(self, puzzle: AnyPuzzle, token: str, mistakes: Hypothesis) -> Playable:
        if tokens.is_stored(token) and not self.store.has(token):
            # Raises: what the host has removed must not live on in the cache.
            self.setup(puzzle, token)
        return self._playable(puzzle, token, mistakes, True)

    def _build(
        self, puzzle: AnyPuzzle, token: str, mistakes: Hypothesis, charged: bool
    ) -> Playable:
        if charged:
            self._charge("replays")
        if mistakes:
            return compare(self.replay(puzzle, token), mistakes)
        return uncached_replay(puzzle, self.setup(puzzle, token), token)


def _key(puzzle: AnyPuzzle, token: str, mistakes: Hypothesis, _charged: bool) -> object:
    return puzzle, token, mistakes


def _weight(playable: Playable) -> int:
    return _OVERHEAD + playable.size_in_bytes()
