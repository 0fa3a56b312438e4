"""Every link and mistake id that was released still opens, at the same moment."""

from hashlib import sha256

from engine.diagnosis.guided_tests import numbered_tests
from tests.support.html import parse, words_in
from tests.support.kits import each_of, each_puzzle, kit


@each_of("frozen_links")
def test_a_frozen_link_opens_at_the_same_moment(client, puzzle, entry):
    page = parse(client.get(entry.address))
    assert entry.address.startswith(f"/r/{puzzle.slug}/1")
    assert page.select_one("#answer")["data-answer"] == entry.answer
    assert page.select_one("#frame")["data-step"] == entry.address.partition("step=")[2]
    assert entry.narration in words_in(page.select_one("#narration"))


@each_puzzle
def test_every_mistake_id_is_frozen_and_keeps_its_comparison(client, puzzle):
    ids = kit(puzzle).frozen_mistakes.split()
    address = kit(puzzle).frozen_links[0].address.partition("?")[0].replace("/r/", "/compare/")
    assert sorted(ids) == sorted(mistake.id for mistake in puzzle.mistakes)
    assert [client.get(f"{address}/{id}").status_code for id in ids] == [200] * len(ids)


@each_puzzle
def test_a_link_that_counts_passed_tests_means_the_same_tests(puzzle):
    texts = "".join(case.text for case in numbered_tests(puzzle))
    assert sha256(texts.encode()).hexdigest()[:16] == kit(puzzle).frozen_tests
