"""The largest input within each limit plays, and a larger one is refused at once."""

import pytest

from engine.paste.reading import read_paste
from tests.support.html import parse, pasted_text, words_in
from tests.support.kits import all_limits, each_puzzle, kit
from webapp.replays.replay import uncached_replay
from webapp.settings import MEGABYTE, Settings

each_limit = pytest.mark.parametrize(
    ("puzzle", "limit"), [pytest.param(*entry, id=name) for name, *entry in all_limits()]
)


@pytest.mark.slow
@each_limit
def test_the_largest_input_plays(client, puzzle, limit):
    response = client.post("/replays", data={"input": limit.largest}, follow_redirects=True)
    assert response.status_code == 200
    assert parse(response).select("[data-answer]")


@pytest.mark.slow
@pytest.mark.parametrize("how_far", ["just_above", "far_above"])
@each_limit
def test_a_larger_one_is_refused_without_being_played(client, monkeypatch, puzzle, limit, how_far):
    text = getattr(limit, how_far)
    client.get("/")  # Plays the examples that the form shows.
    for way in ("play", "outcome"):
        monkeypatch.setattr(f"engine.puzzle.Puzzle.{way}", lambda *_: pytest.fail("it was played"))
    form = {"input": text, "puzzle": puzzle.slug if limit.fits_another_puzzle else ""}
    page = parse(client.post("/replays", data=form, content_type="multipart/form-data"))
    assert "our limit of" in words_in(page.select_one("#refusal"))
    assert pasted_text(page) == text


def test_the_command_line_stops_reading_at_the_limit(gridreplay):
    result = gridreplay("solve", "snake", stdin=b"1\n" * 10**6)
    assert (result.status, result.out) == (2, "")
    assert "our limit of 1,500,000 bytes" in result.err


@pytest.mark.slow
@each_puzzle
def test_the_heaviest_replays_fit_the_cache_beside_others(puzzle):
    texts = [
        *(limit.largest for limit in kit(puzzle).limits.values()),
        *kit(puzzle).heaviest.values(),
    ]
    for text in texts:
        replay = uncached_replay(puzzle, read_paste(text, puzzle).tests[0].setup)
        assert replay.size_in_bytes() < Settings().cache_mb * MEGABYTE / 3
