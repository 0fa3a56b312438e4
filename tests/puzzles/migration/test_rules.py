"""A day of Population Movement, as boards before and after it. A slash ends a row."""

from random import Random

import pytest

from engine.board.grid import Grid
from engine.puzzles.migration import MIGRATION
from engine.puzzles.migration.setup import Setup
from engine.puzzles.migration.waves import wave
from tests.support.boards import grid_of

DAYS = {
    "gaps of exactly L and R open": (4, 9, "10 14 / 70 23", "15 15 / 70 15"),
    "gaps just outside stay shut": (4, 9, "10 13 / 20 23", "10 13 / 20 23"),
    "each union has its own average": (2, 4, "10 12 / 50 54", "11 11 / 52 52"),
    "a shut border may lie inside a union": (3, 5, "0 4 / 12 8", "6 6 / 6 6"),
    "corners do not touch": (7, 7, "10 50 / 90 17", "10 50 / 90 17"),
    "the remainder is lost": (1, 1, "0 1 / 9 9", "0 0 / 9 9"),
    "gaps are those of the morning": (4, 5, "0 4 / 30 7", "2 2 / 30 7"),
}


@pytest.mark.parametrize(("least", "greatest", "before", "after"), DAYS.values(), ids=DAYS)
def test_a_day(least, greatest, before, after):
    run = MIGRATION.play(Setup(grid_of(before), least, greatest), rounds=1)
    assert Grid.of(run.grid(run.last)) == grid_of(after)


def test_a_day_counts_once_and_the_quiet_one_not_at_all():
    assert MIGRATION.outcome(Setup(grid_of("10 12 / 50 54"), 2, 4)).answer == "1"


@pytest.mark.parametrize(("days", "warnings"), [(2000, 0), (2001, 1)])
def test_a_run_past_the_promised_days_plays_with_a_warning(days, warnings):
    outcome = MIGRATION.outcome(wave(Random(2), 50, days))
    assert (outcome.answer, len(outcome.warnings)) == (str(days), warnings)
