import gc
import io
import sys
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import RUNTIMES, fetch_runtimes
from webapp.app import create_app
from webapp.cli import run
from webapp.settings import VARIABLES

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# Timelines are millions of small tuples. By default, collecting them takes a quarter of the time.
gc.set_threshold(100_000)


@pytest.fixture(autouse=True)
def data_dir(monkeypatch, tmp_path):
    """No test meets the settings or the stored inputs of whoever runs it."""
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GRIDREPLAY_DATA_DIR", str(folder := tmp_path / "data"))
    monkeypatch.setenv("GRIDREPLAY_RUNTIMES_DIR", str(RUNTIMES))
    return folder


@pytest.fixture(scope="session")
def runtimes():
    fetch_runtimes()
    return RUNTIMES


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture
def gridreplay(monkeypatch, capsys):
    """Runs the command line in this process, on an English system."""
    monkeypatch.setenv("LANGUAGE", "en")

    def command(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        status = run(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return command


def pytest_itemcollected(item):
    """Marks a test by its folder, so that `-m browser` and `-k SLUG` select it."""
    if item.path.parent.name == "e2e":
        item.add_marker("browser")
    if item.path.parents[1].name == "puzzles":
        item.extra_keyword_matches.add(item.path.parent.name.replace("_", "-"))
