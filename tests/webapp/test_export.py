import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor, ImageFont

from engine.paste.reading import read_paste
from scripts.subset_font import characters
from tests.support.html import KOREAN, parse, words_in
from tests.support.inputs import LONGEST_SNAKE, SMALL_SHARK, SMALL_SNAKE, path_of
from webapp.assets import TEMPLATES, translation_files
from webapp.export import workers
from webapp.export.styles import palette
from webapp.work.queues import FairQueue

SVG = "{http://www.w3.org/2000/svg}"


def address(text, format, query=""):
    return f"{path_of(text).replace('/r/', '/export/')}.{format}?{query}"


@pytest.fixture
def export(gridreplay, tmp_path):
    def run(name, *options, text=SMALL_SNAKE):
        puzzle = "snake" if text in (SMALL_SNAKE, LONGEST_SNAKE) else "23290"
        result = gridreplay("export", puzzle, "-o", tmp_path / name, *options, stdin=text)
        result.file = tmp_path / name
        return result

    return run


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("name", ["그림 1.png", "a.GIF"])
@pytest.mark.parametrize(
    ("text", "colours"),
    [
        (SMALL_SNAKE, "page snake-lawn snake-apple snake-head ink"),
        (SMALL_SHARK, "page water fish shark"),
    ],
)
def test_pictures_have_the_pages_colours(export, theme, name, text, colours):
    with Image.open(
        export(name, "--theme", theme, "--size", 600, "--to", 0, text=text).file
    ) as picture:
        used = {colour for _, colour in picture.convert("RGB").getcolors(10**6)}
        assert picture.width == 600
    for colour in (
        ImageColor.getrgb(palette(read_paste(text).puzzle.slug, theme)[each])
        for each in colours.split()
    ):
        assert min(max(abs(a - b) for a, b in zip(colour, each, strict=True)) for each in used) <= 4


def test_a_gif_has_a_frame_for_each_step_at_its_speed(export):
    with Image.open(
        export("a.gif", "--from", 2, "--to", 9, "--every", 2, "--speed", 4).file
    ) as gif:
        assert (gif.n_frames, gif.info["duration"], gif.info["loop"]) == (5, 250, 0)


def test_a_strip_has_each_step_with_its_caption(export):
    strip = ElementTree.parse(export("a.svg", "--steps", "2,12", "--lang", "ko").file)
    said = " ".join(text.text for text in strip.iter(f"{SVG}text"))
    assert "2초 2 / 12 머리가 오른쪽으로 움직여" in said
    assert "게임은 12초에 끝납니다" in said


def test_the_font_has_every_letter_of_the_captions():
    files = [
        *translation_files("ko"),
        *TEMPLATES.glob("puzzles/*/*.svg"),
        *TEMPLATES.glob("puzzles/*/step.html"),
    ]
    letters = set("".join(path.read_text(encoding="utf-8") for path in files))
    assert {"뱀", "÷"} <= letters
    # Only a legend has these powers, and legends are not exported.
    assert letters - set("\n¹⁶") <= set(characters())


@pytest.mark.parametrize("weight", ["regular", "bold"])
def test_the_font_draws_every_sign(weight):
    font = ImageFont.truetype(Path(workers.__file__).with_name("fonts") / f"{weight}.otf", 20)
    missing = bytes(font.getmask("\uffff"))
    signs = [each for each in characters() if not each.isspace() and each < "가"]
    assert [each for each in signs if bytes(font.getmask(each)) == missing] == []


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
def test_a_range_that_is_too_long_gets_offers_that_work(export, monkeypatch, name):
    refused = export(name, "--to", 10_000, text=LONGEST_SNAKE)
    assert (refused.status, refused.file.exists()) == (2, False)
    monkeypatch.setattr("webapp.export.files.make", lambda order: str(order.steps[-1]).encode())
    shorter, thinner = (offer.partition("”")[0].split() for offer in refused.err.split("“")[1:])
    assert export(name, *shorter, text=LONGEST_SNAKE).status == 0
    assert export(name, *thinner, text=LONGEST_SNAKE).file.read_text() == "10000"


def test_too_many_chosen_steps_get_offers_among_those_steps(export, monkeypatch):
    refused = export("a.png", "--steps", "1-12,400-800", text=LONGEST_SNAKE)
    monkeypatch.setattr("webapp.export.files.make", lambda order: str(order.steps).encode())
    offers = (offer.partition("”")[0].split() for offer in refused.err.split("“")[1:])
    made = [export("a.png", *offer, text=LONGEST_SNAKE).file.read_text() for offer in offers]
    assert made == [str([*range(1, 13), *range(400, 412)]), str([1, *range(406, 801, 18)])]


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError])
def test_a_failed_export_leaves_the_old_file_and_nothing_else(export, monkeypatch, tmp_path, error):
    def fail(*_):
        raise error

    (tmp_path / "a.gif").write_text("old")
    monkeypatch.setattr("webapp.export.files.make", fail)
    assert export("a.gif").status in (2, 130)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a.gif", "old")]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.jpg", [], "ends in .gif, .png, .svg or .html"),
        ("nowhere/a.png", [], "The file cannot be written"),
        ("a.gif", ["--from", 5, "--to", 2], "The range ends before it starts."),
        ("a.png", ["--steps", "3-1"], "--steps must list steps"),
    ],
)
def test_misuse(export, name, options, cause):
    result = export(name, *options)
    assert result.status == 2
    assert cause in result.err


@pytest.mark.slow
def test_a_link_has_a_preview_of_its_very_step(client):
    page = parse(client.get(path_of(SMALL_SNAKE, 2), headers=KOREAN))
    tags = {tag["property"]: tag["content"] for tag in page.select("meta[property]")}
    assert tags["og:title"] == "뱀 · 2초"
    assert "사과를 먹습니다" in tags["og:description"]
    response = client.get(tags["og:image"])
    assert Image.open(io.BytesIO(response.data)).size == (1200, 630)
    assert response.data != client.get(tags["og:image"].replace("step=2", "step=3")).data
    assert "Set-Cookie" not in response.headers


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "limit in this format and size is 300"),
        ("size=1e9", "“Width (px)” takes numbers"),
        ("speed=nan", "“Frames a second”"),
    ],
)
def test_the_server_refuses_with_the_cause_and_a_way_to_mend_it(client, query, cause):
    response = client.get(address(LONGEST_SNAKE, "gif", query))
    assert response.status_code == 422
    assert cause in words_in(parse(response).main)
    assert client.get(parse(response).main.a["href"]).status_code == 200


def test_a_full_queue_says_to_try_again_and_previews_go_on(client, monkeypatch):
    monkeypatch.setattr(workers.FILMS, "queue", FairQueue(workers.CAPACITY._replace(held_each=1)))
    workers.FILMS.queue.enter("", look=None)
    response = client.get(address(SMALL_SNAKE, "gif"))
    assert (response.status_code, response.headers["Retry-After"]) == (503, "10")
    assert "Try again" in response.text
    assert client.get(address(SMALL_SNAKE, "png")).status_code == 200


def test_a_lost_worker_is_replaced(client):
    assert client.get(address(SMALL_SNAKE, "svg")).status_code == 200
    for process in list(workers.STILLS.start()[0]._processes.values()):
        process.kill()
    assert [client.get(address(SMALL_SNAKE, "svg")).status_code for _ in range(2)] == [503, 200]


def test_only_the_embed_may_be_framed_and_it_needs_no_cookie(client):
    embed = client.get(path_of(SMALL_SNAKE).replace("/r/", "/embed/") + "?lang=ko&theme=dark")
    assert (embed.status_code, embed.headers.get("Set-Cookie")) == (200, None)
    assert (parse(embed).html["lang"], parse(embed).html["data-theme"]) == ("ko", "dark")
    assert "frame-ancestors" not in embed.headers["Content-Security-Policy"]
    for other in ("/", path_of(SMALL_SNAKE), "/edit/snake", address(SMALL_SNAKE, "svg")):
        assert "frame-ancestors 'none'" in client.get(other).headers["Content-Security-Policy"]


def test_the_dialog_offers_to_shorten_a_strip(client):
    dialog = path_of(LONGEST_SNAKE).replace("/r/", "/share/")
    offers = parse(client.get(f"{dialog}?kind=picture&steps=1-40")).select(".share-result a")
    saves = [parse(client.get(offer["href"])).select_one("#save-png") for offer in offers]
    assert [save["download"] for save in saves] == ["snake-1-24.png", "snake-1-39.png"]


def test_a_layers_sprites_stay_on_their_cells_across_a_large_board(gridreplay, tmp_path):
    """One small marble, in the corner that is furthest from a pattern's origin."""
    text = "29 1\n" + "0 " * (29 * 29 - 1) + "1\n1 1"
    file = tmp_path / "a.png"
    assert (
        gridreplay(
            "export", "blizzard", "-o", file, "--size", 630, stdin=" ".join(text.split())
        ).status
        == 0
    )
    picture, middle = Image.open(file).convert("RGB"), 0.63 * (48 + 936 * 28.5 / 29)
    near = [(x, y) for x in range(560, 630) for y in range(600, 670)]
    blue = [at for at in near if picture.getpixel(at) == (0x2F, 0x76, 0xD2)]
    assert max(abs(x + 0.5 - middle) for x, _ in blue) < 6.5  # Its radius is 5.3.
