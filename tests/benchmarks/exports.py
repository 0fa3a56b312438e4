"""Measures exports from a real server, and the player's speed while they render."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

from tests.benchmarks.browser import players, press_in_turn
from tests.benchmarks.figure import Figure, percentile, side_by_side
from tests.benchmarks.server import GAMES, get
from tests.support.inputs import path_of
from tests.support.server import serving


def export(address, text, ending):
    return get(address + path_of(text).replace("/r/", "/export/") + ending, "identity")


def exports():
    with serving() as address:
        export(address, GAMES["shark-duplication"][0], ".gif?to=1")
        for name, (text, last) in GAMES.items():
            gif = partial(export, address, text, ".gif?from=51&to=150&lang=ko")
            frame = partial(export, address, text, f".png?step={last - 2}&size=400&lang=ko")
            card = partial(export, address, text, f".png?step={last - 2}&card=1&lang=ko")
            gif_ms, frame_ms, card_ms = side_by_side(gif, frame, card, rounds=3)
            megabytes = len(gif()) / 1e6
            yield Figure(
                f"GIF of 100 frames: {name}",
                f"{gif_ms / 1000:.1f} s, {megabytes:.2f} MB",
                f"{frame_ms / 10:.1f} s, a PNG for each",
                "5 s, 1 MB",
                gif_ms <= 5000 and megabytes < 1,
            )
            baseline = f"{frame_ms:.0f} ms, a PNG 400 px wide"
            yield Figure(
                f"Preview picture: {name}", f"{card_ms:.0f} ms", baseline, "200 ms", card_ms <= 200
            )
        text = GAMES["snake"][0]
        whole, one = (len(export(address, text, end)) / 1e6 for end in (".html", ".html?to=0"))
    yield Figure(
        "Offline file: snake", f"{whole:.2f} MB", f"{one:.2f} MB with one frame", "2 MB", whole < 2
    )


def busy():
    """Times key presses with and without GIFs rendering, in turns so that noise affects both."""
    presses = ["ArrowRight"] * 30 + ["ArrowLeft"] * 20
    with players() as player, ThreadPoolExecutor(2) as pool:
        for name, (text, last) in GAMES.items():
            quiet, loaded = [], []
            with player(text, last // 5) as user:
                address = user.page.url.partition("/r/")[0]
                for _ in range(3):
                    quiet += press_in_turn(user, presses)[0]
                    done = Event()
                    jobs = [pool.submit(render_until, done, address) for _ in range(2)]
                    loaded += press_in_turn(user, presses)[0]
                    done.set()
                    assert all(job.result() for job in jobs)
            ours = percentile(loaded, 0.95)
            what = f"Key press to updated frame while two GIFs render, 95th percentile: {name}"
            yield Figure(
                what,
                f"{ours:.1f} ms",
                f"{percentile(quiet, 0.95):.1f} ms without",
                "17 ms",
                ours <= 17,
            )


def render_until(done, address):
    made = 0
    while not done.is_set():
        made += len(export(address, GAMES["shark-duplication"][0], ".gif?from=100"))
    return made
