"""What every store of long inputs can do. Only the host ever removes an input."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SCHEMA_VERSION = 1


class StoreError(Exception):
    """The store cannot be read or written. The argument says why, and holds no input."""


class StoreFullError(StoreError):
    """The store has reached its size limit."""


class NewerStoreError(StoreError):
    """A later release has changed the store's schema."""


class MissingDriverError(StoreError):
    """The package that this kind of database needs is not installed."""


class Entry(NamedTuple):
    slug: str
    token: str
    size: int
    added: str


class Row(NamedTuple):
    """All that is stored about one input. `added` is in UTC, such as 2026-01-31T09:00:00Z."""

    token: str
    slug: str
    added: str
    text: str


class Store(ABC):
    """The database of long inputs, keyed by token. Its methods raise `StoreError` if it fails."""

    location: str
    """Its file or its address, without any password."""

    @abstractmethod
    def text(self, token: str) -> str | None: ...

    @abstractmethod
    def has(self, token: str) -> bool: ...

    @abstractmethod
    def entries(self) -> list[Entry]:
        """Lists the stored inputs, oldest first."""

    @abstractmethod
    def add(self, slug: str, token: str, text: str) -> None:
        """Stores an input unless it is already there. It is on the disk when this returns."""

    @abstractmethod
    def add_rows(self, rows: Iterable[Row]) -> None:
        """Stores all the rows that are not there yet, or none. The size limit does not apply."""

    @abstractmethod
    def remove(self, token: str) -> None: ...

    @abstractmethod
    def exists(self) -> bool:
        """Tells whether the store has been made. The first write makes it."""

    @abstractmethod
    def check(self) -> None:
        """Raises the `StoreError` that `add` would, as far as can be told without writing."""

    def rows(self) -> Iterator[Row]:
        """Yields the stored inputs one at a time, so that servers can write meanwhile."""
        for entry in self.entries():
            if text := self.text(entry.token):
                yield Row(entry.token, entry.slug, entry.added, text)
