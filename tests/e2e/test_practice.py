"""The home page's two jobs, sets, and the marks of what was tried and solved."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.visitor import PHONE

DEVICES = pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
FIRST_FORMAT = {"status:robot-vacuum": "accepted", "status:blizzard": "tried"}
"""What the browser keeps. It is released, and must always be read."""


def keeping(items):
    return lambda page: page.add_init_script(f"Object.assign(localStorage, {json.dumps(items)})")


def marks(user):
    """Returns the mark on each card that has one."""
    cards = user(".exhibit:has(.status > :visible)").all()
    return {
        card.get_attribute("data-puzzle"): card.locator(".status").inner_text() for card in cards
    }


@DEVICES
@pytest.mark.parametrize("locale", ["en-US", "ko-KR"])
def test_both_jobs_are_on_the_first_screen(visit, device, locale):
    user = visit(locale=locale, **device)
    for part in ("#pick", "#input", "#submit"):
        expect(user(part)).to_be_in_viewport(ratio=1)


def test_kept_marks_show_in_the_gallery_and_after_a_search(visit):
    draft = {"draft:snake": json.dumps({"source": "1", "failing": "2\n"}, separators=",:")}
    user = visit(before=keeping(FIRST_FORMAT | draft))
    assert marks(user) == {"robot-vacuum": "Solved", "snake": "Tried", "blizzard": "Tried"}
    expect(user("#pick li:visible b").first).to_have_text("Robots on a Conveyor Belt")
    assert user.violations() == []
    user("#search").fill("백준 로봇 청소기")
    expect(user(".exhibit")).to_have_count(1)
    expect(user(".exhibit .is-accepted")).to_be_visible()


@DEVICES
def test_a_leader_makes_a_set_and_a_member_sees_their_own_marks(visit, device):
    leader = visit(locale="ko-KR", color_scheme="dark", **device)
    leader("#make-set").click()
    for name in ("로봇 청소기", "블리자드"):
        leader.page.get_by_label(name).check()
    leader("#set-title").fill("3주차 <b>")
    assert leader.violations() == []
    leader.page.get_by_role("button", name="링크 만들기").click()
    leader("#copy-set").click()
    expect(leader("#toast")).to_have_text("복사했습니다")
    link = leader.clipboard()
    assert link.endswith("puzzles=14503,21611")
    assert (marks(leader), leader.violations()) == ({}, [])
    member = visit(link, before=keeping(FIRST_FORMAT), **device)
    expect(member("h1")).to_have_text("3주차 <b>")
    expect(member(".tally")).to_have_text("1 of 2 solved")
    assert marks(member) == {"robot-vacuum": "Solved", "blizzard": "Tried"}
    assert member.violations() == []
    member("[data-puzzle=blizzard] a", has_text="Judge my code").click()
    expect(member.page).to_have_url(re.compile("/submit/blizzard$"))


def test_known_mistakes_stay_folded_until_asked_for(visit):
    user = visit("/puzzles/adult-shark")
    expect(user(".fix").first).to_be_hidden()
    user("#mistakes summary").click()
    expect(user(".fix").first).to_be_visible()
    assert user.violations() == []
