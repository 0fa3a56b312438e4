import pytest

from tests.limit_cases import LIMITS, PUZZLE_OF
from tests.webapp.html import parse, pasted_text, words_in


@pytest.mark.parametrize("limit", LIMITS)
def test_the_largest_input_plays(client, limit):
    response = client.post("/replays", data={"input": LIMITS[limit][0]}, follow_redirects=True)
    assert response.status_code == 200
    assert parse(response).select("[data-answer]")


@pytest.mark.parametrize("how_far", [1, 2], ids=["just above", "far above"])
@pytest.mark.parametrize("limit", LIMITS)
def test_a_larger_one_is_refused_without_being_played(client, monkeypatch, limit, how_far):
    text = LIMITS[limit][how_far]
    client.get("/")  # Plays the examples that the form shows.
    monkeypatch.setattr("engine.puzzle.Puzzle.play", lambda *_: pytest.fail("it was played"))
    form = {"input": text, "puzzle": PUZZLE_OF.get(limit, "")}
    page = parse(client.post("/replays", data=form, content_type="multipart/form-data"))
    assert "our limit of" in words_in(page.select_one("#refusal"))
    assert pasted_text(page) == text


def test_the_command_line_stops_reading_at_the_limit(gridreplay):
    result = gridreplay("solve", "snake", stdin=b"1\n" * 10**6)
    assert (result.status, result.out) == (2, "")
    assert "our limit of 100,000 bytes" in result.err
