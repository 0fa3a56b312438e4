"""Reads a command's PUZZLE and FILE, and says what there is to say about them."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import click

from engine import catalog
from engine.faults import InputError
from engine.limits import LARGEST_INPUT
from engine.paste.decoding import decode
from engine.paste.reading import Paste
from engine.puzzle import AnyPuzzle
from webapp import messages, notices, pastes
from webapp.cli.console import UserError
from webapp.cli.store import settings_in
from webapp.languages import Words
from webapp.replays import Replay, passing_replay
from webapp.store import Store


def puzzle_named(name: str, words: Words) -> AnyPuzzle:
    if puzzle := catalog.find(name):
        return puzzle
    raise UserError(messages.unknown_puzzle(name, words))


def read_input(name: str, file: str, words: Words) -> Paste:
    puzzle = puzzle_named(name, words)
    try:
        is_link = file.lower().startswith(("http://", "https://")) or (
            pastes.LINK.search(file) and not os.path.lexists(file)
        )
        text = file if is_link else decode(_first_bytes(file, words))
        return pastes.read(text, puzzle, Store(settings_in(words)))
    except InputError as error:
        raise UserError(messages.refusal(error, words)) from error


def one_replay(paste: Paste, words: Words) -> Replay:
    if len(paste.tests) > 1:
        raise UserError(messages.several_tests(len(paste.tests), words))
    (replay,) = play_and_tell(paste, words)
    return replay


def play_and_tell(paste: Paste, words: Words) -> Iterator[Replay]:
    """Each test's replay. The notices go to standard error."""
    _ = words.gettext
    for notice in notices.about_changes(paste.changes, words):
        click.echo(notice.text, err=True)
    for number, test in enumerate(paste.tests, start=1):
        replay = passing_replay(paste.puzzle, test.setup)
        prefix = _("Test %(number)d") % {"number": number} + ": " if len(paste.tests) > 1 else ""
        for notice in notices.about_test(test, replay, words):
            click.echo(prefix + notice.text, err=True)
        yield replay


def _first_bytes(file: str, words: Words) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    _ = words.gettext
    if file != "-":
        with opened(file, words) as stream:
            return stream.read(LARGEST_INPUT + 1)
    if sys.stdin.isatty():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        prompt = _("Paste the input, then press %(keys)s on a new line.") % {"keys": keys}
        click.echo(prompt, err=True)
    return sys.stdin.buffer.read(LARGEST_INPUT + 1)


def opened(file: str, words: Words) -> BinaryIO:
    _ = words.gettext
    try:
        return Path(file).open("rb")
    except OSError as error:
        if os.path.isdir(file):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
            message = _("This is a folder, not a file: %(file)s")
        elif isinstance(error, FileNotFoundError):
            message = _("There is no such file: %(file)s")
        else:
            message = _("The file cannot be read (%(reason)s): %(file)s")
        facts = {"file": messages.visible(file), "reason": error.strerror}
        raise UserError(message % facts) from error
