"""The watched program, on the submit page and from `check --open`."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from engine import catalog
from tests.support import corpus
from tests.support.server import GRIDREPLAY, ROOT
from tests.support.submitting import PATIENCE, Submitter

pytestmark = pytest.mark.alone


def bug_named(slug, name):
    return next(bug for bug in corpus.bugs(catalog.find(slug), "tuning") if bug.name == name)


@pytest.fixture(scope="module")
def user(browser, server):
    with browser.new_context(base_url=server, locale="en-US") as context:
        context.set_default_timeout(PATIENCE)
        yield Submitter(context.new_page(), ["Failed to load resource"])


def test_a_program_is_replayed_stepped_through_and_corrected(user, patience):
    bug, sent = bug_named("rain-dance", "last-diagonal-missed"), []
    user.page.goto("/submit/rain-dance")
    user.page.on("request", lambda request: sent.append(request.post_data or ""))
    report = user.judge(bug.file, bug.source.replace("arr", "basket"))
    assert (report["watch"]["step"], report["watch"]["variable"]) == (4, "basket")
    expect(user("#watch-conclusion")).to_contain_text("Your basket is right until Rain in round 1.")
    expect(user("#watch-conclusion")).to_contain_text("column 2 holds 1, and should hold 2.")
    expect(user(".watch-rules")).to_contain_text("four diagonal neighbours")
    expect(user("#watch .run-wrong .differing rect")).to_have_count(len(report["watch"]["cells"]))
    expect(user(".cm-line.suspect-line.top")).to_have_count(5)
    assert any('"water"' in each for each in sent)
    assert not any("basket" in each for each in sent)
    assert user.violations() == []

    wrong = user("#watch .run-wrong .labels").first.text_content()
    user("#watch-scrubber").fill("0")
    expect(user("#watch .differing rect")).to_have_count(0)
    user("[data-line-by='1']").click()
    expect(user("#watch-line")).to_have_text(f"After line {user.marked_line}")
    assert user("#watch .run-wrong .labels").first.text_content() != wrong
    user("#watch-lines").press("End")
    assert user("#watch .run-wrong .labels").first.text_content() == wrong

    user("[data-fact=water]").select_option("")
    expect(user("#watch-conclusion")).not_to_contain_text("basket")


@pytest.mark.parametrize(
    ("slug", "name", "variable"),
    [
        ("snake", "apple-compared-not-cleared", "apple"),
        ("robot-vacuum", "straight-ahead-never-tried", "pos"),
    ],
    ids=["cpp", "c"],
)
def test_compiled_programs_are_watched(user, patience, slug, name, variable):
    bug = bug_named(slug, name)
    user.page.goto(f"/submit/{slug}")
    assert user.judge(bug.file, bug.source)["watch"]["variable"] == variable
    expect(user("#watch .board")).to_have_count(2)


def test_the_verdict_stands_if_the_watching_fails(browser, server, patience):
    bug = bug_named("robot-vacuum", "straight-ahead-never-tried")
    with browser.new_context(base_url=server) as context:
        context.route("**/*tree-sitter*.tgz", lambda route: route.abort())
        user = Submitter(context.new_page(), ["Failed to load resource", "download"])
        user.page.goto("/submit/robot-vacuum")
        report = user.judge(bug.file, bug.source)
    assert (report["verdict"], report["watch"]) == ("wrong-answer", None)


def test_check_opens_the_page(user, patience, tmp_path):
    bug = bug_named("baby-shark", "clock-overwritten")
    (tmp_path / "Main.java").write_text(f"// <b>x</b>\n{bug.source}", encoding="utf-8")
    command = [*GRIDREPLAY, "check", "baby-shark", str(tmp_path / "Main.java"), "--open"]
    settings = {"BROWSER": f"{sys.executable} -c pass %s", "GRIDREPLAY_DATA_DIR": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | settings, **pipes) as check:
        try:
            printed = []
            while "/watch/" not in (line := check.stdout.readline()) and line:
                printed.append(line)
            assert "Your `sec` is right until" in "".join(printed)
            user.page.goto(line.strip())
            expect(user("#watch-conclusion")).to_contain_text("Your sec is right until")
            writer = 2 + bug.source.splitlines().index("            sec = depth;")
            expect(user("#watch-conclusion")).to_contain_text(f"Line {writer} wrote it last.")
            expect(user("#watch-listing li").first).to_have_text("// <b>x</b>")
            expect(user("#watch-listing .top")).to_have_count(5)
            assert user.violations() == []
            assert user.page.request.get(line.strip() + "x").status == 404
        finally:
            check.terminate()
