"""The heaviest inputs of each puzzle, and the heaviest request that each route takes for one."""

import json
from itertools import islice
from typing import NamedTuple
from urllib.parse import urlencode

from engine.reading.limits import LARGEST_INPUT, MOST_TESTS
from tests.support.inputs import SHARED
from tests.support.kits import kit
from webapp.assets import build
from webapp.drawing import arrays
from webapp.export.jobs import ExportOptions, TooLongError, export_job
from webapp.presentation.display import DisplayOptions
from webapp.replays import tokens
from webapp.replays.replay import uncached_replay
from webapp.views.prints import LARGEST_PRINTS
from webapp.wording.languages import translations

FORM, JSON = "application/x-www-form-urlencoded", "application/json"


class Request(NamedTuple):
    name: str
    path: str
    body: bytes | None = None
    content_type: str = FORM


def inputs_at_limits(puzzle):
    """Returns the largest input for each of a puzzle's limits, by the limit's name."""
    texts = {name: limit.largest for name, limit in kit(puzzle).limits.items()}
    texts.pop("steps of a paste", None)
    texts |= kit(puzzle).heaviest
    for file in (SHARED / "puzzles" / str(puzzle.number)).glob("*.txt"):
        texts[file.stem] = file.read_text()
    return texts


def form(**fields):
    return urlencode(fields).encode()


def wrong_prints(replay):
    """Returns a board for each round, as far as the limit allows, with a slip in the fifth."""
    boards, size = [], 0
    for number, end in enumerate(islice(replay.timeline.round_ends, 1, None)):
        board = arrays.text(replay, end, "", DisplayOptions("en"))
        board = f"{int(board.split()[0]) + 1} {board.split(' ', 1)[1]}" if number == 4 else board
        if (size := size + len(board) + 1) > LARGEST_PRINTS - 20:
            break
        boards.append(board)
    return "\n".join([*boards, "123456\n"])


def requests_for(puzzle, text, token=None):
    """Yields a request for every route that simulates, apart from the exports."""
    replay = uncached_replay(puzzle, puzzle.read(text), token)
    slug, token, last = puzzle.slug, replay.token, replay.last
    frames = f"/frames/{slug}/{token}/%s?build={build()}&language=ko&base=1"
    mistake = puzzle.mistakes[0].id
    yield Request("paste", "/replays", form(input=text))
    yield Request("preview", "/preview", form(input=f"{text}-> 7", play=1))
    yield Request("player", f"/r/{slug}/{token}?step={last}&tab=cell&near=1")
    yield Request("input", f"/r/{slug}/{token}/input")
    yield Request("embed", f"/embed/{slug}/{token}")
    yield Request("share", f"/share/{slug}/{token}?kind=gif")
    yield Request("window", frames % "window" + f"&start={last}&stride=-{last // 64 + 1}&count=64")
    yield Request("overview", frames % "overview")
    for tab in ("why", "cell", "table"):
        yield Request(f"{tab} tab", frames % "panel" + f"&step={last // 2}&tab={tab}")
    for array in filter(None, arrays.titles(puzzle, translations("en"))):
        yield Request("array", frames % "text" + f"&step={last // 2}&array={array}")
    yield Request("presenting", f"/present/{slug}/{token}?step={last}")
    yield Request("comparison", f"/compare/{slug}/{token}/{mistake}")
    yield Request("prints", f"/find/{slug}/prints", form(input=text, prints=wrong_prints(replay)))
    yield Request("typed answer", f"/find/{slug}/output", form(input=text, output=123456))
    yield Request("own test", f"/submit/{slug}/inputs", json.dumps({"input": text}).encode(), JSON)
    facts = dict.fromkeys(["sanitizer", "line", "step"]) | {"pairs": [], "notes": [], "cases": 1}
    facts |= {"verdict": "wrong-answer", "input": text, "mistakes": [mistake]}
    yield Request("verdict", f"/submit/{slug}/verdict", json.dumps(facts).encode(), JSON)
    seen = json.dumps({"input": text, "watch": [[], None], "chosen": None})
    yield Request("watch", f"/watch/{slug}", seen.encode(), JSON)
    if not replay.warnings:
        yield Request("diagnosis", f"/find/{slug}?seen={token}.123456")
    if puzzle.editor:
        draft = puzzle.editor.start.text()
        yield Request("editor", f"/edit/{slug}", form(action="type", draft=draft, input=text))


def table_of(puzzle, text):
    """Returns a paste of as many copies of a test as the limits allow."""
    copies = min(MOST_TESTS, puzzle.step_limit // max(puzzle.read(text).most_steps(), 1))
    table = text * max(min(copies, LARGEST_INPUT // len(text)), 1)
    return Request("table of tests", "/replays", form(input=table, puzzle=puzzle.slug))


def requests_without_input(puzzle):
    yield Request("random", f"/random/{puzzle.slug}", form(size="large"))
    yield Request("guided tests", f"/find/{puzzle.slug}")
    yield Request("tests as a ZIP", f"/puzzles/{puzzle.slug}/tests.zip")
    yield Request("cases for the judge", f"/runtimes/{build()}/cases/{puzzle.slug}.json")


def pasted_links(puzzle, text):
    """Returns a paste of as many links as fit, to inputs that differ in their last number."""
    start, _, _ = text.rstrip().rpartition(" ")
    setups = (puzzle.read(f"{start} {number}\n") for number in range(1, 41))
    links = "\n".join(tokens.replay_path(puzzle, tokens.encode(puzzle, each)) for each in setups)
    return Request("links", "/replays", form(input=links[:LARGEST_INPUT].rpartition("\n")[0]))


def largest_exports(puzzle, text):
    """Yields, for each format, the job with the most frames at its usual and its greatest size."""
    replay, display = uncached_replay(puzzle, puzzle.read(text)), DisplayOptions("ko", 1)
    for format, size in [("gif", 500), ("gif", 2000), ("png", 2000), ("svg", 2000), ("html", None)]:
        options = ExportOptions(first=0, size=size)
        try:
            yield export_job(replay, format, options, display)
        except TooLongError as error:
            options = ExportOptions(first=0, every=error.thinner_every, size=size)
            yield export_job(replay, format, options, display)
