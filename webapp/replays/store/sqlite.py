"""Keeps long inputs in an SQLite file."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from webapp.replays.store.base import (
    SCHEMA_VERSION,
    Entry,
    NewerStoreError,
    Row,
    Store,
    StoreError,
    StoreFullError,
)
from webapp.settings import nearest_existing
from webapp.work.tasks import waiting_briefly

_SCHEMA = """CREATE TABLE inputs (
    token TEXT PRIMARY KEY,
    slug TEXT NOT NULL,
    added TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    text TEXT NOT NULL
)"""
_LONGEST_WAIT = 10
"""How many seconds to wait for another process's write."""


class SqliteStore(Store):
    """The store of one host.

    Each call opens its own connection, so threads and processes need share nothing. The journal is
    SQLite's default: with a write-ahead log, a read-only disk could not be read.
    """

    def __init__(self, path: Path, limit: int) -> None:
        self.path, self.location, self._limit = path, str(path), limit

    def text(self, token: str) -> str | None:
        rows = self._select("SELECT text FROM inputs WHERE token = ?", token)
        return str(rows[0][0]) if rows else None

    def has(self, token: str) -> bool:
        return bool(self._select("SELECT 1 FROM inputs WHERE token = ?", token))

    def entries(self) -> list[Entry]:
        rows = self._select(
            "SELECT slug, token, length(text), added FROM inputs ORDER BY added, rowid"
        )
        return list(map(Entry._make, rows))

    def add(self, slug: str, token: str, text: str) -> None:
        with self._writing() as database:
            if database.execute("SELECT 1 FROM inputs WHERE token = ?", [token]).fetchone():
                return
            pages = _pragma(database, "page_count") - _pragma(database, "freelist_count")
            if pages * _pragma(database, "page_size") + len(text) > self._limit:
                raise StoreFullError("GRIDREPLAY_STORE_MB")
            row = token, slug, text
            database.execute("INSERT INTO inputs (token, slug, text) VALUES (?, ?, ?)", row)

    def remove(self, token: str) -> None:
        with self._writing() as database:
            database.execute("PRAGMA secure_delete = ON")
            database.execute("DELETE FROM inputs WHERE token = ?", [token])

    def add_rows(self, rows: Iterable[Row]) -> None:
        with self._writing() as database:
            database.executemany("INSERT OR IGNORE INTO inputs VALUES (?, ?, ?, ?)", rows)

    def check(self) -> None:
        self.has("")
        for place in (self.path, self.path.parent):
            if not os.access(nearest_existing(place), os.W_OK):
                raise StoreError("read-only")

    def exists(self) -> bool:
        try:
            self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError as error:
            raise StoreError(str(error)) from error
        return True

    def _select(self, query: str, *values: str) -> list[tuple[object, ...]]:
        if not self.exists():
            return []
        with self._connected() as database:
            return database.execute(query, values).fetchall() if _version(database) else []

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreError(str(error)) from error
        with waiting_briefly(), self._connected() as database:
            database.execute("PRAGMA synchronous = EXTRA")
            database.execute("BEGIN IMMEDIATE")
            if not _version(database):
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            yield database
            database.execute("COMMIT")

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        """Yields a connection, then closes it, which rolls back whatever was not committed."""
        try:
            database = sqlite3.connect(self.path, _LONGEST_WAIT, isolation_level=None)
            with closing(database):
                yield database
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error


def _version(database: sqlite3.Connection) -> int:
    version = _pragma(database, "user_version")
    if version > SCHEMA_VERSION:
        raise NewerStoreError(f"schema {version} > {SCHEMA_VERSION}")
    return version


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])
