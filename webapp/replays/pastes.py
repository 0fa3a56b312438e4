"""Reads a paste that may be a replay's link from any server. A link is decoded, never fetched."""

import re
from dataclasses import replace

from engine import catalog
from engine.paste.changes import Changes
from engine.paste.reading import Paste, PasteError, read_paste
from engine.paste.splitting import Test
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.limits import MOST_TESTS
from engine.reading.problems import InputError
from engine.reading.reader import split_lines
from webapp.replays import tokens
from webapp.replays.store import Store, StoreError

LINK = re.compile(
    r"/(?:r|embed|compare|export|present)/(?P<slug>[a-z0-9-]{1,40})/(?P<token>[\w-]*+)"
    r"(?:/(?!input\b|as/)(?P<ids>[a-z0-9_-]{1,100}))?"
    r"(?:[^\s\"<>)]{0,200}?[?&;]step=(?P<step>[0-9]{1,9}))?",
    re.ASCII,
)


def read(text: str, puzzle: AnyPuzzle | None, store: Store | None = None) -> Paste:
    """Reads a paste as input or, failing that, as links. An input wins over a link beside it.

    Raises `PasteError` if it can be read as neither.
    """
    try:
        return read_paste(text, puzzle)
    except PasteError as error:
        # An address without its scheme may begin with a number, as an input does.
        is_no_input = isinstance(error.problem, problems.Unrecognised) or len(text.split()) == 1
        linked = is_no_input and _linked(text, puzzle, store)
        if not linked:
            raise
        return linked


def _linked(text: str, puzzle: AnyPuzzle | None, store: Store | None) -> Paste | None:
    tests: dict[str, Test] = {}
    steps = 0
    for number, line in enumerate(split_lines(text), start=1):
        for link in LINK.finditer(line):
            named = catalog.find(link["slug"])
            if not named:
                continue
            if known := tests.get(link["token"]):
                if known.step is None and link["step"]:
                    tests[link["token"]] = replace(known, step=int(link["step"]))
                continue
            if puzzle not in (None, named):
                raise PasteError(InputError(number, problems.ForeignLink()), puzzle, fits=named)
            puzzle, test = named, _test(named, link, number, store)
            tests[link["token"]] = test
            steps += test.setup.most_steps()
            if len(tests) > MOST_TESTS:
                raise PasteError(InputError(number, problems.TooManyTests(MOST_TESTS)))
            if steps > named.step_limit:
                problem = problems.TooManySteps(named.step_limit, steps, len(tests))
                raise PasteError(InputError(number, problem))
    return Paste(puzzle, list(tests.values()), Changes()) if puzzle and tests else None


def _test(puzzle: AnyPuzzle, link: re.Match[str], line: int, store: Store | None) -> Test:
    try:
        setup = tokens.decode(puzzle, link["token"], store)
    except (tokens.UnknownInputError, StoreError):
        raise PasteError(InputError(line, problems.StoredElsewhere())) from None
    except tokens.BrokenLinkError:
        raise PasteError(InputError(line, problems.BrokenLink())) from None
    step = int(link["step"]) if link["step"] else None
    return Test(setup, line, puzzle.warnings(setup), step=step, mistake_ids=link["ids"])
