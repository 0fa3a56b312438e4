"""Translates click's help pages and usage errors, because click itself has only English."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from webapp.presentation.display import Translations
from webapp.wording.languages import N_
from webapp.wording.quoting import quoted, visible

_HEADINGS = {"Options": N_("Options"), "Commands": N_("Commands")}


def context_class(translations: Translations) -> type[click.Context]:
    """Returns a context class whose help page has translated headings."""
    _ = translations.gettext

    class Formatter(click.HelpFormatter):
        def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
            super().write_usage(prog, args, _("Usage:") + " ")

        @contextmanager
        def section(self, name: str) -> Iterator[None]:
            with super().section(_(_HEADINGS.get(name, name))):
                yield

    class Context(click.Context):
        formatter_class = Formatter

    return Context


def explain(error: click.UsageError, translations: Translations) -> str:
    _ = translations.gettext
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        return error.format_message()
    command = error.ctx.command_path if error.ctx else "gridreplay"
    advice = _("Run “%(command)s --help” to see how it is used.") % {"command": command}
    return f"{_cause(error, translations)}\n{advice}"


def _cause(error: click.UsageError, translations: Translations) -> str:
    _ = translations.gettext
    match error:
        case click.NoSuchOption():
            return _("There is no option %(name)s.") % {"name": quoted(error.option_name)}
        case click.NoSuchCommand():
            return _("There is no command %(name)s.") % {"name": quoted(error.command_name)}
        case click.BadOptionUsage():
            return _("The option %(name)s lacks its value, or takes none.") % {
                "name": error.option_name
            }
        case click.MissingParameter(param=click.Parameter() as missing):
            return _("%(name)s is missing.") % {"name": missing.human_readable_name}
        case click.BadParameter(param=click.Parameter() as bad):
            return _("%(name)s must be %(allowed)s.") % {
                "name": bad.opts[0],
                "allowed": _allowed(bad.type, translations),
            }
        case _:
            extra = error.ctx.args if error.ctx else []
            surplus = visible(error.message.partition("(")[2].rstrip(")") or " ".join(extra))
            if surplus:
                return _("There are too many arguments: %(surplus)s") % {"surplus": surplus}
            return _("A command is missing.")


def _allowed(kind: object, translations: Translations) -> str:
    _ = translations.gettext
    if isinstance(kind, click.Choice):
        return _("one of %(choices)s") % {"choices": ", ".join(kind.choices)}
    if isinstance(kind, click.IntRange) and kind.max is not None:
        return _("a whole number from %(min)d to %(max)d") % vars(kind)
    if isinstance(kind, click.FloatRange):
        return _("a number from %(min)s to %(max)s") % vars(kind)
    return _("a whole number")
