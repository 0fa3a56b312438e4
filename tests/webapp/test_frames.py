import pytest
from bs4 import BeautifulSoup

from engine.paste.reading import read_paste
from engine.puzzles.shark_duplication.events import Hunted, Swam
from engine.puzzles.snake.events import Crashed, Turned
from tests.support.html import KOREAN, parse, words_in
from tests.support.inputs import (
    HUGE_SHARK,
    LONGEST_SNAKE,
    ONE_FISH,
    SHARK,
    SMALL_SNAKE,
    SNAKE,
    TAIL_FIRST,
    path_of,
    replay_of,
)
from webapp.drawing import frames
from webapp.presentation.display import DisplayOptions
from webapp.presentation.puzzle import presentation


def drawn(text, step, language="en"):
    html = frames.frame(replay_of(read_paste(text).puzzle, text), step, DisplayOptions(language))
    return BeautifulSoup(html, "html.parser")


def slot(client, text, kind):
    return parse(client.get(path_of(text))).select_one(f"[data-slot={kind}]")["hx-get"]


def steps_in(response):
    return [int(template["data-step"]) for template in parse(response).select("template")]


@pytest.mark.parametrize(
    ("text", "step", "narration"),
    [
        (SMALL_SNAKE, 0, "The snake starts on (1, 1), one cell long and facing right."),
        (SMALL_SNAKE, 1, "The head moves right to (1, 2), and the tail leaves (1, 1)."),
        (SMALL_SNAKE, 2, "to (1, 3) and eats an apple, so the tail stays."),
        (SMALL_SNAKE, 3, "Then the snake turns to its right (D) and faces down."),
        (SMALL_SNAKE, 9, "Then the snake turns to its left (L) and faces down."),
        (SMALL_SNAKE, 12, "(8, 2), is off the board, so the snake hits the wall. The game ends"),
        (TAIL_FIRST, 4, "The head runs into (1, 1), which the tail has not left yet"),
        (ONE_FISH, 0, "The board starts with 1 fish, and the shark on (1, 1)."),
        (ONE_FISH, 1, "The spell records the one fish"),
        (ONE_FISH, 2, "One fish rotates until its way is open"),
        (ONE_FISH, 3, "The shark goes down, up, down and eats 1 fish. 11 paths tie"),
        (ONE_FISH, 4, "No smell is two rounds old"),
        (ONE_FISH, 14, "The smell from round 1 disappears from (2, 1)."),
        (ONE_FISH, 15, "That was the last round, so the answer is 1."),
        ("1 1\n1 1 1\n4 4\n", 3, "No fish is within reach, but the shark still goes up, up, up."),
    ],
)
def test_narration(text, step, narration):
    assert narration in words_in(drawn(text, step).select_one("#narration"))


def test_the_snake_is_drawn_along_its_body():
    body = drawn(SMALL_SNAKE, 5).select_one(".snake")
    # From the cell ahead, (4, 4), back through (3, 4), (2, 4) and (1, 4).
    assert body.path["d"] == "M350 350v-300"
    assert max(int(path["stroke-dasharray"].split()[0]) for path in body.select("path")) == 200


def test_a_smell_shows_how_many_more_swims_it_bars():
    shown = [
        drawn(ONE_FISH, step).select('.shark-duplication-smells [transform="translate(50 150)"]')
        for step in range(16)
    ]
    assert "".join(words_in(marks[0]) if marks else "." for marks in shown) == "...22222111110.."


@pytest.mark.parametrize(
    ("count", "english", "korean"),
    [
        (9_999, "9999", "9999"),
        (10_000, "10K", "1만"),
        (19_999, "19K", "1.9만"),
        (999_999, "999K", "99만"),
        (1_250_000, "1.2M", "125만"),
        (45_650_000, "45M", "4천만"),
        (340_000_000, "340M", "3.4억"),
        (588901734063265242657, "5e20", "5e20"),
    ],
)
def test_counts_are_shortened(count, english, korean):
    assert (DisplayOptions("en").short(count), DisplayOptions("ko").short(count)) == (
        english,
        korean,
    )


def test_examples_show_what_their_cards_say():
    def moments(puzzle):
        examples = presentation(puzzle).examples
        return [replay_of(puzzle, each.text).timeline[each.step] for each in examples]

    tail, turn, _ = moments(SNAKE)
    tie, boxed_in, *_ = moments(SHARK)
    assert tail.first(Crashed).into_tail
    assert turn.first(Turned)
    assert tie.first(Hunted).tied == 2
    assert any(swim.stayed for swim in boxed_in.all(Swam))
    assert int(replay_of(SHARK, presentation(SHARK).examples[2].text).timeline.answer) > 2**63


def test_a_window_holds_the_same_frames_as_the_page(client):
    window = parse(client.get(slot(client, SMALL_SNAKE, "ahead") + "&start=7&stride=1&count=1"))
    page = parse(client.get(path_of(SMALL_SNAKE, 7)))
    assert str(window.template.div) == str(page.select_one("#frame"))


@pytest.mark.parametrize(
    ("query", "steps"),
    [
        ("start=2&stride=1&count=3", [2, 3, 4]),
        ("start=0&stride=5&count=9", [0, 5, 10, 12]),
        ("start=6&stride=-4&count=9", [6, 2, 0]),
        ("start=99&stride=0&count=9", [12]),
    ],
)
def test_a_window_goes_either_way_and_stops_at_the_end(client, query, steps):
    assert steps_in(client.get(f"{slot(client, SMALL_SNAKE, 'ahead')}&{query}")) == steps


def test_a_window_is_bounded_by_bytes(client):
    response = client.get(slot(client, HUGE_SHARK, "ahead") + "&start=100&stride=1&count=400")
    assert frames.WINDOW_BYTES <= len(response.text) < 1.2 * frames.WINDOW_BYTES


@pytest.mark.parametrize(
    ("text", "last"), [(LONGEST_SNAKE, 10_000), (HUGE_SHARK, 500)], ids=["snake", "shark"]
)
def test_the_overview_spans_the_whole_replay(client, text, last):
    steps = steps_in(client.get(slot(client, text, "overview")))
    assert (steps[0], steps[-1]) == (0, last)
    assert 10 < len(steps) < 300


def test_a_window_depends_on_its_address_alone(client):
    address = slot(client, SMALL_SNAKE, "ahead") + "&start=1&stride=1&count=1"
    response = client.get(address, headers=KOREAN)
    assert "The head moves" in response.text
    assert "immutable" in response.headers["Cache-Control"]


def test_a_page_from_another_build_is_told_to_reload(client):
    response = client.get(slot(client, SMALL_SNAKE, "overview").replace("build=", "build=old"))
    assert response.headers["HX-Refresh"] == "true"
    assert response.headers["Cache-Control"] == "no-store"
