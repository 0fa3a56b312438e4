"""Keeps inputs that are too long for an address, in SQLite or in PostgreSQL."""

from pathlib import Path

from webapp.replays.store.base import (
    MissingDriverError,
    NewerStoreError,
    Store,
    StoreError,
    StoreFullError,
)
from webapp.replays.store.postgres import PostgresStore
from webapp.replays.store.sqlite import SqliteStore
from webapp.settings import MEGABYTE, Settings, is_database_url

__all__ = [
    "MissingDriverError",
    "NewerStoreError",
    "Store",
    "StoreError",
    "StoreFullError",
    "open_store",
]


def open_store(settings: Settings, location: str | None = None) -> Store:
    """Returns the store in a file or at a database's address, or else the one in the settings.

    Nothing is read or connected to until it is used.
    """
    location = location or settings.database_url or str(settings.data_dir / "inputs.sqlite3")
    limit = settings.store_mb * MEGABYTE
    if is_database_url(location):
        return PostgresStore(location, limit)
    return SqliteStore(Path(location), limit)
