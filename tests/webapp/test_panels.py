import pytest

from engine.simulation.timeline import Mark
from tests.support.html import parse, words_in
from tests.support.inputs import (
    BOXED_IN,
    HUGE_SHARK,
    SHARK,
    SMALL_SHARK,
    SMALL_SNAKE,
    TIED_HUNT,
    path_of,
    replay_of,
)
from webapp.drawing import scrubber


def test_a_stuck_fish_lists_what_barred_each_heading(client):
    row = parse(client.get(path_of(BOXED_IN, 7))).select_one(".shark-duplication-swims .row")
    barriers = [words_in(each).split()[-1] for each in row.select(".barred")]
    assert barriers == ["smell", "shark", *["edge"] * 5, "smell"]
    assert words_in(row.b) == "stays"


def test_every_legal_hunt_is_ranked(client):
    rows = parse(client.get(path_of(TIED_HUNT, 8))).select(".shark-duplication-paths .row")
    ranks = [(-int(words_in(row.b).split()[0]), row.code.get_text()) for row in rows]
    assert (len(ranks), ranks) == (29, sorted(ranks))


@pytest.mark.parametrize(("step", "lines"), [(0, ["7"]), (2, ["1 3"]), (5, ["3 4", "3 D"])])
def test_the_lines_in_effect_are_marked(client, step, lines):
    marked = parse(client.get(path_of(SMALL_SNAKE, step))).select("#input-text [aria-current]")
    assert list(map(words_in, marked)) == lines


def test_the_table_has_every_cell(client):
    rows = parse(client.get(path_of(SMALL_SHARK, "3&tab=table"))).select(".board-table tr")
    assert [len(row.select("td")) for row in rows[1:]] == [4] * 4
    assert "shark, smell" in map(words_in, rows[2].select("td"))


def test_marks_that_crowd_together_merge():
    marks = [Mark(1, "meal"), Mark(2, "meal"), Mark(9, "turn"), Mark(500, "turn")]
    assert scrubber.clusters(marks, ["turn", "meal"], last=1000) == [
        scrubber.Cluster(1, 9, {"turn": 1, "meal": 2}),
        scrubber.Cluster(500, 500, {"turn": 1}),
    ]
    assert len(scrubber.clusters(marks[:3], ["turn", "meal"], last=12)) == 3


def test_the_fish_chart_has_a_log_scale():
    points = scrubber.chart(replay_of(SHARK, HUGE_SHARK)).points.split()
    halfway = int(points[len(points) // 2].split(",")[1])
    assert 40 < halfway < 60
