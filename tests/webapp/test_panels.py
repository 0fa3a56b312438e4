import pytest

from engine.simulation.timeline import Mark
from tests.inputs import (
    BOXED_IN,
    HUGE_SHARK,
    ONE_FISH,
    SHARK,
    SMALL_SHARK,
    SMALL_SNAKE,
    TAIL_FIRST,
    TIED_HUNT,
    path_of,
    replay_of,
)
from tests.webapp.html import parse, words_in
from webapp import finders

SAYINGS = [
    (TIED_HUNT, "8", "2 paths from (1, 3) catch 3."),
    (TIED_HUNT, "8", "223 comes before 343"),
    (ONE_FISH, "14", "(2, 1) Laid in round 1, so it disappears now."),
    (ONE_FISH, "4", "Laid in round 1; it bars fish until the end of round 3."),
    (
        ONE_FISH,
        "5",
        "These fish land, on the cells and with the headings that Cast recorded: (1, 2)",
    ),
    (SMALL_SNAKE, "2", "The apple from line 3 is eaten"),
    (SMALL_SNAKE, "2", "The next turn is “3 D”, on line 7."),
    (SMALL_SNAKE, "2", "first changes the move of second 4"),
    (TAIL_FIRST, "4", "The tail is still there."),
    (SMALL_SNAKE, "0&tab=cell&row=3&column=4", "(3, 4) apple"),
    (HUGE_SHARK, "498&tab=cell&row=2&column=2", "91,860,845,317,973,590,148 fish"),
]


@pytest.mark.parametrize(("text", "query", "saying"), SAYINGS, ids=[row[2] for row in SAYINGS])
def test_the_panel_says_why(client, text, query, saying):
    assert saying in words_in(parse(client.get(path_of(text, query))).select_one("#panel"))


def test_a_stuck_fish_lists_what_barred_each_heading(client):
    row = parse(client.get(path_of(BOXED_IN, 7))).select_one(".swims .row")
    barriers = [words_in(each).split()[-1] for each in row.select(".barred")]
    assert barriers == ["smell", "shark", *["edge"] * 5, "smell"]
    assert words_in(row.b) == "stays"


def test_every_legal_hunt_is_ranked(client):
    rows = parse(client.get(path_of(TIED_HUNT, 8))).select(".paths .row")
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
    assert finders.clusters(marks, ["turn", "meal"], last=1000) == [
        finders.Cluster(1, 9, {"turn": 1, "meal": 2}),
        finders.Cluster(500, 500, {"turn": 1}),
    ]
    assert len(finders.clusters(marks[:3], ["turn", "meal"], last=12)) == 3


def test_the_fish_chart_has_a_log_scale():
    points = finders.chart(replay_of(SHARK, HUGE_SHARK)).points.split()
    halfway = int(points[len(points) // 2].split(",")[1])
    assert 40 < halfway < 60
