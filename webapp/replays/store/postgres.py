"""Keeps long inputs in PostgreSQL, where several hosts can share them."""

import atexit
import logging
import re
import socket
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from webapp.replays.store.base import (
    SCHEMA_VERSION,
    Entry,
    MissingDriverError,
    NewerStoreError,
    Row,
    Store,
    StoreError,
    StoreFullError,
)
from webapp.work.tasks import waiting_briefly

if TYPE_CHECKING:
    from psycopg import Connection
    from psycopg_pool import ConnectionPool

_SCHEMA = f"""
CREATE TABLE gridreplay_inputs (
    token text PRIMARY KEY,
    slug text NOT NULL,
    added timestamptz NOT NULL DEFAULT now(),
    text text NOT NULL
);
CREATE TABLE gridreplay_schema AS SELECT {SCHEMA_VERSION} AS version;
"""
_WRITERS = 0x67726964
"""The advisory lock that writers take in turn, so that the size limit holds across hosts."""
_WAIT_SECONDS = 3
_MOST_CONNECTIONS = 4
_OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": _WAIT_SECONDS,
    "tcp_user_timeout": 3000 * _WAIT_SECONDS,
}


class PostgresStore(Store):
    def __init__(self, url: str, limit: int) -> None:
        self.location = re.sub(r"(?<=//).*@|\?.*", "", url)
        self._url, self._limit = url, limit
        self._pool: ConnectionPool[Any] | None = None
        self._opening = threading.Lock()
        atexit.register(self._close)
        # Its warnings would repeat our own errors.
        logging.getLogger("psycopg.pool").setLevel(logging.ERROR)

    def text(self, token: str) -> str | None:
        rows = self._select("SELECT text FROM gridreplay_inputs WHERE token = %s", token)
        return str(rows[0][0]) if rows else None

    def has(self, token: str) -> bool:
        return bool(self._select("SELECT 1 FROM gridreplay_inputs WHERE token = %s", token))

    def entries(self) -> list[Entry]:
        rows = self._select(
            """SELECT slug, token, octet_length(text),
                to_char(added AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
            FROM gridreplay_inputs ORDER BY added, token"""
        )
        return list(map(Entry._make, rows))

    def add(self, slug: str, token: str, text: str) -> None:
        with self._writing() as database, _within_the_wait(database):
            added = database.execute(
                """INSERT INTO gridreplay_inputs (token, slug, text) VALUES (%s, %s, %s)
                ON CONFLICT DO NOTHING""",
                (token, slug, text),
            )
            size = "SELECT sum(octet_length(text)) > %s FROM gridreplay_inputs"
            if added.rowcount and database.execute(size, [self._limit]).fetchall()[0][0]:
                raise StoreFullError("GRIDREPLAY_STORE_MB")

    def add_rows(self, rows: Iterable[Row]) -> None:
        insert = "INSERT INTO gridreplay_inputs VALUES (%s, %s, %s, %s) ON CONFLICT DO NOTHING"
        with self._writing() as database:
            for row in rows:
                database.execute(insert, row)

    def remove(self, token: str) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM gridreplay_inputs WHERE token = %s", [token])

    def exists(self) -> bool:
        return bool(self._select("SELECT 1"))

    def check(self) -> None:
        with self._connected() as database:
            _version(database)
            if database.execute("SHOW transaction_read_only").fetchall() == [("on",)]:
                raise StoreError("read-only")

    def _select(self, query: str, *values: str) -> list[tuple[Any, ...]]:
        with self._connected() as database, _within_the_wait(database):
            return database.execute(query, values).fetchall() if _version(database) else []

    @contextmanager
    def _writing(self) -> Iterator["Connection[Any]"]:
        with self._connected() as database, database.transaction():
            database.execute("SELECT pg_advisory_xact_lock(%s)", [_WRITERS])
            if not _version(database):
                database.execute(_SCHEMA)
            yield database

    @contextmanager
    def _connected(self) -> Iterator["Connection[Any]"]:
        """Yields a connection from the pool, which replaces those that a restart has broken."""
        try:
            import psycopg
            import psycopg_pool
        except ImportError as error:
            raise MissingDriverError(error.name) from error
        try:
            with waiting_briefly(), self._working_pool().connection() as database:
                yield database
        except psycopg_pool.PoolTimeout as error:
            self._close()
            raise StoreError(str(error)) from error
        except psycopg.Error as error:
            # A complaint about the address has no code, and may quote its password.
            is_about_url = isinstance(error, psycopg.ProgrammingError) and not error.sqlstate
            raise StoreError("invalid URL" if is_about_url else str(error).split("\n")[0]) from None

    def _working_pool(self) -> "ConnectionPool[Any]":
        """Returns the pool. Without one, it first connects once, to fail fast and with a cause."""
        from psycopg import connect
        from psycopg_pool import ConnectionPool

        if pool := self._pool:
            return pool
        connect(self._url, **_OPTIONS).close()
        with self._opening:
            self._pool = pool = self._pool or ConnectionPool(
                self._url,
                kwargs=_OPTIONS,
                min_size=1,
                max_size=_MOST_CONNECTIONS,
                timeout=_WAIT_SECONDS,
                check=_check,
                open=True,
            )
        return pool

    def _close(self) -> None:
        with self._opening:
            pool, self._pool = self._pool, None
        if pool:
            pool.close(timeout=0.1)


@contextmanager
def _within_the_wait(database: "Connection[Any]") -> Iterator[None]:
    """Breaks the connection if the database takes too long. The driver would wait for ever."""
    with socket.socket(fileno=socket.dup(database.fileno())) as line:
        timer = threading.Timer(_WAIT_SECONDS, _hang_up, [line])
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)


def _check(database: "Connection[Any]") -> None:
    with _within_the_wait(database):
        database.execute("")


def _version(database: "Connection[Any]") -> int:
    if database.execute("SELECT to_regclass('gridreplay_schema')").fetchall() == [(None,)]:
        return 0
    version = int(database.execute("SELECT version FROM gridreplay_schema").fetchall()[0][0])
    if version > SCHEMA_VERSION:
        raise NewerStoreError(f"schema {version} > {SCHEMA_VERSION}")
    return version
