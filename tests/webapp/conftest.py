import io
import sys
from types import SimpleNamespace

import pytest

from webapp.app import create_app
from webapp.cli import run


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
