"""Judges one program for `check` and `check-all`, with the options that they share."""

import os
from contextlib import suppress
from functools import reduce
from typing import NamedTuple, TypedDict

import click

from engine.diagnosis.check import Stage
from engine.diagnosis.judgement import Judgement
from engine.diagnosis.plan import DEFAULT_SEED, hand_picked, planned_cases
from engine.execution import programs
from engine.execution.judging import judge_program
from engine.execution.process import Limits
from engine.execution.programs import CompiledProgram
from engine.execution.watching import runs_of
from engine.puzzle import AnyPuzzle
from engine.watching.recording_runs import is_worth_watching
from engine.watching.report import Watch
from engine.watching.watch import as_json as watch_as_json
from engine.watching.watch import watch
from webapp.cli import reports
from webapp.cli.options import (
    Decorator,
    FractionRange,
    Range,
)
from webapp.cli.progress_bar import progress_bar
from webapp.presentation.display import Translations
from webapp.wording.languages import N_

_STAGES = {
    Stage.SEARCH: N_("Running tests"),
    Stage.SHRINK: N_("Shrinking the failure"),
    Stage.DIAGNOSE: N_("Naming the mistake"),
}
_MOST_JOBS = 8


class Result(NamedTuple):
    judgement: Judgement
    watch: Watch | None
    source: str


class Search(TypedDict):
    time_limit: float
    memory_limit: int
    cases: int | None
    seed: int
    no_hand_picked: bool
    jobs: int | None


def search_options(translations: Translations) -> Decorator:
    """Adds the options that make up a `Search` to a command."""
    _, usual = translations.gettext, Limits()
    options = [
        click.option(
            "--time-limit",
            default=usual.seconds,
            type=FractionRange(0.1, 3600),
            metavar="S",
            help=_("Seconds for each run. Default: %(value)d.") % {"value": usual.seconds},
        ),
        click.option(
            "--memory-limit",
            default=usual.megabytes,
            type=Range(16, 10**6),
            metavar="MB",
            help=_("Memory for each run. Default: %(value)d.") % {"value": usual.megabytes},
        ),
        click.option(
            "--cases",
            type=Range(1, 10**5),
            metavar="N",
            help=_("How many cases to generate. Default: up to 1,000, depending on the puzzle."),
        ),
        click.option(
            "--seed", default=DEFAULT_SEED, metavar="N", help=_("Another seed gives other cases.")
        ),
        click.option("--no-hand-picked", is_flag=True, help=_("Run generated cases only.")),
        click.option(
            "--jobs",
            type=Range(1, 64),
            metavar="N",
            help=_("How many runs at once. Default: one for each core."),
        ),
    ]
    return lambda command: reduce(lambda made, add: add(made), reversed(options), command)


def judged(
    puzzle: AnyPuzzle,
    program: programs.Program,
    search: Search,
    translations: Translations,
    watches: bool = True,
) -> Result:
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
        if not (
            watches and isinstance(program, CompiledProgram) and is_worth_watching(judgement.report)
        ):
            return Result(judgement, None, "")
        bar.begin(_("Watching your variables"), None)
        source, found = program.recipe.source, None
        # A program's values can be anything, and none of them may cost the user the verdict.
        with suppress(Exception):
            found = watch(runs_of(program, judgement, jobs), source)
        return Result(judgement, found, source)


def report_as_json(
    puzzle: AnyPuzzle, result: Result, base: str, translations: Translations
) -> dict[str, object]:
    report = result.judgement.report
    link = reports.link(puzzle, report, base, translations)
    seen = report.failure and watch_as_json(result.watch, report.failure.case)
    return result.judgement.as_json(link) | {"watch": seen}
