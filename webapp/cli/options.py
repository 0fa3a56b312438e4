"""The arguments and options that several commands share."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import click

from engine import catalog
from webapp.cli.console import UserError
from webapp.cli.store import settings_in
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import presentation
from webapp.wording.quoting import quoted

HOST = "127.0.0.1"
PORT = 8000

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
CommandMaker = Callable[[Callable[..., Any]], click.Command]


def about_a_puzzle(
    summary: str, details: str, arguments: list[click.Parameter], translations: Translations
) -> CommandMaker:
    """Makes a command that takes PUZZLE and then these arguments."""
    return click.command(
        help=f"{summary}\n\n{details}",
        short_help=summary,
        epilog=puzzle_list(translations),
        params=[click.Argument(["puzzle"]), *arguments],
    )


def reads_input(summary: str, translations: Translations) -> CommandMaker:
    """Makes a command that takes PUZZLE and an optional FILE."""
    _ = translations.gettext
    details = _(
        "PUZZLE is a name or a number from below. "
        "FILE may be a replay’s link; without it, standard input is read."
    )
    return about_a_puzzle(summary, details, [click.Argument(["file"], default="-")], translations)


def base_option(translations: Translations) -> Decorator:
    _ = translations.gettext
    local = f"http://{HOST}:{PORT}"

    def checked(_context: click.Context, _option: click.Parameter, base: str | None) -> str:
        base = (settings_in(translations).root or local) if base is None else base
        if not _is_web_address(base):
            message = _("--base must be an address such as %(url)s, but it is %(found)s.")
            raise UserError(message % {"url": local, "found": quoted(base)})
        return base.rstrip("/")

    help = _("The server that will open it. Default: its public address, or %(url)s.")
    return click.option("--base", metavar="URL", callback=checked, help=help % {"url": local})


def json_option(translations: Translations) -> Decorator:
    _ = translations.gettext
    return click.option("--json", "as_json", is_flag=True, help=_("Print the result as JSON."))


def puzzle_list(translations: Translations) -> str:
    _ = translations.gettext
    rows = (
        f"  {puzzle.slug:<19}{puzzle.number:<7}{_(presentation(puzzle).title)}"
        for puzzle in catalog.PUZZLES
    )
    # click rewraps a paragraph unless it starts with \b.
    return "\n".join(["\b", _("Puzzles:"), *rows])


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and not set("?# ") & set(text)


class _Unremarked:
    def _describe_range(self) -> str:
        """Keeps click's English note on the range out of the help."""
        return ""


class Range(_Unremarked, click.IntRange):
    pass


class FractionRange(_Unremarked, click.FloatRange):
    pass
