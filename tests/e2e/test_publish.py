import html
import re
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.chromium import PLAIN_HOST
from tests.support.inputs import LONGEST_SNAKE, SMALL_SHARK, SMALL_SNAKE, comparison_of, path_of

OVERFLOW = "root => [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight]"


@contextmanager
def blog(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://localhost:{site.server_port}/"
        site.shutdown()


def share(user, kind, **fields):
    user("#open-share").click()
    user(f"#kind-{kind}").check()
    user(f"#fields-{kind}").wait_for()
    for name, value in fields.items():
        with user.page.expect_response(re.compile("/share/")):
            field = user(f"#share-{name.rstrip('_')}")
            if value is True:
                field.check()
            else:
                field.fill(str(value))
                field.blur()
        user.settle()


def saved(user, format, folder):
    with user.page.expect_download(timeout=60_000) as download:
        user(f"#save-{format}").click()
    download.value.save_as(folder / download.value.suggested_filename)
    return folder / download.value.suggested_filename


def test_the_link_with_or_without_the_step(visit, server):
    user = visit(path_of(SMALL_SNAKE, 4))
    user.press("ArrowRight")
    share(user, "link")
    expect(user("#share-link")).to_have_text(server + path_of(SMALL_SNAKE, 5))
    user("#share-with-step").uncheck()
    expect(user("#share-link")).to_have_text(server + path_of(SMALL_SNAKE))
    expect(user("#local-only")).to_contain_text("opens only on this computer")
    user("#local-only a", has_text="GIF").click()
    expect(user("#save-gif")).to_be_visible()


def test_a_gif_that_is_too_long_can_be_thinned_or_shortened(visit, tmp_path):
    user = visit(path_of(LONGEST_SNAKE))
    share(user, "gif", to=10_000)
    expect(user("#share-problem")).to_contain_text("10001 frames")
    user.page.get_by_role("link", name="Thin").click()
    expect(user("#save-gif")).to_contain_text("296 frames")
    user("#share-to").fill("68")
    user.press("Enter")
    expect(user("#save-gif")).to_contain_text(" 3 frames")
    with Image.open(saved(user, "gif", tmp_path)) as gif:
        assert gif.n_frames == 3


def test_pictures_and_their_markdown(visit, server, tmp_path):
    user = visit(path_of(SMALL_SHARK, 8), permissions=["clipboard-read", "clipboard-write"])
    share(user, "picture")
    assert "Round 2 of 4 · Hunt" in saved(user, "svg", tmp_path).read_text(encoding="utf-8")
    user("#copy-image").click()
    expect(user("#share-status")).to_have_text("Copied the picture")
    assert user.page.evaluate("async () => (await navigator.clipboard.read())[0].types") == [
        "image/png"
    ]
    user("[data-copy='#markdown']").click()
    picture, link = re.findall(r"\((http.*?)\)", user.clipboard())
    assert link == server + path_of(SMALL_SHARK, 8)
    assert user.page.request.get(picture).headers["content-type"] == "image/png"
    user("#share-steps").fill("1, 2, 3")
    user.press("Enter")
    expect(user("#save-png")).to_have_attribute("download", "shark-duplication-1-3.png")
    with Image.open(saved(user, "png", tmp_path)) as strip:
        assert strip.width == 3 * 420


def test_the_dialogs_copy_buttons_work_over_plain_http(visit, server):
    host = server.replace("127.0.0.1", PLAIN_HOST)
    user = visit(host + path_of(SMALL_SNAKE, 2))
    share(user, "link")
    expect(user("#local-only")).to_have_count(0)
    user("[data-copy='#share-link']").click()
    expect(user("#sharing #toast")).to_have_text("Copied")
    assert user.clipboard() == host + path_of(SMALL_SNAKE, 2)
    user("#kind-picture").check()
    user("#copy-image").click()
    expect(user("#share-status")).to_have_text("Copied the picture")
    editor = user.page.context.new_page()
    editor.set_content("<div contenteditable>.</div>")
    editor.locator("div").press("ControlOrMeta+V")
    assert (
        editor.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")
        == 720
    )


def test_the_embed_plays_its_range_in_another_sites_page(visit, tmp_path):
    user = visit(path_of(SMALL_SNAKE))
    share(user, "embed", from_=3, to=6, speed=10, autoplay=True, loop=True)
    code = user("#embed-code").text_content()
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{code}')
    with blog(tmp_path) as site:
        reader = visit(site)
        frame = reader("iframe").element_handle().content_frame()
        frame.wait_for_selector("#player.playing")
        seen = frame.evaluate("""() => new Promise(resolve => {
            const frame = document.querySelector("#frame"), steps = [];
            new MutationObserver(() => steps.push(frame.dataset.step) === 12 && resolve(steps))
                .observe(frame, { attributeFilter: ["data-step"] });
        })""")
        assert "3456345" in "".join(seen)
        assert frame.url == html.unescape(re.search('src="(.*?)"', code)[1])
        assert reader.page.context.cookies() == []


@pytest.mark.parametrize(("width", "height"), [(300, 300), (320, 400), (480, 640), (720, 300)])
def test_the_embed_fits_its_frame(visit, width, height):
    address = path_of(SMALL_SHARK, 8).replace("/r/", "/embed/")
    user = visit(address, viewport={"width": width, "height": height})
    assert user("html").evaluate(OVERFLOW) == [0, 0]
    for part in (".board", "#play", "#scrubber", "#speed", "#answer"):
        expect(user(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("text", "fields", "last"),
    [(SMALL_SHARK, {}, 20), (LONGEST_SNAKE, {"every": 7}, 10_000)],
    ids=["whole", "thinned"],
)
def test_the_html_file_plays_and_scrubs_with_the_network_off(visit, tmp_path, text, fields, last):
    user = visit(path_of(text))
    share(user, "html", **fields)
    file = saved(user, "html", tmp_path)
    requests = []
    reader = visit(
        Path(file).as_uri(),
        offline=True,
        before=lambda page: page.on("request", lambda each: requests.append(each.url)),
    )
    stride = fields.get("every", 1)
    reader.press("Space")
    reader.sees_step(2 * stride)
    reader.sees_step(reader.drag_through(0, 0.9, 0.5) * stride)
    reader.press("End")
    reader.sees_step(last)
    assert [url for url in requests if not url.startswith("data:")] == [Path(file).as_uri()]


def test_a_save_straight_after_a_change_has_that_change(visit, tmp_path):
    user = visit(path_of(SMALL_SNAKE))
    share(user, "gif", to=4)
    held = []
    user.page.route("**/share/**", lambda route: held.append(route))
    user("#share-to").fill("9")
    with user.page.expect_download() as download:
        user("#save-gif").click()
        while not held:
            user.page.wait_for_timeout(20)
        held[0].continue_()
    assert download.value.suggested_filename == "snake-0-9.gif"


def test_share_opens_afresh_and_a_tab_keeps_only_what_was_chosen(visit):
    user = visit(path_of(SMALL_SNAKE, 4))
    share(user, "gif")
    user("#share-output-lang").select_option("ko")
    user("#kind-embed").check()
    expect(user("#embed-code")).to_contain_text("theme=system&amp;lang=ko")
    user("#close-share").click()
    user("#open-share").click()
    expect(user("#kind-link")).to_be_checked()
    user("#kind-embed").check()
    expect(user("#embed-code")).to_be_visible()


def test_the_theme_and_the_language_are_asked_once(visit):
    user = visit(path_of(SMALL_SNAKE, 4))
    share(user, "picture", **{"no-captions": True})
    assert user(".share-preview").bounding_box()["height"] > 500
    user("#share-theme").select_option("light")
    user("#share-output-lang").select_option("ko")
    user("#kind-link").check()
    user("#fields-link").wait_for()
    user("#close-share").click()
    share(user, "gif")
    expect(user("#save-gif")).to_have_attribute(
        "href", re.compile("theme=light&lang=ko&captions=0")
    )


def test_a_comparison_is_shared_as_a_link_a_picture_and_a_gif(visit, tmp_path):
    user = visit(comparison_of(SMALL_SNAKE, "turn-late"))
    user.press("ArrowRight")
    share(user, "link")
    friend = visit(user("#share-link").inner_text())
    friend.sees_step(4)
    expect(friend(".run-wrong .differing rect")).to_have_count(2)
    user("#kind-picture").check()
    assert "With the mistake" in saved(user, "svg", tmp_path).read_text(encoding="utf-8")
    assert user.violations() == []
    user("#close-share").click()
    share(user, "gif", from_=2, to=5)
    with Image.open(file := saved(user, "gif", tmp_path)) as gif:
        assert (file.name, gif.n_frames, gif.width) == ("snake-comparison-2-5.gif", 4, 800)
