"""Headers, addresses, rate limits and error pages."""

import re

import pytest
from flask import abort
from werkzeug.exceptions import default_exceptions

from tests.support.html import KOREAN, parse, pasted_text, words_in
from tests.support.inputs import SMALL_SNAKE, path_of
from webapp.app import create_app
from webapp.settings import USUAL_RATES, Rate, Settings, read_settings

REPLAY = path_of(SMALL_SNAKE)
FORGED = {"Host": "forged.example", "X-Forwarded-Host": "forged.example"}


def client_with(address="127.0.0.1", **settings):
    client = create_app(Settings(data_dir=read_settings().data_dir, **settings)).test_client()
    client.environ_base["REMOTE_ADDR"] = address
    return client


def addresses_on(page):
    names = ("href", "src", "action", "hx-get", "hx-post")
    found = (tag[name] for name in names for tag in page.select(f"[{name}]"))
    return {address for address in found if address.startswith("/")}


def pages_of(root=""):
    moved = (REPLAY.replace("/r/", f"/{route}/") for route in ("r", "embed", "share"))
    return [root + path for path in ("/", *moved, "/puzzles/snake", "/edit/snake", "/find/snake")]


@pytest.mark.parametrize("path", ["/", REPLAY, "/nowhere", "/healthz"])
def test_security_headers(client, path):
    headers = client.get(path).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers["X-Frame-Options"]) == ("nosniff", "DENY")
    assert headers["Referrer-Policy"] == "strict-origin"
    assert "Strict-Transport-Security" not in headers
    assert "Strict-Transport-Security" in client.get(f"https://localhost{path}").headers


@pytest.mark.parametrize("path", ["//other.example", "/\\other.example", "/\t/other.example", "/"])
def test_the_language_switch_stays_on_this_site(client, path):
    response = client.get("/?lang=ko", environ_overrides={"PATH_INFO": path})
    assert response.status_code == 303
    assert re.fullmatch(r"/([^/\\\s]\S*)?", response.location)


@pytest.mark.slow
def test_a_forged_host_reaches_nothing_that_may_be_cached(client):
    linked = {address for path in pages_of() for address in addresses_on(parse(client.get(path)))}
    files = (REPLAY.replace("/r/", "/export/") + ending for ending in (".html", ".svg"))
    naming = 0
    for address in {*linked, *files, *pages_of()}:
        response = client.get(address, headers=FORGED)
        if b"forged.example" in response.data + str(response.headers).encode():
            naming += 1
            assert response.cache_control.private or response.cache_control.no_store, address
    assert naming


@pytest.mark.parametrize("arriving", ["/study", ""], ids=["kept", "stripped"])
def test_pages_name_only_the_public_address(arriving):
    client = client_with(public_url="https://example.org", path_prefix="/study")
    for path in pages_of(arriving):
        response = client.get(path, headers=FORGED)
        assert response.status_code == 200
        assert "forged" not in response.text
        assert {each.split("/")[1] for each in addresses_on(parse(response))} == {"study"}
    picture = parse(client.get(arriving + REPLAY)).select_one("[property='og:image']")["content"]
    assert picture.startswith("https://example.org/study/export/")


def paste(client):
    return client.post("/replays", data={"input": SMALL_SNAKE})


def test_a_limit_keeps_the_paste_and_spares_playback_and_other_people():
    client = client_with("192.0.2.1", rates={"replays": Rate(3, 3600)})
    assert [paste(client).status_code, client.get(REPLAY).status_code] == [303, 200]
    refusal = [paste(client) for _ in range(3)][-1]
    assert refusal.status_code == 429
    assert 3500 < int(refusal.headers["Retry-After"]) <= 3600
    assert pasted_text(parse(refusal)) == SMALL_SNAKE
    assert [client.get(path).status_code for path in (REPLAY, "/", "/puzzles/snake")] == [200] * 3
    client.environ_base["REMOTE_ADDR"] = "192.0.2.2"
    assert paste(client).status_code == 303


@pytest.mark.parametrize(
    ("address", "status"), [("127.0.0.1", 303), ("::1", 303), ("192.0.2.1", 429)]
)
def test_the_usual_limits_are_off_on_loopback(monkeypatch, address, status):
    monkeypatch.setitem(USUAL_RATES, "replays", Rate(2, 3600))
    client = client_with(address)
    assert [paste(client) for _ in range(4)][-1].status_code == status


@pytest.mark.slow
def test_a_busy_minute_of_a_class_of_50_meets_no_limit(monkeypatch):
    for kind, rate in USUAL_RATES.items():
        monkeypatch.setitem(USUAL_RATES, kind, Rate(rate.amount, 86_400))
    client = client_with("192.0.2.1")
    picture = REPLAY.replace("/r/", "/export/") + ".svg?step=nonsense"
    # Refused work is charged like any other, and is quicker to ask for.
    minute = [*[("POST", "/preview")] * 120, *[("POST", "/replays")] * 20, *[("GET", picture)] * 10]
    statuses = {client.open(path, method=method).status_code for method, path in minute * 50}
    assert statuses == {200, 422}


def test_every_error_status_has_a_page_in_both_languages():
    app = create_app()
    app.add_url_rule("/fail/<int:status>", "fail", lambda status: abort(status))
    for status in default_exceptions:
        english, korean = (
            app.test_client().get(f"/fail/{status}", headers=h) for h in ({}, KOREAN)
        )
        assert english.status_code == korean.status_code == status
        assert words_in(parse(english).h1).isascii()
        assert re.search("[가-힣]", parse(korean).select_one(".lead").text)
        assert parse(korean).select_one("main a")["href"] == "/"


def test_our_own_fault_keeps_the_paste_and_logs_none_of_it(client, monkeypatch, caplog):
    def fail(_puzzle, setup):
        raise RuntimeError(setup.text())

    monkeypatch.setattr("webapp.replays.tokens.encode", fail)
    response = paste(client)
    assert (response.status_code, pasted_text(parse(response))) == (500, SMALL_SNAKE)
    assert "RuntimeError in /replays" in caplog.text
    assert "9 L" not in caplog.text
