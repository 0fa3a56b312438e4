"""Whole checks of real programs."""

import json

import pytest

from tests.support.inputs import SHARED, SHARK, SNAKE, shared_rows
from tests.support.kits import folder_of, puzzle_of, unlisted_programs, wrong_source
from tests.support.tools import needs_tool_for

pytestmark = pytest.mark.processes

UNLISTED = [file for file in unlisted_programs() if file.suffix != ".py"]
"""Those in Python are diagnosed in process, by tests/engine/test_diagnosis.py."""
SAME_AS_LISTED = {"stale_path_when_no_prey.cpp": ["best-starts-at-zero"]}
"""It starts its best score at 0, and the old path ends where the shark already is."""


def check(gridreplay, puzzle, source, *options):
    needs_tool_for(source.suffix)
    result = gridreplay("check", puzzle.slug, "--json", source, *options)
    report = json.loads(result.out)
    assert result.status == (report["verdict"] != "accepted")
    return report


def test_a_pair_is_named_and_has_a_link(gridreplay, client, tmp_path):
    pair = ["apple-stays", "count-survived"]
    (tmp_path / "wrong.py").write_text(wrong_source(*pair))
    report = check(gridreplay, SNAKE, tmp_path / "wrong.py")
    assert (report["mistakes"], report["pairs"]) == ([], [pair])
    assert client.get(report["link"]).status_code == 200


@pytest.mark.parametrize("file", UNLISTED, ids=lambda file: f"{puzzle_of(file).slug}-{file.name}")
def test_an_unlisted_bug_is_caught_and_not_misnamed(gridreplay, monkeypatch, file):
    if file.suffix == ".js":
        # Node.js starts once for each try, so shrinking the input in full takes minutes.
        monkeypatch.setattr("engine.diagnosis.check._MOST_TRIES", 20)
    report = check(gridreplay, puzzle_of(file), file)
    assert report["verdict"] in ("wrong-answer", "crash")
    assert (report["mistakes"], report["pairs"]) == (SAME_AS_LISTED.get(file.name, []), [])


@pytest.mark.parametrize(
    "file",
    [folder_of(SNAKE) / f"solution.{each}" for each in ("c", "cpp", "java", "js")],
    ids=lambda file: file.name,
)
def test_a_right_program_is_accepted(gridreplay, file):
    report = check(gridreplay, puzzle_of(file), file, "--cases", 30)
    assert (report["verdict"], report["input"], report["link"]) == ("accepted", None, None)


@pytest.mark.parametrize(("puzzle", "name"), [(SNAKE, "3190.cpp"), (SHARK, "23290.py")])
def test_the_baselines_are_accepted(gridreplay, puzzle, name):
    assert shared_rows("pastes.jsonl")
    assert check(gridreplay, puzzle, SHARED / "baselines" / name)["verdict"] == "accepted"
