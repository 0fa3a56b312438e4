"""`gridreplay diff`."""

import io
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import IO

import click

from engine.paste.decoding import encoding_of
from engine.prints import diff as prints_diff
from engine.prints.diff import Finding
from webapp import findings, languages, links, messages
from webapp.cli import reports
from webapp.cli.console import ExitStatus, UserError
from webapp.cli.inputs import one_replay, opened, read_input
from webapp.cli.options import about_a_puzzle, base_option, json_option
from webapp.cli.store import token_for
from webapp.languages import Words
from webapp.presentation import presentation
from webapp.replays import Replay
from webapp.view import View

_STATUS = {
    "same": ExitStatus.FINE,
    "differs": ExitStatus.FAILING,
    "unreadable": ExitStatus.BAD_INPUT,
}
_LONGEST_LINE = 20_000_000


def diff_command(language: str) -> click.Command:
    words = languages.words(language)
    _ = words.gettext

    @about_a_puzzle(
        _("Find the first wrong board in a program’s debug prints."),
        _(
            "INPUT is the file that the program read, and PRINTS what it printed; - is "
            "standard input."
        ),
        [click.Argument(["input"]), click.Argument(["prints"])],
        words,
    )
    @json_option(words)
    @click.option(
        "--as",
        "choices",
        multiple=True,
        metavar="PART=CHOICE",
        help=_("Correct how the prints are read. The report names the parts."),
    )
    @base_option(words)
    def diff(
        puzzle: str, input: str, prints: str, as_json: bool, choices: tuple[str, ...], base: str
    ) -> ExitStatus:
        forced = dict(choice.partition("=")[::2] for choice in choices)
        replay = one_replay(read_input(puzzle, input, words), words)
        with _rereadable(prints, words) as file, _lines_of(file) as lines:
            finding = prints_diff.diff(replay.puzzle, replay.setup, lines, forced)
        _check_choices(forced, finding, words)
        token = token_for(base, replay.puzzle, replay.setup, words)
        link = base + links.replay_path(replay.puzzle, token, finding.step)
        if as_json:
            click.echo(json.dumps(_as_json(finding, link)))
        else:
            click.echo(reports.finding_text(finding, replay, View(language, replay.puzzle.origin)))
            click.echo("\n" + (link if finding.reading else _advice(finding, replay, words)))
        return _STATUS[finding.verdict]

    return diff


@contextmanager
def _rereadable(name: str, words: Words) -> Iterator[IO[bytes]]:
    """A pipe can be read only once, so it goes to disk first."""
    with opened(name, words) if name != "-" else nullcontext(sys.stdin.buffer) as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield copy


@contextmanager
def _lines_of(file: IO[bytes]) -> Iterator[Callable[[], Iterator[str]]]:
    file.seek(0)
    encoding = encoding_of(file.read(65536))
    text = io.TextIOWrapper(file, encoding, errors="replace")

    def lines() -> Iterator[str]:
        text.seek(0)
        return iter(lambda: text.readline(_LONGEST_LINE), "")

    yield lines
    text.detach()


def _check_choices(forced: dict[str, str], finding: Finding, words: Words) -> None:
    _ = words.gettext
    for part, choice in forced.items():
        allowed = finding.options.get(part, ()) if part in findings.PARTS else findings.PARTS
        if allowed and (part not in findings.PARTS or choice not in allowed):
            message = _("--as %(given)s does not fit these prints. Choose from: %(choices)s")
            facts = {"given": f"{part}={choice}", "choices": " ".join(allowed)}
            raise UserError(messages.visible(message % facts))


def _as_json(finding: Finding, link: str) -> dict[str, object]:
    differs = finding.verdict == "differs"
    return {
        "verdict": finding.verdict,
        "step": finding.step if differs else None,
        "cells": finding.cells,
        "kind": finding.kind,
        "same_up_to": finding.step if finding.verdict == "same" else None,
        "answer": finding.answer,
        "reading": finding.reading and finding.reading.choices,
        "link": link,
    }


def _advice(finding: Finding, replay: Replay, words: Words) -> str:
    _ = words.gettext
    said = presentation(replay.puzzle).prints
    steps = " ".join(list(finding.options.get("steps", ()))[:8])
    choose = _("To say when they were printed, add --as steps= with one such as: %(choices)s")
    return "\n\n".join(
        [
            *([choose % {"choices": steps}] if steps else []),
            _("Most formats are read as they are. If yours is not, add this function."),
            _(said.usage),
            *(f"{language}:\n{code.rstrip()}" for language, code in said.snippets.items()),
        ]
    )
