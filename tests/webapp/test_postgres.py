"""Several hosts share their long inputs in a real PostgreSQL."""

import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.support.inputs import SMALL_SNAKE, path_of, too_long_for_an_address
from tests.support.postgres import PASSWORD, running_postgres
from tests.support.server import fetch, instance
from webapp.replays.store import NewerStoreError, StoreFullError, open_store
from webapp.settings import Settings

pytestmark = pytest.mark.processes


@pytest.fixture
def postgres():
    with running_postgres() as server:
        yield server


def paste(server, seed):
    return fetch(f"{server.address}/replays", {"input": too_long_for_an_address(seed)})


def test_two_instances_share_their_links_and_outlive_a_restart_of_the_database(postgres):
    with instance(database_url=postgres.url) as one, instance(database_url=postgres.url) as other:
        seen, unseen = (urlsplit(paste(one, seed).url).path for seed in (1, 2))
        assert seen.startswith("/r/snake/2")
        assert fetch(other.address + seen).status == 200

        postgres.stop()
        refused = paste(one, 3)
        assert (refused.status, b"50 D" in refused.read()) == (507, True)
        paths = (unseen, seen, path_of(SMALL_SNAKE), "/healthz")
        assert [fetch(other.address + path).status for path in paths] == [503, 200, 200, 200]

        postgres.start()
        assert fetch(other.address + unseen).status == 200
        assert fetch(one.address + urlsplit(paste(other, 3).url).path).status == 200

        # Connections that were idle through a restart are replaced without a failed request.
        postgres.stop()
        postgres.start()
        assert paste(one, 4).status == 200
        assert "StoreError" in one.log
        assert PASSWORD not in one.log + other.log


def test_a_database_that_hangs_does_not_hang_a_cached_replay(postgres):
    with instance(database_url=postgres.url) as server:
        link = paste(server, 1).url
        with postgres.frozen():
            assert [fetch(link).status, fetch(link).status] == [200, 200]
            assert paste(server, 2).status == 507
        assert paste(server, 2).status == 200


def test_copy_refuses_a_connection_string_that_is_no_address(gridreplay, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    result = gridreplay("store", "copy", "a.sqlite3", f"host=127.0.0.1 password={PASSWORD}")
    assert (result.status, "postgresql://" in result.err, PASSWORD in result.err) == (
        2,
        True,
        False,
    )


def test_the_store_command_works_on_it_and_copies_both_ways(
    postgres, gridreplay, monkeypatch, data_dir, tmp_path
):
    links = [gridreplay("link", "snake", stdin=too_long_for_an_address(n)).out for n in (1, 2)]
    answer = gridreplay("solve", "snake", links[0].strip()).out
    listed = sorted(gridreplay("store", "list").out.splitlines())
    for _ in range(2):
        copied = gridreplay("store", "copy", data_dir / "inputs.sqlite3", postgres.url)
        assert copied.err == f"Inputs in postgresql://127.0.0.1:{postgres.port}/postgres: 2\n"

    monkeypatch.setenv("GRIDREPLAY_DATABASE_URL", postgres.url)
    monkeypatch.setenv("GRIDREPLAY_DATA_DIR", str(tmp_path / "elsewhere"))
    assert sorted(gridreplay("store", "list").out.splitlines()) == listed
    assert gridreplay("solve", "snake", links[0].strip()).out == answer != ""
    assert gridreplay("store", "backup", tmp_path / "inputs.sqlite3").status == 0
    assert gridreplay("store", "remove", links[0].strip()).status == 0
    assert gridreplay("solve", "snake", links[0].strip()).status == 2

    monkeypatch.delenv("GRIDREPLAY_DATABASE_URL")
    monkeypatch.setenv("GRIDREPLAY_DATA_DIR", str(tmp_path))
    assert sorted(gridreplay("store", "list").out.splitlines()) == listed


def test_hosts_that_write_at_once_keep_to_the_size_limit(postgres):
    def stored(number):
        try:
            open_store(Settings(store_mb=1), postgres.url).add("snake", str(number), "1" * 300_000)
        except StoreFullError:
            return False
        return True

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(stored, range(8))) == 3


def test_schema_1_opens_and_a_later_one_is_left_alone(postgres):
    """The statements are frozen: they are how the first release of this store wrote it."""
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute(
            """CREATE TABLE gridreplay_inputs (token text PRIMARY KEY, slug text NOT NULL,
                added timestamptz NOT NULL DEFAULT now(), text text NOT NULL);
            CREATE TABLE gridreplay_schema AS SELECT 1 AS version;
            INSERT INTO gridreplay_inputs VALUES ('2a', 'snake', '2026-01-31T09:00:00Z', '4')"""
        )
        store = open_store(Settings(), postgres.url)
        assert list(store.rows()) == [("2a", "snake", "2026-01-31T09:00:00Z", "4")]
        database.execute("UPDATE gridreplay_schema SET version = 2")
        with pytest.raises(NewerStoreError):
            store.add("snake", "2b", "5")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}2"), "password authentication failed"),
        (lambda url: url.replace(PASSWORD, f"{PASSWORD}%zz"), "invalid URL"),
        (lambda url: url.replace("postgresql:", "mysql:"), "postgresql://USER"),
    ],
)
def test_a_wrong_address_names_its_cause_and_never_its_password(
    postgres, gridreplay, monkeypatch, change, cause
):
    monkeypatch.setenv("GRIDREPLAY_DATABASE_URL", change(postgres.url))
    result = gridreplay("store", "list")
    assert (result.status, cause in result.err, PASSWORD in result.err) == (2, True, False)


def test_without_the_driver_the_server_says_what_to_install(gridreplay, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.setenv("GRIDREPLAY_DATABASE_URL", "postgresql://127.0.0.1/unused")
    result = gridreplay("serve", "--port", 0)
    assert (result.status, "extra “postgres”" in result.err) == (2, True)
