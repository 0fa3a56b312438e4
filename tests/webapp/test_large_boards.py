"""A very large board is an averaged picture, and its exact cells are sent a part at a time."""

import base64
import io

from PIL import Image

from engine.puzzles.tornado import TORNADO
from tests.support.boards import board
from tests.support.html import parse, words_in
from tests.support.inputs import SMALL_SNAKE, path_of
from webapp.assets import build
from webapp.drawing.heat import HeatMap, Scale
from webapp.drawing.layers import outlines

DUNES = board([301], 301, 301, 0, first=[700, 800])


def detail(address, query):
    return f"{address.replace('/r/', '/frames/')}/detail?build={build()}&language=en&base=1&{query}"


def test_a_picture_averages_down_to_250_cells_a_side():
    rows = [[0] * 499 for _ in range(499)]
    rows[0][0], rows[2][2], rows[498][498] = 400, 40, 100
    address = HeatMap(rows, Scale("#102030", (1, 100))).picture()
    picture = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGBA")
    assert picture.size == (250, 250)
    alphas = [picture.getpixel(at)[3] for at in [(0, 0), (1, 1), (0, 1), (249, 249)]]
    assert (picture.getpixel((0, 0))[:3], alphas) == ((16, 32, 48), [184, 31, 0, 184])


def test_an_outline_has_only_the_outer_edges():
    assert outlines([[(1, 1), (1, 2)]]) == "M0 0h1M1 0h1M0 1h1M1 1h1M0 0v1M2 0v1"


def test_the_cells_far_from_the_focus_come_on_request(client):
    address = path_of(DUNES, puzzle=TORNADO)
    assert "700" not in parse(client.get(address)).select_one("[data-labels]")["data-labels"]
    layer = parse(client.get(detail(address, "step=5&row=2&column=3"))).select_one("[data-labels]")
    assert (layer["data-area"], layer["data-labels"][:10]) == ("1 1 32", "700,800,0,")
    assert client.get(detail(path_of(SMALL_SNAKE), "step=0")).status_code == 404


def test_the_table_and_the_listing_show_a_part_and_say_so(client):
    page = parse(client.get(f"{path_of(DUNES, 0, TORNADO)}&tab=table"))
    assert "cells around (151, 151)" in words_in(page.select_one("#panel"))
    assert len(page.select(".board-table tr")) == 33
    assert page.select_one("#input-text").get_text().endswith("…\n…")
    assert client.get(page.select_one(".listing a")["href"]).text == DUNES


def test_an_export_has_the_picture(gridreplay, tmp_path):
    sandy = board([301], 301, 301, 1000)
    assert gridreplay("export", "tornado", "-o", tmp_path / "a.png", stdin=sandy).status == 0
    red, _, blue = Image.open(tmp_path / "a.png").convert("RGB").getpixel((200, 300))
    assert red - blue > 80
