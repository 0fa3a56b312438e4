"""Measures the player in Chromium on a slow network. The baseline requests each step on demand."""

import random
import statistics
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.figure import Figure, percentile
from tests.benchmarks.server import GAMES, LARGEST
from tests.support.chromium import launch_options
from tests.support.server import fetch, serving
from tests.support.visitor import Visitor
from webapp.drawing.rendering import SPEEDS

NETWORK = {
    "offline": False,
    "latency": 100,
    "downloadThroughput": 10e6 / 8,
    "uploadThroughput": 10e6 / 8,
}
STALL_MS = 60
"""A frame later than this is a stall. It is well under a round trip, so any network wait counts."""
PROBE = Path(__file__).with_name("probe.js").read_text(encoding="utf-8")


@contextmanager
def players():
    """Yields a function that opens a replay with an empty browser cache."""
    with serving() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())

        @contextmanager
        def player(text, step):
            context = browser.new_context(viewport={"width": 1280, "height": 720}, locale="ko-KR")
            user = Visitor(context.new_page(), expecting=())
            user.devtools = context.new_cdp_session(user.page)
            user.devtools.send("Network.enable")
            user.devtools.send("Network.emulateNetworkConditions", NETWORK)
            link = fetch(f"{address}/replays", {"input": text}).url.partition("?")[0]
            user.page.goto(f"{link}?step={step}")
            user.page.evaluate(PROBE)
            user.settle()
            yield user
            context.close()
            assert user.errors == []

        yield player


def changes(user):
    return user.page.evaluate("() => probe.changes.splice(0)")


def press_in_turn(user, presses):
    """Presses the keys, and returns two lists of milliseconds: to each update, and to each paint.

    It mixes a held key's pace with a reader's, so that presses also land on the panel's updates.
    """
    pauses, step = random.Random(1), user.step
    for key in presses:
        user.press(key)
        step += 1 if key == "ArrowRight" else -1
        user.page.wait_for_timeout(pauses.choice([30, pauses.uniform(30, 300)]))
        while user.page.evaluate("() => probe.changes.at(-1)?.step") != step:
            user.page.wait_for_timeout(20)
    user.page.wait_for_timeout(100)
    seen = changes(user)
    assert len(seen) == len(presses)
    return [[each[end] - each["pressedAt"] for each in seen] for end in ("at", "paintedAt")]


def keys():
    with players() as player:
        for name, (text, last) in LARGEST.items():
            with player(text, last // 5) as user:
                ours = press_in_turn(user, ["ArrowRight"] * 120 + ["ArrowLeft"] * 80)
                user.page.evaluate("() => probe.keysByRequest()")
                theirs = press_in_turn(user, ["ArrowRight"] * 40)
            updated, painted, slow, slow_painted = (percentile(ms, 0.95) for ms in ours + theirs)
            yield Figure(
                f"Key press to updated frame, 95th percentile: {name}",
                f"{updated:.1f} ms, {slow / updated:.0f} times faster (painted: {painted:.0f} ms)",
                f"{slow:.0f} ms (painted: {slow_painted:.0f} ms)",
                "17 ms, 10 times faster",
                updated <= 17 and slow >= 10 * updated,
            )


def lateness(user, speed, started, ended):
    """Returns how many milliseconds late each frame came, including the first.

    Unless playback reached an end of the replay, the wait after the last frame counts too.
    """
    times = [started, *(each["at"] for each in changes(user))]
    if user.step not in (0, int(user("#scrubber").get_attribute("max"))):
        times.append(max(ended, times[-1]))
    return [after - before - 1000 / min(speed, 30) for before, after in pairwise(times)]


def play_for_a_while(user, speed, direction, by_request):
    duration = max(3000, 2200 / speed)
    user("#speed").select_option(f"{speed:g}")
    user("#speed").blur()
    # The time that a hand needs to get from the list to the button.
    user.page.wait_for_timeout(400)
    changes(user)
    started = user.page.evaluate("() => performance.now()")
    if by_request:
        user.page.evaluate("all => probe.playByRequest(...all)", [speed, direction, duration])
    else:
        user.press("Space" if direction > 0 else "Shift+Space")
        user.page.wait_for_timeout(duration)
    return lateness(user, speed, started, user.page.evaluate("() => performance.now()"))


def stalls():
    with players() as player:
        for name, (text, last) in LARGEST.items():
            ours, theirs = [], []
            for speed in SPEEDS:
                for direction, start in ((1, last // 10), (-1, last - last // 10)):
                    with player(text, start) as user:
                        ours += play_for_a_while(user, speed, direction, by_request=False)
                with player(text, last // 10) as user:
                    theirs += play_for_a_while(user, speed, 1, by_request=True)
            stalled, slow = (sum(ms > STALL_MS for ms in late) for late in (ours, theirs))
            yield Figure(
                f"Stalls at every speed, both ways: {name}",
                f"{stalled} in {len(ours)} frames (the latest by {max(ours):.0f} ms)",
                f"{slow} in {len(theirs)} frames",
                "none",
                stalled == 0,
            )


def drag_across(user):
    """Drags the scrubber to the end and most of the way back, in about two seconds each way.

    Returns the board's lag as a percentage of the track, and whether it ended on the exact step.
    """
    user.page.evaluate("() => probe.watchLag()")
    landed = user.drag_through(*(at / 10 for at in (*range(11), *range(9, 2, -1))), 0.237)
    lag = percentile(user.page.evaluate("() => lags"), 0.95)
    user.page.wait_for_timeout(500)
    return 100 * lag, user.step == landed


def drag():
    with players() as player:
        for name, (text, _) in LARGEST.items():
            with player(text, 0) as user:
                lag, exact = drag_across(user)
            with player(text, 0) as user:
                user.page.evaluate("() => probe.dragByRequest()")
                slow, _ = drag_across(user)
            yield Figure(
                f"Drag: picture's distance from the thumb, 95th percentile: {name}",
                f"{lag:.1f}% of the track; ends {'on' if exact else 'OFF'} the exact step",
                f"{slow:.1f}%",
                "within the thumb (1.7%), exact end",
                lag <= 1.7 and exact,
            )


def jump():
    with players() as player:
        for name, (text, last) in LARGEST.items():
            jumps, trips = [], []
            # Odd steps, far from the start: neither the overview nor a first window has them.
            for target in random.Random(1).sample(range(last // 2 | 1, last, 2), 12):
                with player(text, 0) as user:
                    trips.append(user.page.evaluate("() => probe.roundTrip()"))
                    user("#step").fill(str(target))
                    user.press("Enter")
                    user.page.wait_for_timeout(400)
                    (change,) = changes(user)
                    jumps.append(change["at"] - change["pressedAt"])
            assert min(jumps) > NETWORK["latency"], "a target was buffered after all"
            trip = statistics.median(trips)
            yield Figure(
                f"Jump to a step that is not buffered, slowest of 12: {name}",
                f"{max(jumps):.0f} ms",
                f"{trip:.0f} ms, a bare round trip",
                "a round trip + 50 ms",
                max(jumps) <= trip + 50,
            )


def footprint(user):
    user.devtools.send("HeapProfiler.collectGarbage")
    heap = user.devtools.send("Runtime.getHeapUsage")
    nodes = user.devtools.send("Memory.getDOMCounters")["nodes"]
    return (
        heap["usedSize"] + heap["embedderHeapUsedSize"] + heap["backingStorageSize"]
    ) / 1e6, nodes


def memory():
    text, _ = GAMES["snake"]
    with players() as player, player(text, 0) as user:
        readings = []
        for _ in range(4):
            user.page.evaluate("() => probe.walk(2500)")
            readings.append(footprint(user))
        assert user.step == 10_000
    for what, unit, (first, *later) in zip(
        ("Browser memory", "DOM nodes"),
        ("{:.1f} MB", "{}"),
        zip(*readings, strict=True),
        strict=True,
    ):
        yield Figure(
            f"{what} after 5,000, 7,500 and 10,000 steps",
            ", ".join(map(unit.format, later)),
            f"{unit.format(first)} after 2,500",
            "flat (within 10%)",
            max(later) <= 1.1 * first,
        )
