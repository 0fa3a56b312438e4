"""Fuzzes the reader or the link decoder with atheris. docs/architecture.md has the command."""

import contextlib
import sys
import tempfile
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["engine", "webapp"]):
    from engine.catalog import PUZZLES
    from engine.paste.reading import read_paste
    from engine.paste.screening import text_of_file
    from engine.reading.problems import InputError
    from webapp.replays import tokens
    from webapp.wording import errors, notices
    from webapp.wording.languages import translations

from tests.engine.test_pastes import READINGS, REFUSALS
from tests.webapp.test_links import sealed

QUICK_STEPS = 300


def reader(data):
    try:
        paste = read_paste(text_of_file(data))
    except InputError as error:
        paste = errors.refusal(error, translations("ko"))
    if isinstance(paste, str):
        assert paste.isprintable()
        return
    assert paste.tests
    notices.about_changes(paste.changes, translations("ko"))
    for test in paste.tests:
        assert tokens.decode(paste.puzzle, tokens.encode(paste.puzzle, test.setup)) == test.setup
        if test.setup.most_steps() < QUICK_STEPS:
            notices.about_test(
                paste.puzzle, test, paste.puzzle.outcome(test.setup), translations("ko")
            )


def link(data):
    """As a token; then sealed, to get past the checksum, as packed bytes and as the input."""
    for puzzle in PUZZLES:
        packings = (data, zlib.compress(data, wbits=-15))
        for token in (data.decode("latin-1"), *(sealed(each, puzzle.slug) for each in packings)):
            with contextlib.suppress(tokens.BrokenLinkError):
                setup = tokens.decode(puzzle, token)
                assert puzzle.read(setup.text()) == setup


if __name__ == "__main__":
    target = {"reader": reader, "link": link}[sys.argv[1]]
    corpus = Path(tempfile.mkdtemp())
    seeds = [row[0] for row in (*READINGS.values(), *REFUSALS.values())]
    seeds += [text for _, tests in READINGS.values() for text, _ in tests]
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed.encode())
    atheris.Setup([sys.argv[0], str(corpus), "-timeout=5", *sys.argv[2:]], target)
    atheris.Fuzz()
