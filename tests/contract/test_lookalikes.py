"""Bugs that give a known mistake's answers on many inputs are not taken for that mistake."""

import pytest

from engine.puzzles.adult_shark import ADULT_SHARK
from engine.puzzles.blizzard import BLIZZARD
from engine.puzzles.robot_vacuum import ROBOT_VACUUM
from tests.support.inputs import SNAKE
from tests.support.kits import diagnose, edited, run, source_of
from tests.support.typed_outputs import interviewed, named

pytestmark = pytest.mark.slow

_SKIP_A_MISS = "    if 4 + [3, -1, -3, 1][d - 1] > len(line):\n        continue\n"
LOOKALIKES = {
    "robot-vacuum-east-and-west": (
        ROBOT_VACUUM,
        [("count, earlier = 0, []", "count, earlier, d = 0, [], -d % 4")],
        ["east-west-exchanged"],
    ),
    "robot-vacuum-mirrored-table": (ROBOT_VACUUM, [("[0, 1, 0, -1]", "[0, -1, 0, 1]")], []),
    "robot-vacuum-north-and-south": (
        ROBOT_VACUUM,
        [("count, earlier = 0, []", "count, earlier, d = 0, [], (2 - d) % 4")],
        [],
    ),
    "adult-shark-last-own-scent": (
        ADULT_SHARK,
        [("in orders[number][facing]:", "in orders[number][facing][:: -1 if wanted else 1]:")],
        [],
    ),
    "adult-shark-owner-never-cleared": (ADULT_SHARK, [(" if left > 1}", "}")], []),
    "adult-shark-higher-survives": (
        ADULT_SHARK,
        [("in sorted(sharks):", "in sorted(sharks, reverse=True):")],
        [],
    ),
    "blizzard-missed-strike-skips-regroup": (
        BLIZZARD,
        [("    for k in range(1, s + 1):", _SKIP_A_MISS + "    for k in range(1, s + 1):")],
        [],
    ),
    "snake-starts-down": (SNAKE, [("way = second = 0", "way, second = 1, 0")], []),
}
each_lookalike = pytest.mark.parametrize(
    ("puzzle", "edits", "own_names"), LOOKALIKES.values(), ids=LOOKALIKES
)


@each_lookalike
def test_check_gives_no_other_name_and_a_short_counterexample(puzzle, edits, own_names):
    report = diagnose(puzzle, edited(source_of(puzzle), edits), picked=True)
    assert [mistake.id for each in report.hypotheses for mistake in each] == own_names
    assert report.failure.verdict == "wrong-answer"
    assert report.failure.case.text.count("\n") <= 20
    assert report.failure.case.steps <= 100


@each_lookalike
def test_typed_outputs_give_no_other_name(client, puzzle, edits, own_names):
    source = edited(source_of(puzzle), edits)
    page = interviewed(client, puzzle, lambda setup: run(source, setup.text())[0])
    assert page.select("#failing-input")
    assert named(page) == own_names
