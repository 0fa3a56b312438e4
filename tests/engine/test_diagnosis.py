"""Diagnoses of programs with two mistakes, or with one that we do not list."""

import json

import pytest

from engine.puzzles.baby_shark import BABY_SHARK
from tests.support.blind import bugs
from tests.support.inputs import SHARK
from tests.support.kits import diagnose, edited, puzzle_of, source_of, unlisted_programs

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "pair",
    [["order-udlr", "smell-accumulates"], ["no-revisit", "order-udlr"]],
    ids=lambda pair: "-".join([SHARK.slug, *pair]),
)
def test_a_pair_is_named_when_no_single_mistake_fits(pair):
    report = diagnose(SHARK, source_of(SHARK, *pair), picked=True)
    assert [[mistake.id for mistake in each] for each in report.hypotheses] == [pair]


@pytest.mark.parametrize(
    "file",
    [file for file in unlisted_programs() if file.suffix == ".py"],
    ids=lambda file: f"{puzzle_of(file).slug}-{file.name}",
)
def test_an_unlisted_bug_is_caught_and_not_misnamed(file):
    report = diagnose(puzzle_of(file), file.read_text(encoding="utf-8"), picked=True)
    assert report.failure.verdict == "wrong-answer"
    assert not report.hypotheses


@pytest.mark.parametrize(
    "edit",
    [
        ("if 0 < sea[y][x] < size:", "if 0 < sea[y][x] < size and far[y, x] < 40:"),
        ("if 0 < sea[y][x] < size:", "if 0 < sea[y][x] < size and far[y, x] < 200:"),
        (
            "    steps, r, c =",
            "    if sum(f[0] == found[0][0] for f in found) > 16: break\n    steps, r, c =",
        ),
        ("min(found)", "min(found, key=lambda f: f[0] * 100 + f[1] * 10 + f[2])"),
        ("min(found)", "min(found, key=lambda f: f[0] * 256 + f[1] * 16 + f[2])"),
    ],
    ids=["40-steps", "200-steps", "16-ties", "decimal-key", "four-bit-key"],
)
def test_a_bug_that_shows_only_at_an_extreme_is_caught(edit):
    report = diagnose(BABY_SHARK, edited(source_of(BABY_SHARK), [edit]))
    assert report.failure.verdict == "wrong-answer"
    assert not report.hypotheses


@pytest.mark.processes
def test_a_count_of_fish_that_overflows_16_bits_is_caught(gridreplay, tmp_path):
    (bug,) = (each for each in bugs(SHARK, "held_back") if each.name == "cell-count-in-short")
    (source := tmp_path / bug.file).write_text(bug.source, encoding="utf-8")
    report = json.loads(gridreplay("check", SHARK.slug, "--json", source).out)
    assert (report["verdict"], report["mistakes"]) == ("wrong-answer", [])
