"""The store itself, under what can befall a server."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.server import ROOT
from webapp.replays.store import NewerStoreError, StoreError, StoreFullError, open_store
from webapp.settings import Settings

A_MEGABYTE = "1 2\n" * 250_000


@pytest.fixture
def store(data_dir):
    return open_store(Settings(data_dir=data_dir))


def other_process(code):
    start = (
        "from webapp.settings import read_settings\n"
        "import sqlite3\nfrom webapp.replays.store import *\n"
        "store = open_store(read_settings())\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", start + code], cwd=ROOT, **pipes)


def tokens_in(store):
    with closing(sqlite3.connect(store.path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return [entry.token for entry in store.entries()]


def test_reading_makes_no_file(store, data_dir):
    assert (store.text("a"), store.entries()) == (None, [])
    assert not data_dir.exists()


def test_an_input_of_a_megabyte_is_kept_once(store):
    store.add("snake", "a", A_MEGABYTE)
    store.add("snake", "a", A_MEGABYTE)
    assert store.text("a") == A_MEGABYTE
    assert [(entry.token, entry.size) for entry in store.entries()] == [("a", 1_000_000)]


def test_a_full_store_refuses_new_inputs_and_keeps_the_old(data_dir):
    store, text = open_store(Settings(data_dir=data_dir, store_mb=1)), A_MEGABYTE[:400_000]
    for token in "aba":
        store.add("snake", token, text)
    with pytest.raises(StoreFullError):
        store.add("snake", "c", text)
    assert tokens_in(store) == ["a", "b"]
    store.remove("a")
    store.add("snake", "c", text)
    assert tokens_in(store) == ["b", "c"]


def test_a_kill_in_the_middle_of_a_write_loses_only_that_write(store):
    store.add("snake", "old", "kept")
    size = store.path.stat().st_size
    # The row outgrows SQLite's cache, so part of it is in the file when COMMIT comes up.
    with other_process("""
connect = sqlite3.connect
def halt_before_commit(*arguments, **options):
    database = connect(*arguments, **options)
    database.set_trace_callback(lambda statement: statement == "COMMIT" and input("halted\\n"))
    return database
sqlite3.connect = halt_before_commit
store.add("snake", "torn", "1" * 20_000_000)
""") as writer:
        assert writer.stdout.readline() == "halted\n"
        writer.kill()
    assert store.path.stat().st_size > size
    assert (store.text("old"), store.text("torn")) == ("kept", None)
    store.add("snake", "new", "kept")
    assert tokens_in(store) == ["old", "new"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit a file's size")
def test_a_full_disk_loses_only_the_write_that_did_not_fit(store):
    store.add("snake", "old", "kept")
    with other_process("""
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
try:
    store.add("snake", "large", "1" * 1_000_000)
except StoreError:
    print("refused", store.text("old"))
store.add("snake", "small", "kept")
""") as writer:
        assert writer.stdout.read() == "refused kept\n"
    assert tokens_in(store) == ["old", "small"]


def test_two_processes_make_and_fill_one_store_at_once(store):
    code = """
input("ready\\n")
for number in range(40):
    store.add("snake", f"both{number}", "1" * 5000)
    store.add("snake", f"NAME{number}", "1" * 5000)
"""
    writers = [other_process(code.replace("NAME", name)) for name in "ab"]
    assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * 2
    for writer in writers:
        print(file=writer.stdin, flush=True)
    for writer in writers:
        writer.communicate()
    assert [writer.returncode for writer in writers] == [0, 0]
    expected = [f"{name}{number}" for name in ("a", "b", "both") for number in range(40)]
    assert sorted(tokens_in(store)) == sorted(expected)


def test_a_later_schema_is_left_alone_and_stops_the_start(store, gridreplay):
    store.add("snake", "a", "kept")
    with closing(sqlite3.connect(store.path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = store.path.read_bytes()
    with pytest.raises(NewerStoreError):
        store.add("snake", "b", "refused")
    result = gridreplay("serve", "--port", 0)
    assert (result.status, store.path.read_bytes()) == (2, before)
    assert "A later release wrote" in result.err


def test_a_file_that_is_no_store_is_never_overwritten(store, data_dir):
    data_dir.mkdir()
    store.path.write_text("someone's notes " * 100)
    with pytest.raises(StoreError):
        store.add("snake", "a", "refused")
    assert store.path.read_text() == "someone's notes " * 100
