"""What the typed outputs' page claims, and on what evidence."""

import re
from dataclasses import replace

import pytest

from tests.support.html import parse, words_in
from tests.support.inputs import MISTAKES, SNAKE
from tests.support.typed_outputs import answered, interviewed, named, pages_of


def with_mistakes(*ids):
    return lambda setup: SNAKE.play(setup, [MISTAKES[id] for id in ids]).answer


def diagnoses(client, answer):
    return [page for page in pages_of(client, SNAKE, answer) if page.select("#diagnosis")]


def test_a_guess_is_a_might_be_with_the_number_of_tests_that_agree(client):
    pages = list(pages_of(client, SNAKE, with_mistakes("turn-late")))
    guesses = [(count, page) for count, page in enumerate(pages) if named(page)]
    assert len(guesses) >= 5
    for count, page in guesses:
        assert "might be" in words_in(page.select_one("#diagnosis h2"))
        assert re.search(rf"\b{count} tests? that you ran", words_in(page.select_one("#agreeing")))
    *before, last = (page.select_one("#diagnosis")["data-settled"] for _, page in guesses)
    assert (set(before), last) == ({"false"}, "true")
    assert "More tests cannot help" in words_in(pages[-1])


def test_the_tests_left_count_down_to_the_last(client):
    pages = diagnoses(client, with_mistakes("turn-late"))
    alone = [page for page in pages[:-1] if len(named(page)) == 1]
    left = [int(re.search(r"(\d+) tests? left", words_in(page))[1]) for page in alone]
    assert left == sorted(set(left), reverse=True)
    assert left[-1] == 1


def test_a_mistake_that_the_user_rejects_stays_away(client):
    page = interviewed(client, SNAKE, with_mistakes("turn-late"))
    link = page.select_one("a.reject")
    assert words_in(link) == "That is not my bug"
    page = parse(client.get(link["href"]))
    assert named(page) == []
    assert "No other known mistake" in words_in(page.select_one("#diagnosis"))
    assert page.select("#failing-input")


def test_a_crash_that_a_mistake_does_not_predict_rules_it_out(client):
    *_, page, _ = diagnoses(client, with_mistakes("turn-late"))
    assert named(page) == ["turn-late"]
    page = answered(client, SNAKE, page, lambda setup: None)
    assert named(page) == []
    assert "gave no answer" in words_in(page.select_one("#latest"))


def test_no_pair_is_named_before_it_is_settled(client):
    *before, last = diagnoses(client, with_mistakes("apple-stays", "count-survived"))
    assert named(last) == ["apple-stays", "count-survived"]
    assert len(before) >= 4
    for page in before:
        assert all(len(card.select("[data-mistake]")) == 1 for card in page.select(".mistake"))


@pytest.mark.parametrize("output", ["0", "-1"])
def test_a_program_that_always_prints_a_common_answer_gets_no_name(client, output):
    assert named(interviewed(client, SNAKE, lambda setup: output)) == []


def test_a_snake_that_misses_the_apples_on_two_edges_is_not_said_never_to_grow(client):
    def answer(setup):
        inner = tuple(cell for cell in setup.apples if max(cell) < setup.size)
        return SNAKE.play(replace(setup, apples=inner)).answer

    page = interviewed(client, SNAKE, answer)
    assert page.select("#failing-input")
    assert named(page) == []
