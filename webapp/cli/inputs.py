"""Reads a command's PUZZLE and FILE arguments, and reports errors and notices about them."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from engine import catalog
from engine.paste.reading import Paste
from engine.paste.screening import text_of_file
from engine.puzzle import AnyPuzzle
from engine.reading.limits import LARGEST_INPUT
from engine.reading.problems import InputError
from engine.simulation.timeline import Outcome
from webapp.cli.console import UserError
from webapp.cli.store import settings_in
from webapp.presentation.display import Translations
from webapp.replays import pastes
from webapp.replays.replay import Replay, uncached_replay
from webapp.replays.store import open_store
from webapp.wording import errors, notices
from webapp.wording.quoting import visible


def puzzle_named(name: str, translations: Translations) -> AnyPuzzle:
    if puzzle := catalog.find(name):
        return puzzle
    raise UserError(errors.unknown_puzzle(name, translations))


def read_input(name: str, file: str, translations: Translations) -> Paste:
    puzzle = puzzle_named(name, translations)
    try:
        is_link = file.lower().startswith(("http://", "https://")) or (
            pastes.LINK.search(file) and not os.path.lexists(file)
        )
        text = file if is_link else text_of_file(_first_bytes(file, translations))
        return pastes.read(text, puzzle, open_store(settings_in(translations)))
    except InputError as error:
        raise UserError(errors.refusal(error, translations)) from error


def one_replay(paste: Paste, translations: Translations) -> Replay:
    """Plays the paste's only test. Raises `UserError` if it has several."""
    if len(paste.tests) > 1:
        raise UserError(errors.several_tests(len(paste.tests), translations))
    list(play_and_tell(paste, translations))
    return uncached_replay(paste.puzzle, paste.tests[0].setup)


def play_and_tell(paste: Paste, translations: Translations) -> Iterator[Outcome]:
    """Yields each test's outcome, and prints the notices about it to standard error."""
    _ = translations.gettext
    for notice in notices.about_changes(paste.changes, translations):
        click.echo(notice.text, err=True)
    for number, test in enumerate(paste.tests, start=1):
        outcome = paste.puzzle.outcome(test.setup)
        prefix = _("Test %(number)d") % {"number": number} + ": " if len(paste.tests) > 1 else ""
        for notice in notices.about_test(paste.puzzle, test, outcome, translations):
            click.echo(prefix + notice.text, err=True)
        yield outcome


def _first_bytes(file: str, translations: Translations) -> bytes:
    """Reads a file or standard input to one byte past the limit, which is enough to refuse it."""
    _ = translations.gettext
    if file != "-":
        with opened(file, translations) as stream:
            return stream.read(LARGEST_INPUT + 1)
    if sys.stdin.isatty():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        prompt = _("Paste the input, then press %(keys)s on a new line.") % {"keys": keys}
        click.echo(prompt, err=True)
    return sys.stdin.buffer.read(LARGEST_INPUT + 1)


def opened(file: str, translations: Translations) -> BinaryIO:
    _ = translations.gettext
    try:
        return Path(file).open("rb")
    except OSError as error:
        if os.path.isdir(file):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
            message = _("This is a folder, not a file: %(file)s")
        elif isinstance(error, FileNotFoundError):
            message = _("There is no such file: %(file)s")
        else:
            message = _("The file cannot be read (%(reason)s): %(file)s")
        facts = {"file": visible(file), "reason": error.strerror}
        raise UserError(message % facts) from error
