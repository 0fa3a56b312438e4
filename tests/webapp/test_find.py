import pytest

from engine.diagnosis.guided_tests import NUMBERED_TESTS, guided_tests, numbered_tests
from tests.support.html import KOREAN, parse, pasted_text, words_in
from tests.support.inputs import HUGE_SHARK, MISTAKES, SHARK, SMALL_SNAKE, SNAKE, path_of
from tests.support.kits import each_puzzle, kit
from tests.support.typed_outputs import interviewed, named
from webapp.replays import tokens


@pytest.mark.slow
@each_puzzle
def test_typed_answers_lead_to_every_mistake(client, puzzle):
    for mistake in puzzle.mistakes:
        page = interviewed(client, puzzle, lambda setup, m=mistake: puzzle.play(setup, [m]).answer)
        assert page.select_one("#diagnosis")["data-settled"] == "true", mistake.id
        alike = list(kit(puzzle).alike)
        assert named(page) == (alike if mistake.id in alike else [mistake.id])


def test_typed_answers_lead_to_a_pair(client):
    pair = [MISTAKES["apple-stays"], MISTAKES["count-survived"]]
    page = interviewed(client, SNAKE, lambda setup: SNAKE.play(setup, pair).answer)
    assert named(page) == ["apple-stays", "count-survived"]


def test_answers_that_fit_nothing_name_nothing(client):
    page = interviewed(client, SNAKE, lambda setup: 777)
    assert named(page) == []
    assert page.select_one("#failing-input").get_text().count("\n") == 4


@pytest.mark.slow
@each_puzzle
def test_a_right_program_passes_every_handout(client, puzzle):
    assert len(guided_tests(puzzle)) >= len(numbered_tests(puzzle)) == NUMBERED_TESTS
    assert interviewed(client, puzzle, lambda setup: puzzle.play(setup).answer).select(
        "#all-passed"
    )


@pytest.mark.parametrize(
    ("puzzle", "text", "output", "cause"),
    [
        (SNAKE, "7\nx", "3", "Line 2: "),
        (SNAKE, SMALL_SNAKE * 2, "3", "holds 2 tests"),
        (SNAKE, SMALL_SNAKE, "<b>", "the one whole number"),
        (SHARK, HUGE_SHARK, "3", "A right program may fail on it too"),
    ],
)
def test_a_refused_form_keeps_its_text(client, puzzle, text, output, cause):
    response = client.post(f"/find/{puzzle.slug}/output", data={"input": text, "output": output})
    page = parse(response)
    assert (response.status_code, pasted_text(page)) == (422, text)
    assert page.select_one("#output")["value"] == output
    assert cause in words_in(page.select_one("#refusal"))


def test_oversized_prints_are_kept_and_the_limit_is_stated(client):
    form = {"input": SMALL_SNAKE, "prints": "0" * 500_001}
    page = parse(client.post("/find/snake/prints", data=form))
    assert "limit of 500,000 bytes. Use a smaller input" in words_in(page.select_one("#refusal"))
    assert page.select_one("#prints").get_text().strip() == form["prints"]


@pytest.mark.slow
@each_puzzle
def test_every_step_of_every_listed_comparison_renders(client, puzzle):
    cards = parse(client.get(f"/puzzles/{puzzle.slug}")).select("#mistakes .mistake")
    assert {card.div["data-mistake"] for card in cards} == {each.id for each in puzzle.mistakes}
    for card in cards:
        page = parse(client.get(card.a["href"], headers=KOREAN))
        assert page.select(".first-difference")
        window, steps = (
            page.select_one("[data-slot=ahead]")["hx-get"],
            int(page.main["data-last"]) + 1,
        )
        replies = (client.get(f"{window}&start={at}&stride=1&count=9") for at in range(0, steps, 9))
        assert sum(reply.text.count("<template") for reply in replies) == steps


@pytest.mark.parametrize("ids", ["nothing", "tail-firs", "turn-early_turn-late", "swap-ld_swap-ld"])
def test_an_altered_comparison_link_says_so(client, ids):
    response = client.get(f"{path_of(SMALL_SNAKE).replace('/r/', '/compare/')}/{ids}")
    assert parse(response).select("[data-error=broken-link]")


def test_a_torn_body_is_drawn_in_pieces(client):
    token = tokens.encode(SNAKE, SNAKE.read("3\n1\n1 2\n2\n2 D\n4 D\n"))
    page = parse(client.get(f"/compare/snake/{token}/tail-follows-head?step=5"))
    assert page.select_one(".run-wrong path.snake")["d"].count("M") > 0
    assert not page.select(".run-right path.snake")
