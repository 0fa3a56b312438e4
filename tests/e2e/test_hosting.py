"""A browser in front of the documented nginx, and across an upgrade."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.inputs import LONGEST_SNAKE, path_of, too_long_for_an_address
from tests.support.nginx import documented_settings, nginx
from tests.support.server import ROOT, free_port, instance

AWAY = ["net::ERR", "Failed to fetch", "htmx"]


@pytest.fixture
def site(tmp_path, data_dir):
    port = free_port()
    settings = documented_settings(port) | {"data_dir": data_dir}
    with instance(**settings) as a, instance(**settings) as b, nginx(tmp_path, port, (a, b)):
        yield settings["public_url"], [a, b]


def play_at_top_speed(user):
    user("#speed").select_option(index=user("#speed option").count() - 1)
    user("#play").click()


def passes_step(user, step):
    passed = "step => Number(document.querySelector('#frame')?.dataset.step) > step"
    user.page.wait_for_function(passed, arg=step, timeout=60_000)


def test_a_replay_plays_on_when_its_instance_stops(visit, site):
    root, instances = site
    user = visit(root, ignore_https_errors=True)
    user.paste(LONGEST_SNAKE)
    assert user.page.url.startswith(root + path_of(LONGEST_SNAKE))
    play_at_top_speed(user)
    passes_step(user, 50)
    idle, serving = sorted(instances, key=lambda each: "/window" in each.log)
    assert "/window" not in idle.log
    serving.process.terminate()
    assert serving.process.wait(30) == 0
    user("#step").fill("5000")
    user.press("Enter")
    user.sees_step(5000)
    user("#play").click()
    passes_step(user, 5300)
    assert "/window 200" in idle.log
    expect(user("#offline")).to_be_empty()


def test_long_links_and_an_outage_behind_nginx(visit, site, tmp_path):
    root, instances = site
    text = too_long_for_an_address()
    user = visit(root + path_of(text, 7), ignore_https_errors=True, expecting=["status of", *AWAY])
    user.sees_step(7)
    assert "주소가 너무 깁니다" in user.page.request.post(root, data="1" * 17_000_000).text()
    user.page.goto(f"{root}/?lang=ko")
    user.paste(text)
    assert user.page.url.startswith(f"{root}/r/snake/2")
    expect(user("html")).to_have_attribute("lang", "ko")
    for each, shown in zip(
        sorted(instances, key=lambda each: "/replays" not in each.log),
        ("#frame", "text=서버가 응답하지 않습니다"),
        strict=True,
    ):
        each.process.kill()
        each.process.wait()
        user.page.reload()
        expect(user(shown)).to_be_visible()
    assert "snake" not in (tmp_path / "error.log").read_text()


def test_a_playing_page_goes_on_across_an_upgrade(visit, tmp_path):
    for folder in ("engine", "webapp", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    with (tmp_path / "static" / "css" / "base.css").open("a") as sheet:
        sheet.write("body { --release: next; }")
    with instance() as old:
        user = visit(old.address + path_of(LONGEST_SNAKE, 3000), expecting=AWAY)
        play_at_top_speed(user)
        passes_step(user, 3000)
        speed = user("#speed").input_value()
    expect(user("#offline")).not_to_be_empty(timeout=60_000)
    reached = user.step
    with instance(old.port, code=tmp_path):
        expect(user("body")).to_have_css("--release", "next", timeout=30_000)
        assert user.step >= reached > 3000
        passes_step(user, user.step + 300)
        expect(user("#speed")).to_have_value(speed)


def test_a_rate_limit_is_not_called_an_outage(visit):
    with instance(rate_typing="1/day") as server:
        user = visit(f"{server.address}/edit/snake", expecting=["status of 429", "htmx"])
        user("#random").dblclick()
        expect(user("#toast")).to_contain_text("Too many requests")
        expect(user("#draft")).to_be_visible()
