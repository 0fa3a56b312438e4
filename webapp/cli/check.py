"""The `gridreplay check` command, which tests a solution and names its mistake."""

import json
import os
import secrets
import webbrowser
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from threading import Thread
from typing import NamedTuple, TypedDict, Unpack

import click

from engine.diagnosis.check import Stage
from engine.diagnosis.judgement import Judgement, unrun_as_json
from engine.diagnosis.plan import DEFAULT_SEED, hand_picked, planned_cases
from engine.execution import programs
from engine.execution.judging import judge_program
from engine.execution.process import Limits
from engine.execution.programs import CompiledProgram
from engine.execution.recipes import STANDARDS
from engine.execution.watching import runs_of
from engine.puzzle import AnyPuzzle
from engine.sources.errors import CompileError
from engine.watching.recording_runs import is_worth_watching
from engine.watching.report import Watch
from engine.watching.watch import as_json as watch_as_json
from engine.watching.watch import watch
from webapp.cli import reports
from webapp.cli.console import ExitStatus, UserError
from webapp.cli.inputs import puzzle_named
from webapp.cli.options import (
    HOST,
    PORT,
    FractionRange,
    Range,
    about_a_puzzle,
    base_option,
    json_option,
)
from webapp.cli.program import users_program
from webapp.cli.progress_bar import progress_bar
from webapp.cli.store import settings_in
from webapp.cli.watch_report import watch_text
from webapp.presentation.display import DisplayOptions, Translations
from webapp.replays.replay import uncached_replay
from webapp.wording import languages
from webapp.wording.allowances import NOTES
from webapp.wording.languages import N_
from webapp.wording.quoting import visible_lines

_STAGES = {
    Stage.SEARCH: N_("Running tests"),
    Stage.SHRINK: N_("Shrinking the failure"),
    Stage.DIAGNOSE: N_("Naming the mistake"),
}
_MOST_JOBS = 8


class _Result(NamedTuple):
    judgement: Judgement
    watch: Watch | None
    source: str


class _Search(TypedDict):
    time_limit: float
    memory_limit: int
    cases: int | None
    seed: int
    no_hand_picked: bool
    jobs: int | None


def check_command(language: str) -> click.Command:
    translations = languages.translations(language)
    _ = translations.gettext
    usual = Limits()

    @about_a_puzzle(
        _("Judge a solution, shrink a failure and name the mistake."),
        _("SOURCE is a .py, .cpp, .c, .java or .js file. Or give any command after --."),
        [click.Argument(["source"], required=False)],
        translations,
    )
    @json_option(translations)
    @click.option("--open", "opens", is_flag=True, help=_("Show a failure in the browser."))
    @click.option(
        "--time-limit",
        default=usual.seconds,
        type=FractionRange(0.1, 3600),
        metavar="S",
        help=_("Seconds for each run. Default: %(value)d.") % {"value": usual.seconds},
    )
    @click.option(
        "--memory-limit",
        default=usual.megabytes,
        type=Range(16, 10**6),
        metavar="MB",
        help=_("Memory for each run. Default: %(value)d.") % {"value": usual.megabytes},
    )
    @click.option(
        "--cases",
        type=Range(1, 10**5),
        metavar="N",
        help=_("How many cases to generate. Default: up to 1,000, depending on the puzzle."),
    )
    @click.option(
        "--seed", default=DEFAULT_SEED, metavar="N", help=_("Another seed gives other cases.")
    )
    @click.option("--no-hand-picked", is_flag=True, help=_("Run generated cases only."))
    @click.option(
        "--jobs",
        type=Range(1, 64),
        metavar="N",
        help=_("How many runs at once. Default: one for each core."),
    )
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
        **search: Unpack[_Search],
    ) -> ExitStatus:
        chosen = puzzle_named(puzzle, translations)
        command, find_url = click.get_current_context().obj, f"{base}/find/{chosen.slug}"
        try:
            with users_program(source, command, standard, find_url, translations) as program:
                result = _judged(chosen, program, search, translations)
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


def _judged(
    puzzle: AnyPuzzle, program: programs.Program, search: _Search, translations: Translations
) -> _Result:
    _ = translations.gettext
    picked = [] if search["no_hand_picked"] else hand_picked(puzzle)
    count = search["cases"] or puzzle.cases.count
    totals = {Stage.SEARCH: len(picked) + count}
    jobs = search["jobs"] or min(os.cpu_count() or 1, _MOST_JOBS)
    with progress_bar() as bar:
        judgement = judge_program(
            puzzle,
            program,
            planned_cases(puzzle, picked, count, search["seed"]),
            seed=search["seed"],
            limits=Limits(search["time_limit"], search["memory_limit"]),
            jobs=jobs,
            enter=lambda stage: bar.begin(_(_STAGES[stage]), totals.get(stage)),
            tick=bar.advance,
        )
        if not isinstance(program, CompiledProgram) or not is_worth_watching(judgement.report):
            return _Result(judgement, None, "")
        bar.begin(_("Watching your variables"), None)
        source, found = program.recipe.source, None
        # A program's values can be anything, and none of them may cost the user the verdict.
        with suppress(Exception):
            found = watch(runs_of(program, judgement, jobs), source)
        return _Result(judgement, found, source)


def _print(puzzle: AnyPuzzle, result: _Result, as_json: bool, base: str, language: str) -> None:
    translations = languages.translations(language)
    _ = translations.gettext
    judgement, found, source = result
    report, fault = judgement.report, judgement.fault
    if as_json:
        link = reports.link(puzzle, report, base, translations)
        seen = report.failure and watch_as_json(found, report.failure.case)
        click.echo(json.dumps(judgement.as_json(link) | {"watch": seen}))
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


def _show(puzzle: AnyPuzzle, result: _Result, as_json: bool, language: str) -> None:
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
