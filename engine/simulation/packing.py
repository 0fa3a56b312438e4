"""Keeps the states of a very long round compressed, as a round has no checkpoints within it."""

import pickle
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Generic, TypeVar

from engine.progress import tick

State = TypeVar("State")

CHUNK = 64
"""How many states are compressed together. Neighbours are nearly alike, and so shrink well."""


class PackedStates(Generic[State]):
    def __init__(self, states: Iterable[State]) -> None:
        self._chunks: list[bytes] = []
        self._count = 0
        coming = iter(states)
        while chunk := list(islice(coming, CHUNK)):
            tick()
            self._chunks.append(zlib.compress(pickle.dumps(chunk), level=1))
            self._count += len(chunk)
            self._unpacked = len(self._chunks) - 1, chunk

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> State:
        number, place = divmod(index % self._count, CHUNK)
        # Through a local, because several threads may read one timeline.
        unpacked = self._unpacked
        if unpacked[0] != number:
            tick()
            unpacked = number, pickle.loads(zlib.decompress(self._chunks[number]))
            self._unpacked = unpacked
        return unpacked[1][place]

    def __iter__(self) -> Iterator[State]:
        return map(self.__getitem__, range(self._count))
