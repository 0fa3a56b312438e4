import pytest
from playwright.sync_api import expect

from tests.support.inputs import HEAVY_SHARK, LONGEST_SNAKE, SMALL_SHARK, SMALL_SNAKE, path_of


def test_buttons(visit):
    user = visit(path_of(SMALL_SNAKE))
    for button, step in [("#forward", 1), ("#last", 12), ("#back", 11), ("#first", 0)]:
        user(button).click()
        user.sees_step(step)
        expect(user("#scrubber")).to_have_value(str(step))
        expect(user("#step")).to_have_value(str(step))


@pytest.mark.parametrize("focused", ["body", "#scrubber", "#forward"])
def test_keys(visit, focused):
    user = visit(path_of(SMALL_SHARK))
    user(focused).focus()
    presses = [("ArrowLeft", 0), ("ArrowRight", 1), ("End", 20), ("ArrowRight", 20)]
    for key, step in [*presses, ("ArrowLeft", 19), ("Home", 0)]:
        user.press(key)
        user.sees_step(step)


@pytest.mark.parametrize(("typed", "step"), [("7", 7), ("999", 12), ("-4", 0), ("", 3)])
def test_the_step_field(visit, typed, step):
    user = visit(path_of(SMALL_SNAKE, 3))
    user("#step").fill(typed)
    user.press("Enter")
    user.sees_step(step)
    expect(user("#step")).to_have_value(str(step))


def test_play_shows_every_step_and_stops_at_the_end(visit):
    user = visit(path_of(SMALL_SNAKE))
    user("#speed").select_option("15")
    user.record_steps()
    user("#play").click()
    user.sees_step(12)
    assert user.steps_shown == list(range(1, 13))
    expect(user("#play")).to_have_accessible_name("Play (Space)")


def test_space_plays_and_pauses(visit):
    user = visit(path_of(LONGEST_SNAKE))
    user.press("Space")
    expect(user("#play")).to_have_accessible_name("Pause (Space)")
    user.page.wait_for_function("() => document.querySelector('#frame').dataset.step >= 2")
    user.press("Space")
    paused_at = user.step
    user.page.wait_for_timeout(700)
    assert user.step == paused_at


def test_play_at_the_end_starts_again(visit):
    user = visit(path_of(SMALL_SNAKE, 12))
    user.record_steps()
    user("#play").click()
    user.page.wait_for_function("() => stepsShown.length > 1")
    assert user.steps_shown[:2] == [0, 1]


def test_the_top_speed_is_500_steps_a_second(visit):
    def stop_the_clock(page):
        # Before the page loads: pausing jumps ahead, which would time out a request under way.
        page.clock.install(time=0)
        page.clock.pause_at(600)

    def run_clock(times, milliseconds):
        for _ in range(times):
            user.page.wait_for_timeout(20)
            while user(".htmx-request").count():
                user.page.wait_for_timeout(20)
            user.page.clock.run_for(milliseconds)

    user = visit(path_of(LONGEST_SNAKE, 5000), before=stop_the_clock)
    user("#speed").select_option("500")
    run_clock(8, 20)
    user.press("Space")
    run_clock(8, 250)
    assert user.step == pytest.approx(6000, abs=32)


@pytest.mark.parametrize(
    ("text", "last"), [(LONGEST_SNAKE, 10_000), (HEAVY_SHARK, 150)], ids=["snake", "shark"]
)
def test_a_drag_to_and_fro_follows_the_thumb_and_ends_on_its_step(visit, text, last):
    requests = []
    user = visit(
        path_of(text), before=lambda page: page.on("request", lambda each: requests.append(each))
    )
    user.settle()
    requests.clear()
    user.record_steps()
    landed = user.drag_through(0, 1, 0.1, 0.63)
    assert landed == pytest.approx(0.63 * last, rel=0.03)
    user.sees_step(landed)
    assert last in user.steps_shown
    assert len(set(user.steps_shown)) > 20
    fetches = [request for request in requests if request.resource_type == "fetch"]
    assert {request.headers.get("hx-request") for request in fetches} == {"true"}


def test_stepping_uses_the_buffer(visit):
    user = visit(path_of(LONGEST_SNAKE, 500))
    user.settle()
    user.page.route("**/frames/**", lambda route: None)
    user.press(*["ArrowRight"] * 20, *["ArrowLeft"] * 40)
    user.sees_step(480)


def test_the_snake_glides_to_a_neighbouring_step_but_not_on_a_jump(visit):
    user = visit(path_of(SMALL_SNAKE, 3))
    user.settle()
    forwards = dict(user.motion_after("ArrowRight"))
    assert forwards == {"head": [[350, 50], [350, 150]], "snake": ["-200", "-100"]}
    back = dict(user.motion_after("ArrowLeft"))
    assert back == {"head": [[350, 150], [350, 50]], "snake": ["0", "-100"]}
    assert user.motion_after("End") == []


def test_fish_glide_from_where_they_were_and_the_shark_along_its_path(visit):
    user = visit(path_of("1 1\n2 2 5\n4 4\n", 1))
    user.settle()
    assert user.motion_after("ArrowRight") == [["235", [[181, 150], [281, 150]]]]
    assert user.motion_after("ArrowRight") == [
        ["shark", [[350, 350], [350, 250], [350, 150], [250, 150]]]
    ]
    assert user.motion_after("ArrowLeft") == [
        ["shark", [[250, 150], [350, 150], [350, 250], [350, 350]]]
    ]
    assert user.motion_after("ArrowLeft") == [["225", [[281, 150], [181, 150]]]]


def test_a_frame_reached_by_stepping_is_the_frame_of_its_link(visit):
    shape = """frame => [...frame.querySelectorAll("*")].map(element => [
        element.namespaceURI, element.tagName, element.children.length ? "" : element.textContent,
        [...element.attributes].map(each => `${each.name}=${each.value}`).sort(),
    ])"""
    user = visit(path_of(HEAVY_SHARK, 90))
    for step in range(91, 97):
        user.press("ArrowRight")
        user.sees_step(step)
        user.page.wait_for_function("() => !document.getAnimations().length")
        fresh = visit(path_of(HEAVY_SHARK, step))
        assert user("#frame").evaluate(shape) == fresh("#frame").evaluate(shape)
