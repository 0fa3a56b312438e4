import re

from playwright.sync_api import expect

from tests.support.inputs import LONGEST_SNAKE, TIED_HUNT, path_of

FAILED = ["net::ERR", "Failed to fetch", "status of 502", "htmx"]


def hold(user, pattern):
    """The matching requests wait in the list that this returns."""
    held = []
    user.page.route(re.compile(pattern), lambda route: held.append(route))
    return held


def wait_for(user, held, count):
    for _ in range(500):
        if len(held) >= count:
            return
        user.page.wait_for_timeout(20)
    raise AssertionError(f"only {len(held)} of {count} requests were made")


def jump(user, step):
    user("#step").fill(str(step))
    user.press("Enter")


def test_a_late_frame_never_replaces_a_newer_one(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user.settle()
    late = hold(user, "start=5001")
    user.record_steps()
    jump(user, 5001)
    jump(user, 7001)
    user.sees_step(7001)
    late[0].continue_()
    user.settle()
    assert user.steps_shown == [7001]


def test_panels_that_come_out_of_order_end_on_the_current_step(visit):
    user = visit(path_of(TIED_HUNT))
    user.settle()
    held = hold(user, r"/panel.*step=(7|8)\b")
    for count, step in enumerate((7, 8), 1):
        jump(user, step)
        wait_for(user, held, count)
    held[1].continue_()
    expect(user("#panel")).to_contain_text("223 comes before 343")
    held[0].continue_()
    user.settle()
    expect(user("#panel")).to_contain_text("223 comes before 343")


def test_a_reply_that_never_comes_is_asked_for_again(visit):
    user = visit(path_of(LONGEST_SNAKE), expecting=FAILED)
    user.settle()
    user.page.route(re.compile("start=5001&stride=1&count=1$"), lambda route: None, times=1)
    jump(user, 5001)
    user.sees_step(5001, timeout=15_000)


def test_offline_it_says_so_keeps_what_it_has_and_resumes(visit):
    user = visit(path_of(LONGEST_SNAKE), expecting=FAILED)
    user.settle()
    user.page.context.set_offline(True)
    user.press("ArrowRight", "ArrowRight")
    user.sees_step(2)
    jump(user, 5001)
    expect(user("#offline")).to_contain_text("The server cannot be reached")
    assert user.step == 2
    user.page.context.set_offline(False)
    user.sees_step(5001, timeout=15_000)
    expect(user("#offline")).to_be_empty()


def test_playback_waits_out_an_error_page_and_never_shows_it(visit):
    user = visit(path_of(LONGEST_SNAKE), expecting=FAILED)
    user.settle()
    user.page.route("**/frames/**", lambda route: route.fulfill(status=502, body="Bad Gateway"))
    user("#speed").select_option("30")
    user("#play").click()
    expect(user("#offline")).not_to_be_empty()
    expect(user("body")).not_to_contain_text("Bad Gateway")
    user.page.unroute("**/frames/**")
    user.page.wait_for_function("() => document.querySelector('#frame').dataset.step > 100")


def test_a_page_from_another_build_reloads_at_its_step(visit):
    user = visit(path_of(LONGEST_SNAKE, 20))
    user.settle()
    user.page.wait_for_timeout(400)
    user.page.route(
        "**/frames/**",
        lambda route: route.continue_(url=route.request.url.replace("build=", "build=old")),
        times=1,
    )
    with user.page.expect_event("load"):
        jump(user, 5001)
    user.sees_step(5001)
