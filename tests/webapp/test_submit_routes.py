"""The server's part in judging in the browser, and the `runtimes` command."""

import shutil

import pytest

from tests.support.html import parse, words_in
from tests.support.inputs import SMALL_SNAKE
from webapp.runtimes.packages import PACKAGES

FACTS = {
    "verdict": "wrong-answer",
    "input": SMALL_SNAKE,
    "mistakes": [],
    "pairs": [],
    "cases": 9,
    "step": None,
    "notes": [],
    "sanitizer": None,
    "line": None,
}


@pytest.mark.parametrize(
    "change",
    [
        {"verdict": "<b>"},
        {"input": "2 9"},
        {"input": 5},
        {"notes": ["x"]},
        {"cases": None},
        {"cause": "x"},
        {"sanitizer": {"kind": "overflow"}},
        {"step": 1e999},
    ],
    ids=str,
)
def test_facts_that_the_page_would_not_send_are_refused(client, change):
    assert client.post("/submit/snake/verdict", json=FACTS).status_code == 200
    assert client.post("/submit/snake/verdict", json=FACTS | change).status_code == 400


def test_a_verdict_names_the_step_at_which_the_prints_go_wrong(client):
    facts = FACTS | {"step": 2, "cells": [[1, 3]], "also": ["crash"]}
    page = parse(client.post("/submit/snake/verdict", json=facts))
    assert "at second 2 (step 2). They differ at (1, 3)" in words_in(page)
    assert "Runtime error" in words_in(page)
    assert page.select_one("[data-link]")["data-link"].endswith("?step=2")


@pytest.mark.processes
def test_runtimes_come_from_a_folder_only_if_they_are_the_pinned_ones(
    gridreplay, runtimes, tmp_path, monkeypatch
):
    python, clang, *others = PACKAGES.values()
    (source := tmp_path / "usb").mkdir()
    monkeypatch.setenv("GRIDREPLAY_RUNTIMES_DIR", str(target := tmp_path / "runtimes"))
    shutil.copy(runtimes / python.file, source)
    (source / clang.file).write_bytes((runtimes / clang.file).read_bytes()[:-1] + b"!")
    refused = gridreplay("runtimes", "--from", source)
    assert (refused.status, clang.file in refused.err) == (2, True)
    assert [path.name for path in target.iterdir()] == [python.file]
    for each in (clang, *others):
        shutil.copy(runtimes / each.file, source)
    assert gridreplay("runtimes", "--from", source).status == 0
    assert all((target / each.file).stat().st_size == each.size for each in PACKAGES.values())
