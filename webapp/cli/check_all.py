"""The `gridreplay check-all` command, which judges every solution under a folder."""

import json
import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Unpack

import click
from rich.cells import cell_len

from engine import catalog
from engine.diagnosis.judgement import unrun_as_json
from engine.puzzle import AnyPuzzle
from engine.sources.errors import CompileError
from webapp.cli.console import ExitStatus, UserError
from webapp.cli.judging import Search, judged, report_as_json, search_options
from webapp.cli.options import base_option, json_option, puzzle_list
from webapp.cli.program import users_program
from webapp.cli.solutions import solutions
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import presentation
from webapp.wording.quoting import visible
from webapp.wording.verdicts import VERDICTS

_Report = dict[str, Any]
_STATUSES = {"accepted": ExitStatus.FINE, "compile-error": ExitStatus.BAD_INPUT}


def check_all_command(translations: Translations) -> click.Command:
    _ = translations.gettext
    summary = _("Judge every solution under a folder.")
    details = _("Each file’s puzzle is the number or the name in its path.")
    warning = _("These programs run with your own rights, so judge only code that you trust.")

    @click.command(
        "check-all",
        help=f"{summary}\n\n{details} {warning}",
        short_help=summary,
        epilog=puzzle_list(translations),
    )
    @click.argument("folder", type=Path)
    @json_option(translations)
    @search_options(translations)
    @base_option(translations)
    def check_all(folder: Path, as_json: bool, base: str, **search: Unpack[Search]) -> ExitStatus:
        def skip(path: str, reason: str) -> None:
            said = _("Skipped %(file)s: %(reason)s")
            click.echo(said % {"file": visible(path), "reason": reason}, err=True)

        def report_on(puzzle: AnyPuzzle, path: str) -> _Report:
            source, find_url = str(folder / path), f"{base}/find/{puzzle.slug}"
            try:
                with users_program(source, None, None, find_url, translations) as program:
                    result = judged(puzzle, program, search, translations, watches=as_json)
            except CompileError as error:
                return unrun_as_json("compile-error", error.args[0])
            return report_as_json(puzzle, result, base, translations)

        found, reports, statuses = solutions(_existing(folder, translations)), [], []
        for each in found:
            if not each.puzzle:
                skip(each.path, _(each.why_skipped))
        if not (known := [(each.path, each.puzzle) for each in found if each.puzzle]):
            message = _("There is no solution to judge in %(folder)s.")
            raise UserError(message % {"folder": visible(str(folder))} + f" {details}")
        click.echo(warning, err=True)
        for number, (path, puzzle) in enumerate(known, 1):
            click.echo(f"[{number}/{len(known)}] {visible(path)}", err=True)
            try:
                report = report_on(puzzle, path)
            except UserError as error:
                skip(path, str(error))
                statuses.append(ExitStatus.BAD_INPUT)
                continue
            reports.append({"path": path, "puzzle": puzzle.slug, **report})
            statuses.append(_STATUSES.get(report["verdict"], ExitStatus.FAILING))
        click.echo(json.dumps(reports) if as_json else "\n".join(_text(reports, translations)))
        return max(statuses)

    return check_all


def _existing(folder: Path, translations: Translations) -> Path:
    _ = translations.gettext
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
        raise UserError(_("This is not a folder: %(folder)s") % {"folder": visible(str(folder))})
    return folder


def _text(reports: Sequence[_Report], translations: Translations) -> Iterator[str]:
    _ = translations.gettext
    rows = [[_("File"), _("Puzzle"), _("Results"), _("The mistake")]]
    for report in reports:
        puzzle = catalog.find(report["puzzle"])
        assert puzzle
        shown = presentation(puzzle)
        fits = [*([id] for id in report["mistakes"]), *report["pairs"]]
        named = " / ".join(" + ".join(_(shown.mistakes[id].title) for id in fit) for fit in fits)
        title = " ".join([str(puzzle.number), _(shown.title)])
        rows.append([visible(report["path"]), title, _(VERDICTS[report["verdict"]]), named])
    widths = [max(map(cell_len, column)) + 2 for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, widths, strict=True)
        yield "".join(text + " " * (width - cell_len(text)) for text, width in cells).rstrip()
    accepted = sum(report["verdict"] == "accepted" for report in reports)
    yield ""
    yield _("%(accepted)d of %(count)d accepted.") % {"accepted": accepted, "count": len(reports)}
    if accepted < len(reports):
        yield _("For a failing input and its replay, run: gridreplay check PUZZLE FILE")
