import base64
import sqlite3
import zlib
from contextlib import closing

import pytest
from hypothesis import given

from tests.support.html import parse, words_in
from tests.support.inputs import LONGEST_SNAKE, SHARK, SMALL_SNAKE, SNAKE, comparison_of, path_of
from tests.support.strategies import puzzles_with_inputs
from webapp.replays import tokens

TOKEN = tokens.encode(SNAKE, SNAKE.read(SMALL_SNAKE))


@given(puzzles_with_inputs)
def test_a_token_gives_back_its_setup(case):
    puzzle, text = case
    token = tokens.encode(puzzle, puzzle.read(text))
    assert tokens.decode(puzzle, token) == puzzle.read(text)
    assert token[-1].isalnum()
    assert token.replace("-", "").replace("_", "").isalnum()


def test_the_longest_game_fits_any_messenger():
    assert len(tokens.encode(SNAKE, SNAKE.read(LONGEST_SNAKE))) < 1000


def test_every_cut_and_every_changed_character_is_detected():
    cuts = [TOKEN[:end] for end in range(len(TOKEN))]
    gaps = [TOKEN[:at] + TOKEN[at + 1 :] for at in range(len(TOKEN))]
    changes = [TOKEN[:at] + new + TOKEN[at + 1 :] for at in range(len(TOKEN)) for new in "0aZ_한"]
    for token in {*cuts, *gaps, *changes, TOKEN + "0", TOKEN + "\n"} - {TOKEN}:
        with pytest.raises(tokens.BrokenLinkError):
            tokens.decode(SNAKE, token)


def test_a_token_never_opens_as_another_puzzle():
    with pytest.raises(tokens.BrokenLinkError):
        tokens.decode(SHARK, TOKEN)


def sealed(packed, slug="snake"):
    body = "1" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{body}{zlib.crc32(f'{slug}/{body}'.encode()):08x}"


def deflated(data):
    return zlib.compress(data, wbits=-15)


def test_the_documented_format_opens():
    assert tokens.decode(SNAKE, sealed(deflated(SMALL_SNAKE.encode()))).text() == SMALL_SNAKE


@pytest.mark.parametrize(
    "packed",
    [
        b"not deflate",
        deflated(b"no input"),
        deflated(b"\xff"),
        deflated(SMALL_SNAKE.encode())[:-3],
        deflated(SMALL_SNAKE.encode() + b" " * 50_000_000),
    ],
    ids=["garbage", "not an input", "not text", "cut", "huge"],
)
def test_a_well_sealed_token_with_bad_content_is_refused(packed):
    with pytest.raises(tokens.BrokenLinkError):
        tokens.decode(SNAKE, sealed(packed))


@pytest.mark.parametrize("address", [f"/r/snake/{TOKEN[:-4]}", "/r/snake/", "/r/sna"])
def test_a_cut_link_gets_a_page_that_says_so(client, address):
    response = client.get(address)
    assert response.status_code == 404
    assert words_in(parse(response).h1) == "This link is cut short or altered"


def test_the_limit_on_a_tokens_content():
    def token(size):
        return sealed(deflated(SMALL_SNAKE.encode().ljust(size)))

    assert tokens.decode(SNAKE, token(1_500_000)).text() == SMALL_SNAKE
    with pytest.raises(tokens.BrokenLinkError):
        tokens.decode(SNAKE, token(1_500_001))


# Never edit or remove: a comparison's link lasts, and with it every mistake's id.
FROZEN_COMPARISON = "/compare/snake/1M-Iy5jJUMOIyUjAEYiMwzwXIcuEyBmIAc7a816aa/"


@pytest.mark.parametrize(
    ("ending", "step", "answer"),
    [("tail-first", "4", "5"), ("turn-late_count-survived?step=2", "2", "1")],
)
def test_frozen_comparisons_open_at_the_same_moment(client, ending, step, answer):
    page = parse(client.get(FROZEN_COMPARISON + ending))
    assert page.select_one("#frame")["data-step"] == step
    assert words_in(page.select_one(".run-wrong figcaption")).endswith(f"nswer {answer}")


# Never edit or remove: hosts hold stores of this schema, and people hold links into them.
FROZEN_STORE = """
CREATE TABLE inputs (
    token TEXT PRIMARY KEY,
    slug TEXT NOT NULL,
    added TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    text TEXT NOT NULL
);
INSERT INTO inputs VALUES ('293f2d5867f396f0ecd9fd50bef9640b8', 'snake', '2026-12-25T00:00:00Z',
    '7\n3\n1 3\n3 4\n5 2\n3\n3 D\n7 D\n9 L\n');
PRAGMA user_version = 1;
"""


def test_a_frozen_link_of_format_2_opens_from_a_frozen_store(client, data_dir):
    data_dir.mkdir()
    with closing(sqlite3.connect(data_dir / "inputs.sqlite3")) as database:
        database.executescript(FROZEN_STORE)
    page = parse(client.get("/r/snake/293f2d5867f396f0ecd9fd50bef9640b8?step=3"))
    assert page.select_one("#answer")["data-answer"] == "12"
    assert "to (1, 4), and the tail leaves (1, 2)" in words_in(page.select_one("#narration"))


@pytest.mark.parametrize("stuck", [").", ",", "]", "에서", ")을", "…"])
def test_a_link_opens_with_the_punctuation_after_it(client, stuck):
    replay = path_of(SMALL_SNAKE)
    for link in (comparison_of(SMALL_SNAKE, "swap-ld"), replay, "/puzzles/snake"):
        response = client.get(link + stuck, follow_redirects=True)
        assert (response.status_code, response.request.path) == (200, link)
    assert client.get(replay[:-1] + stuck).status_code == 404
