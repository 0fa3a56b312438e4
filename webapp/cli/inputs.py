"""Reads a command's PUZZLE and FILE."""

import sys
from pathlib import Path

import click

from engine import catalog
from engine.decoding import decode
from engine.faults import InputError
from engine.puzzle import AnyPuzzle, Setup
from webapp import messages
from webapp.cli.console import UserError
from webapp.languages import Words


def read_input(name: str, file: str, words: Words) -> tuple[AnyPuzzle, Setup]:
    puzzle = catalog.find(name)
    if not puzzle:
        raise UserError(messages.unknown_puzzle(name, words))
    text = decode(_standard_input(words) if file == "-" else _file(file, words))
    try:
        return puzzle, puzzle.read(text)
    except InputError as error:
        raise UserError(messages.refusal(error, puzzle, text, words)) from error


def _standard_input(words: Words) -> bytes:
    _ = words.gettext
    if sys.stdin.isatty():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        prompt = _("Paste the input, then press %(keys)s on a new line.") % {"keys": keys}
        click.echo(prompt, err=True)
    return sys.stdin.buffer.read()


def _file(file: str, words: Words) -> bytes:
    _ = words.gettext
    try:
        return Path(file).read_bytes()
    except OSError as error:
        if Path(file).is_dir():
            message = _("This is a folder, not a file: %(file)s")
        elif isinstance(error, FileNotFoundError):
            message = _("There is no such file: %(file)s")
        else:
            message = _("The file cannot be read (%(reason)s): %(file)s")
        facts = {"file": messages.visible(file), "reason": error.strerror}
        raise UserError(message % facts) from error
