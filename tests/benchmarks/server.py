"""Measures a real server's time to open a link, and the size of the scripts and styles it sends."""

import statistics
from urllib.request import ProxyHandler, Request, build_opener

from bs4 import BeautifulSoup

from engine.catalog import PUZZLES
from tests.benchmarks.figure import Figure, side_by_side
from tests.support.inputs import SHARK, SNAKE, path_of
from tests.support.kits import kit
from tests.support.server import serving
from webapp.presentation.puzzle import presentation

LARGEST = {
    puzzle.slug: (text := kit(puzzle).largest, puzzle.play(puzzle.read(text)).last)
    for puzzle in PUZZLES
}
"""Each puzzle's largest input and its last step, by slug. The command line may drop puzzles."""
GAMES = {slug: LARGEST[slug] for slug in (SNAKE.slug, SHARK.slug)}


def chosen_puzzles():
    return [puzzle for puzzle in PUZZLES if puzzle.slug in LARGEST]


def get(address, encoding="gzip"):
    request = Request(address, headers={"Accept-Encoding": encoding, "Accept-Language": "ko"})
    with build_opener(ProxyHandler({})).open(request) as reply:
        return reply.read()


def first_and_second_request(path):
    with serving() as address:
        return side_by_side(*[lambda: get(address + path)] * 2, rounds=1)


def cold():
    for name, (text, last) in GAMES.items():
        runs = [first_and_second_request(path_of(text, last)) for _ in range(5)]
        first, second = map(statistics.median, zip(*runs, strict=True))
        what = f"Link to the last step, nothing cached: {name}"
        yield Figure(
            what, f"{first:.0f} ms", f"{second:.0f} ms, asked again", "100 ms", first <= 100
        )


def size():
    with serving() as address:
        for puzzle in chosen_puzzles():
            name, path = puzzle.slug, path_of(presentation(puzzle).examples[0].text, None, puzzle)
            page = BeautifulSoup(get(address + path, "identity"), "html.parser")
            tags = page.select("script, link[rel=stylesheet], link[rel=modulepreload]")
            files = {tag.get("src") or tag["href"] for tag in tags}
            sizes = {file: len(get(address + file)) / 1000 for file in files}
            total, htmx = sum(sizes.values()), sum(sizes[f] for f in files if "htmx" in f)
            what = f"Scripts and styles, gzipped: {name}"
            yield Figure(
                what, f"{total:.1f} KB", f"{htmx:.1f} KB, htmx alone", "45 KB", total <= 45
            )
