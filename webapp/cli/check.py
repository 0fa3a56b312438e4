"""The `gridreplay check` command, which tests a solution and names its mistake."""

import json
import secrets
import webbrowser
from collections.abc import Iterable
from dataclasses import replace
from threading import Thread
from typing import Unpack

import click

from engine.diagnosis.judgement import unrun_as_json
from engine.execution.recipes import STANDARDS
from engine.puzzle import AnyPuzzle
from engine.sources.errors import CompileError
from webapp.cli import reports
from webapp.cli.console import ExitStatus, UserError
from webapp.cli.inputs import puzzle_named
from webapp.cli.judging import Result, Search, judged, report_as_json, search_options
from webapp.cli.options import (
    HOST,
    PORT,
    about_a_puzzle,
    base_option,
    json_option,
)
from webapp.cli.program import users_program
from webapp.cli.store import settings_in
from webapp.cli.watch_report import watch_text
from webapp.presentation.display import DisplayOptions
from webapp.replays.replay import uncached_replay
from webapp.wording import languages
from webapp.wording.allowances import NOTES
from webapp.wording.quoting import visible_lines


def check_command(language: str) -> click.Command:
    translations = languages.translations(language)
    _ = translations.gettext

    @about_a_puzzle(
        _("Judge a solution, shrink a failure and name the mistake."),
        _("SOURCE is a .py, .cpp, .c, .java or .js file. Or give any command after --."),
        [click.Argument(["source"], required=False)],
        translations,
    )
    @json_option(translations)
    @click.option("--open", "opens", is_flag=True, help=_("Show a failure in the browser."))
    @search_options(translations)
    @click.option(
        "--std",
        "standard",
        type=click.Choice(STANDARDS, case_sensitive=False),
        metavar="STD",
        help=_("The standard of a C or C++ source, such as c++14. Default: c11 or c++17."),
    )
    @base_option(translations)
    def check(
        puzzle: str,
        source: str | None,
        as_json: bool,
        opens: bool,
        base: str,
        standard: str | None,
        **search: Unpack[Search],
    ) -> ExitStatus:
        chosen = puzzle_named(puzzle, translations)
        command, find_url = click.get_current_context().obj, f"{base}/find/{chosen.slug}"
        try:
            with users_program(source, command, standard, find_url, translations) as program:
                result = judged(chosen, program, search, translations)
        except CompileError as error:
            printed = error.args[0]
            if as_json:
                click.echo(json.dumps(unrun_as_json("compile-error", printed)))
            click.echo(_("The source does not compile:") + "\n" + visible_lines(printed), err=True)
            return ExitStatus.BAD_INPUT
        if opens and result.judgement.report.failure:
            _show(chosen, result, as_json, language)
        _print(chosen, result, as_json, base, language)
        return ExitStatus.FAILING if result.judgement.report.failure else ExitStatus.FINE

    return check


def _print(puzzle: AnyPuzzle, result: Result, as_json: bool, base: str, language: str) -> None:
    translations = languages.translations(language)
    _ = translations.gettext
    judgement, found, source = result
    report, fault = judgement.report, judgement.fault
    if as_json:
        click.echo(json.dumps(report_as_json(puzzle, result, base, translations)))
        return
    for each in judgement.notes:
        click.echo(_("Note: %(note)s") % {"note": _(NOTES[each])} + "\n")
    display = DisplayOptions(language, puzzle.origin)
    watched: Iterable[str] = ()
    if found and report.failure:
        watched = watch_text(
            found, uncached_replay(puzzle, report.failure.case.setup), source, display
        )
    click.echo(reports.as_text(puzzle, report, fault, base, display, watched))


def _show(puzzle: AnyPuzzle, result: Result, as_json: bool, language: str) -> None:
    """Prints the report, opens its link in a browser, and serves the app until Ctrl-C."""
    # Imported here, so that a check without --open starts without Flask.
    from webapp.cli.server import address_of, listen, run_server

    translations = languages.translations(language)
    try:
        listener = listen(HOST, PORT, translations)
    except UserError:
        listener = listen(HOST, 0, translations)
    base = address_of(listener)
    _print(puzzle, result, as_json, base, language)
    report, pages = result.judgement.report, dict[str, object]()
    link = reports.link(puzzle, report, base, translations)
    if result.watch and result.watch.believed and report.failure:
        # Other users of this computer cannot guess the address of the source.
        key, text = secrets.token_urlsafe(), report.failure.case.text
        pages[key] = {"input": text, "watch": result.watch, "source": result.source, "link": link}
        click.echo(address := f"{base}/watch/{puzzle.slug}/{key}", err=True)
        # A mistake that has been proved says more than any suspect.
        link = link if report.hypotheses else address
    # Some browsers do not return until they are closed.
    Thread(target=webbrowser.open, args=[link], daemon=True).start()
    settings = replace(settings_in(translations), public_url=None, path_prefix="")
    run_server(listener, settings, translations, watched=pages)
