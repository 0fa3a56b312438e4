"""Inputs that are too long for an address, from the paste to the host's commands."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.html import parse, pasted_text, words_in
from tests.support.inputs import SMALL_SNAKE, SNAKE, path_of, too_long_for_an_address
from tests.support.server import fetch, instance
from webapp.app import create_app
from webapp.replays import tokens
from webapp.settings import LONGEST_ROOT, Settings

LONG = too_long_for_an_address()
ANSWER = str(SNAKE.play(SNAKE.read(LONG)).answer)


def link_to(client, text=LONG):
    return client.post("/replays", data={"input": text}).location.partition("?")[0]


def answer_at(client, address):
    return parse(client.get(address)).select_one("#answer")["data-answer"]


def error_of(response):
    return response.status_code, parse(response).main["data-error"]


def test_a_long_input_gets_one_short_link(client):
    assert len(link_to(client)) < 50
    assert link_to(client) == link_to(client, LONG.replace("\n", " \r\n"))
    assert answer_at(client, link_to(client)) == ANSWER


def test_every_link_stays_under_2000_characters_and_is_whole_while_it_can(client):
    apples = LONG.splitlines()[2:902]
    texts = ("\n".join(["100", str(n), *apples[:n], "1\n5 D\n"]) for n in range(400, 700, 5))
    lengths = [len(link_to(client, text)) for text in texts]
    assert min(lengths) < 50
    assert 1780 < max(lengths) < 2000 - LONGEST_ROOT - len("?step=100000")


def test_a_long_self_contained_link_still_opens(client):
    assert len(path_of(LONG)) > 2000
    assert answer_at(client, path_of(LONG)) == ANSWER


@pytest.mark.processes
def test_a_stored_link_opens_after_a_restart(data_dir):
    with instance(data_dir=data_dir) as first:
        path = fetch(f"{first.address}/replays", {"input": LONG}).url.removeprefix(first.address)
    assert path.startswith("/r/snake/2")
    with instance(data_dir=data_dir) as second:
        assert f'data-answer="{ANSWER}"' in fetch(second.address + path).read().decode()


@pytest.mark.slow
@pytest.mark.parametrize(
    "route", ["/embed/{}", "/export/{}.svg", "/compare/{}/tail-first", "/r/{}/input.txt"]
)
def test_every_route_takes_a_stored_input(client, route):
    assert client.get(route.format(link_to(client).removeprefix("/r/"))).status_code == 200


def test_share_says_when_a_link_needs_this_server_and_offers_the_input(client):
    def dialog(text):
        return parse(client.get(link_to(client, text).replace("/r/", "/share/")))

    assert not dialog(SMALL_SNAKE).select("#needs-server")
    assert "needs this server" in words_in(dialog(LONG).select_one("#needs-server"))
    assert client.get(dialog(LONG).select_one("#save-input")["href"]).text == LONG


def test_another_server_explains_the_hash_and_a_cut_one_is_told_apart(client, tmp_path):
    link, other = link_to(client), create_app(Settings(data_dir=tmp_path / "other")).test_client()
    assert error_of(other.get(link)) == (404, "unknown-input")
    assert error_of(client.get(link[:-1])) == (404, "broken-link")
    refusal = other.post("/replays", data={"input": f"https://example.org{link}"})
    assert refusal.status_code == 422
    assert "kept by the server that made it" in refusal.text


def test_an_altered_row_never_plays_as_another_input(client, data_dir):
    link = link_to(client)
    with closing(sqlite3.connect(data_dir / "inputs.sqlite3")) as database, database:
        database.execute("UPDATE inputs SET text = ?", [SMALL_SNAKE])
    assert error_of(create_app().test_client().get(link)) == (503, "store-failed")


def test_a_full_store_keeps_the_paste_and_the_old_links(data_dir):
    app = create_app(Settings(data_dir=data_dir, store_mb=1))
    client = app.test_client()
    link = link_to(client)
    app.extensions["replays"].store.add("snake", "filler", "1" * 980_000)
    response = client.post("/replays", data={"input": (text := too_long_for_an_address(1))})
    assert error_of(response) == (507, "store-full")
    assert pasted_text(parse(response)) == text
    assert answer_at(client, link_to(client)) == answer_at(client, link) == ANSWER
    dialog = parse(client.get(path_of(text).replace("/r/", "/share/")))
    assert "too long for some messengers" in words_in(dialog.select_one("#needs-server"))


def test_a_read_only_disk_refuses_only_new_long_inputs(client, monkeypatch):
    link, connect = link_to(client), sqlite3.connect

    # File modes do not stop root, who may be running the tests.
    def read_only(path, *arguments, **options):
        return connect(f"{path.as_uri()}?mode=ro", *arguments, uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    response = client.post("/replays", data={"input": (text := too_long_for_an_address(1))})
    assert error_of(response) == (507, "not-stored")
    assert pasted_text(parse(response)) == text
    assert answer_at(client, link) == ANSWER
    assert answer_at(client, link_to(client, SMALL_SNAKE)) == "12"


def test_typing_stores_nothing(client, data_dir):
    assert parse(client.post("/preview", data={"input": LONG})).select(".preview-board")
    assert not data_dir.exists()


def test_the_link_command_stores_only_for_a_server_that_shares_its_store(client, gridreplay):
    remote = gridreplay("link", "snake", "--base", "https://example.org", stdin=LONG)
    assert remote.out == f"https://example.org{path_of(LONG)}\n"
    assert "too long for some messengers" in remote.err
    local = gridreplay("link", "snake", stdin=LONG).out.strip()
    assert local.endswith(tokens.stored_token(SNAKE, LONG))
    assert answer_at(client, local) == ANSWER
    assert gridreplay("solve", "snake", local).out == f"{ANSWER}\n"


def test_the_host_lists_backs_up_removes_and_restores(client, gridreplay, data_dir, tmp_path):
    assert gridreplay("store", "backup", tmp_path / "copy").status == 2
    link, other = link_to(client), link_to(client, too_long_for_an_address(1))
    listed = [line.split()[1:] for line in gridreplay("store", "list").out.splitlines()]
    assert listed[0] == [str(len(LONG)), link]
    assert listed[1][1] == other
    assert gridreplay("store", "backup", tmp_path / "copy").status == 0
    assert gridreplay("store", "backup", tmp_path / "copy").status == 2

    assert gridreplay("store", "remove", link, "unknown").status == 2
    assert answer_at(client, link) == ANSWER
    assert gridreplay("store", "remove", f"https://example.org{link}?step=3").status == 0
    assert error_of(client.get(link)) == (404, "unknown-input")
    assert client.get(other).status_code == 200

    shutil.copy(tmp_path / "copy", data_dir / "inputs.sqlite3")
    assert answer_at(client, link) == ANSWER
