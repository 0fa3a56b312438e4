"""A puzzle's tests as files, run by online-judge-tools."""

import io
import shlex
import subprocess
import sys
import zipfile

import pytest

from engine import catalog
from engine.diagnosis.plan import hand_picked, planned_cases
from tests.support.kits import source_of

DIE = catalog.find("rolling-die")
"""Its answers have many lines, or none."""
OJ = "from onlinejudge_command import main as m; m.update_checking.run = lambda: True; m.main()"
"""The `oj` command, without its request for a newer release."""


def archive(client):
    return zipfile.ZipFile(io.BytesIO(client.get("/puzzles/14499/tests.zip").data))


def test_the_files_are_the_cases_of_check(client):
    files = archive(client)
    texts = [files.read(name).decode() for name in sorted(files.namelist())]
    cases = list(planned_cases(DIE, hand_picked(DIE), DIE.cases.count, 0))
    assert texts[::2] == [case.text for case in cases]
    assert [text.split() for text in texts[1::2]] == [case.answer.split() for case in cases]


@pytest.mark.processes
@pytest.mark.parametrize(("mistakes", "status"), [((), 0), (("ignored-still-prints",), 1)])
def test_oj_runs_them_as_they_are(client, tmp_path, mistakes, status):
    files = archive(client)
    files.extractall(tmp_path, files.namelist()[:60])
    (tmp_path / "a.py").write_text(source_of(DIE, *mistakes))
    oj = [sys.executable, "-c", OJ, "test", "-c", shlex.join([sys.executable, "a.py"])]
    assert subprocess.run(oj, cwd=tmp_path, capture_output=True).returncode == status
