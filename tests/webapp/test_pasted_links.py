import pytest

from tests.support.html import parse, words_in
from tests.support.inputs import SMALL_SHARK, SMALL_SNAKE, comparison_of, path_of

LINK = "https://other.test/prefix" + path_of(SMALL_SNAKE, 5)


@pytest.mark.parametrize(
    ("text", "step"),
    [
        (LINK, 5),
        (f"여기 보세요: <{LINK}>.\n", 5),
        (f"[![a]({LINK.replace('/r/', '/export/').replace('?', '.png?')})]({LINK})", 5),
        (f"[![a]({LINK.replace('/r/', '/export/').replace('?step', '.png?steps')})]({LINK})", 5),
        ("127.0.0.1:8000" + path_of(SMALL_SNAKE, 5), 5),
        ("http://localhost:8000" + comparison_of(SMALL_SNAKE, "swap-ld"), None),
    ],
)
def test_the_box_takes_a_link_from_any_instance(client, text, step):
    assert client.post("/replays", data={"input": text}).location == path_of(SMALL_SNAKE, step)


def test_an_input_wins_over_a_link_beside_it(client):
    location = client.post("/replays", data={"input": f"{LINK}\n{SMALL_SHARK}"}).location
    assert location.startswith(path_of(SMALL_SHARK))


def test_a_cut_link_is_named(client):
    page = parse(client.post("/replays", data={"input": LINK[:-12]}))
    assert "This link is cut short" in words_in(page.select_one("#refusal"))


def test_commands_take_a_link_as_the_file_or_in_it(gridreplay):
    assert gridreplay("solve", "snake", LINK).out == "12\n"
    assert gridreplay("solve", "snake", LINK.removeprefix("https://")).out == "12\n"
    assert (
        gridreplay("link", "snake", stdin=LINK).out
        == f"http://127.0.0.1:8000{path_of(SMALL_SNAKE, 5)}\n"
    )
    assert "another puzzle: Snake" in gridreplay("solve", "23290", LINK).err
