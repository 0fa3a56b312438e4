"""The `gridreplay diff` command, which finds the first wrong board in debug prints."""

import io
import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import IO

import click

from engine.prints import diff as prints_diff
from engine.prints.diff import Finding
from engine.reading.decoding import encoding_of
from webapp.cli import reports
from webapp.cli.console import ExitStatus, UserError
from webapp.cli.inputs import one_replay, opened, read_input
from webapp.cli.options import about_a_puzzle, base_option, json_option
from webapp.cli.store import token_for
from webapp.presentation.display import DisplayOptions, Translations
from webapp.presentation.puzzle import presentation
from webapp.replays import tokens
from webapp.replays.replay import Replay
from webapp.wording import findings, languages
from webapp.wording.quoting import visible

_STATUS = {
    "same": ExitStatus.FINE,
    "differs": ExitStatus.FAILING,
    "unreadable": ExitStatus.BAD_INPUT,
}
_SAMPLE_BYTES = 65_536
_LONGEST_LINE = 20_000_000


def diff_command(language: str) -> click.Command:
    translations = languages.translations(language)
    _ = translations.gettext

    @about_a_puzzle(
        _("Find the first wrong board in a program’s debug prints."),
        _(
            "INPUT is the file that the program read, and PRINTS what it printed; - is "
            "standard input."
        ),
        [click.Argument(["input"]), click.Argument(["prints"])],
        translations,
    )
    @json_option(translations)
    @click.option(
        "--as",
        "choices",
        multiple=True,
        metavar="PART=CHOICE",
        help=_("Correct how the prints are read. The report names the parts."),
    )
    @base_option(translations)
    def diff(
        puzzle: str, input: str, prints: str, as_json: bool, choices: tuple[str, ...], base: str
    ) -> ExitStatus:
        forced = dict(choice.partition("=")[::2] for choice in choices)
        replay = one_replay(read_input(puzzle, input, translations), translations)
        with _rereadable(prints, translations) as file, _lines_of(file) as lines:
            finding = prints_diff.diff(replay.puzzle, replay.setup, lines, forced)
        _check_choices(forced, finding, translations)
        token = token_for(base, replay.puzzle, replay.setup, translations)
        link = base + tokens.replay_path(replay.puzzle, token, finding.step)
        if as_json:
            click.echo(json.dumps(_as_json(finding, link)))
        else:
            click.echo(
                reports.finding_text(
                    finding, replay, DisplayOptions(language, replay.puzzle.origin)
                )
            )
            is_read = finding.step is not None
            click.echo("\n" + (link if is_read else _advice(finding, replay, translations)))
        return _STATUS[finding.verdict]

    return diff


@contextmanager
def _rereadable(name: str, translations: Translations) -> Iterator[IO[bytes]]:
    """Opens the prints as a file that can be read again. A pipe is copied to disk first."""
    with opened(name, translations) if name != "-" else nullcontext(sys.stdin.buffer) as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(file, copy)
            yield copy


@contextmanager
def _lines_of(file: IO[bytes]) -> Iterator[Callable[[], Iterator[str]]]:
    file.seek(0)
    start = file.read(_SAMPLE_BYTES)
    # The sample must not end within a character.
    encoding = encoding_of(start.rpartition(b"\n")[0] if file.read(1) else start)
    text = io.TextIOWrapper(file, encoding, errors="replace")

    def lines() -> Iterator[str]:
        text.seek(0)
        return iter(lambda: text.readline(_LONGEST_LINE), "")

    yield lines
    text.detach()


def _check_choices(forced: dict[str, str], finding: Finding, translations: Translations) -> None:
    _ = translations.gettext
    for part, choice in forced.items():
        allowed = finding.options.get(part, ()) if part in findings.PARTS else findings.PARTS
        if allowed and (part not in findings.PARTS or choice not in allowed):
            message = _("--as %(given)s does not fit these prints. Choose from: %(choices)s")
            facts = {"given": f"{part}={choice}", "choices": " ".join(allowed)}
            raise UserError(visible(message % facts))


def _as_json(finding: Finding, link: str) -> dict[str, object]:
    differs = finding.verdict == "differs"
    return {
        "verdict": finding.verdict,
        "step": finding.step if differs else None,
        "cells": finding.cells if differs else [],
        "kind": finding.kind,
        "cause": finding.cause,
        "same_up_to": finding.step if finding.verdict == "same" else None,
        "answer": finding.answer,
        "reading": finding.interpretation and finding.interpretation.choices,
        "link": link,
    }


def _advice(finding: Finding, replay: Replay, translations: Translations) -> str:
    _ = translations.gettext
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
