"""Judges programs on the submit page, beside `check` on the same programs."""

import sys
import time
from collections import Counter
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.benchmarks.blind import checked
from tests.benchmarks.figure import Figure
from tests.benchmarks.server import chosen_puzzles
from tests.support.blind import bugs, right_programs
from tests.support.chromium import launch_options
from tests.support.inputs import SNAKE
from tests.support.server import fetch_runtimes, serving
from tests.support.submitting import PATIENCE, Submitter

_FILES = ("solution.py", "solution.js", "solution.c", "solution.cpp")
_WATCH_TASKS = """() => {
    window.longest = 0;
    new PerformanceObserver((list) => {
        longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
}"""


@contextmanager
def _user():
    """Yields a visitor whose browser already has the runtimes."""
    fetch_runtimes()
    with serving() as address, sync_playwright() as playwright:
        context = playwright.chromium.launch(**launch_options()).new_context(base_url=address)
        context.set_default_timeout(PATIENCE)
        user = Submitter(context.new_page(), ())
        user.page.goto("/submit/snake")
        user.choose_file("a.c", "int main(void) {}")
        user.run()
        yield user


def _timed(job, *arguments):
    start = time.perf_counter()
    return job(*arguments), time.perf_counter() - start


def _sources(puzzle):
    return right_programs(puzzle, "tuning") | right_programs(puzzle, "browser")


def _first_bug(puzzle, file):
    return next(b for b in [*bugs(puzzle, "tuning"), *bugs(puzzle, "browser")] if b.file == file)


def submit():
    """Times each right program, and compares the verdicts on it and on one bug in it."""
    counts = Counter()
    with _user() as user:
        for puzzle in chosen_puzzles():
            user.page.goto(f"/submit/{puzzle.slug}")
            # Fetches the puzzle's cases, which a returning visitor has too.
            user.judge("Main.java", "class Main {}")
            for file in _FILES:
                source, bug = _sources(puzzle)[file], _first_bug(puzzle, file)
                _, theirs = _timed(checked, puzzle, file, source)
                report, ours = _timed(user.judge, file, source)
                most = 2 * theirs if file.endswith((".py", ".js")) else theirs + 10
                yield Figure(
                    f"Judge to verdict: {puzzle.slug}, {file}",
                    f"{ours:.1f} s, {report['verdict']}",
                    f"{theirs:.1f} s, `check`",
                    f"{most:.1f} s",
                    ours <= most and report["verdict"] == "accepted",
                )
                both = user.judge(file, bug.source), checked(puzzle, file, bug.source)
                said = [(each["verdict"], each["mistakes"]) for each in both]
                print(puzzle.slug, file, bug.name, *said, file=sys.stderr, flush=True)
                counts.update(bugs=1, same=said[0] == said[1])
    measured = f"{counts['same']} of {counts['bugs']}"
    what = "Bugs with the same verdict and mistakes as from `check`"
    yield Figure(what, measured, "", "all", counts["same"] == counts["bugs"])


def resubmit():
    """Times the result on the last failing input, and types while the rest runs."""
    with _user() as user:
        for file, target in [("solution.py", 1), ("solution.cpp", 5)]:
            start = "#include <bits/stdc++.h>\n" * file.endswith(".cpp")
            user.judge(file, start + _first_bug(SNAKE, file).source)
            user.type_source(start + _sources(SNAKE)[file])
            user.page.evaluate(_WATCH_TASKS)
            user("#judge").click()
            _, seconds = _timed(user("#retried:visible").wait_for)
            what = f"Judging again, to the last failing input: {file}"
            yield Figure(what, f"{seconds:.1f} s", "", f"{target} s", seconds <= target)
            user(".cm-content").click()
            while user("main[data-state=busy]").count():
                user.page.keyboard.type("x", delay=50)
                user.page.mouse.wheel(0, 40)
            longest = user.page.evaluate("() => longest")
            measured = f"{longest:.0f} ms" if longest else "under 50 ms"
            yield Figure(f"Longest task meanwhile: {file}", measured, "", "100 ms", longest <= 100)
