"""How the runtimes reach the browser, and what a program can reach from there."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.chromium import PLAIN_HOST
from tests.support.inputs import SMALL_SNAKE, SNAKE, path_of
from tests.support.kits import source_of
from tests.support.server import free_port, instance
from tests.support.submitting import PATIENCE, Submitter, reaching_out

pytestmark = pytest.mark.alone


@pytest.fixture
def submitter(browser, server, patience):
    with browser.new_context(base_url=server, locale="en-US") as context:
        context.set_default_timeout(PATIENCE)
        yield Submitter(context.new_page(), ["Failed to load resource"])


def test_a_failed_download_is_told_and_a_finished_one_is_not_repeated(submitter):
    page, asked = submitter.page, []
    page.route("**/*.tgz", lambda route: route.fulfill(body=b"cut short"), times=1)
    page.goto("/submit/snake")
    expect(submitter("#refusal")).to_contain_text("A download failed")
    submitter.type_source(source_of(SNAKE))
    held = []
    page.route("**/*.tgz", lambda route: held.append(route), times=1)
    submitter("#judge").click()
    while not held:
        page.wait_for_timeout(50)
    page.evaluate("""() => new MutationObserver(([{ target }]) => window.shown = target.textContent)
        .observe(document.querySelector("[data-download=python] span"), { childList: true })""")
    held[0].continue_()
    assert submitter.report()["verdict"] == "accepted"
    assert page.evaluate("() => shown") == "6.5 of 6.5 MB"
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    assert submitter.judge()["verdict"] == "accepted"
    assert [url for url in asked if "/runtimes/" in url and not url.endswith("boot.js")] == []


def test_the_player_loads_none_of_it(submitter):
    asked = []
    submitter.page.on("request", lambda request: asked.append(request.url))
    submitter.page.goto(path_of(SMALL_SNAKE), wait_until="networkidle")
    assert asked
    assert not [url for url in asked if "/runtimes/" in url or "codemirror" in url]


def test_without_a_network_the_page_says_what_is_missing(submitter, tmp_path, monkeypatch):
    monkeypatch.setenv("npm_config_registry", f"http://127.0.0.1:{free_port()}")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_fetch_retry_mintimeout", "1")
    with instance(runtimes_dir=tmp_path / "empty") as server:
        submitter.page.goto(f"{server.address}/submit/snake")
        expect(submitter("#refusal")).to_contain_text("gridreplay runtimes")
        assert "could not be fetched" in server.log
        submitter.page.goto(server.address + path_of(SMALL_SNAKE, 1))
        submitter.sees_step(1)


def test_it_judges_under_a_prefix_on_plain_http(submitter):
    with instance(path_prefix="/study") as server:
        root = f"http://{PLAIN_HOST}:{server.port}/study"
        submitter.page.goto(f"{root}/submit/snake")
        report = submitter.judge("a.py", source_of(SNAKE, "swap-ld"))
        assert report["mistakes"] == ["swap-ld"]
        assert report["link"].startswith(f"{root}/compare/snake/")
        assert submitter.errors == []


@pytest.fixture
def listener():
    """A server of the test's own, which records every request."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(self.path)
            self.send_error(404)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", heard
        server.shutdown()


@pytest.mark.parametrize("language", ["js", "py"])
def test_a_program_reaches_no_server_no_storage_and_not_the_page(submitter, listener, language):
    host, heard = listener
    with instance() as server:
        page = submitter.page
        page.goto(f"{server.address}/submit/snake")
        page.evaluate("""() => {
            window.messages = [];
            addEventListener("message", () => messages.push("window"));
            window.channel = new BroadcastChannel("out");
            channel.onmessage = () => messages.push("channel");
        }""")
        source = reaching_out(f"http://{host}/reached", f"{server.address}/puzzles/blizzard")
        if language == "py":
            source = f"import js\njs.eval({source!r})\nprint('tried')"
        else:
            source += "\nconsole.log('tried')"
        submitter.choose_file(f"a.{language}", source)
        submitter.run()
        page.wait_for_timeout(1000)
        expect(submitter("[data-slot=actual]").first).to_have_text("tried")
        databases = page.evaluate("async () => (await indexedDB.databases()).map((d) => d.name)")
        assert (heard, page.evaluate("() => messages")) == ([], [])
        assert (databases, page.evaluate("() => caches.keys()")) == (["gridreplay-runtimes"], [])
        assert "/puzzles" not in server.log
        # The control: the same ways do reach the listener from an ordinary worker.
        page.goto(f"http://{host}/")
        page.evaluate(
            "code => { window.worker = new Worker(URL.createObjectURL(new Blob([code]))) }",
            reaching_out(f"http://{host}/reached"),
        )
        page.wait_for_timeout(1000)
        assert "/reached" in heard
