"""The `gridreplay` command."""

import signal
import sys
from typing import NoReturn

import click

from webapp.cli.commands import build_commands
from webapp.cli.console import ExitStatus, UserError, chosen_language, tolerate_any_console
from webapp.cli.usage import explain
from webapp.wording.languages import translations
from webapp.wording.quoting import visible


def main() -> NoReturn:
    tolerate_any_console()
    # So that the programs that `check` has started are ended too.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> ExitStatus:
    # click drops "--", so the command that `check` is to run is split off first.
    command = None
    if "--" in arguments and "check" in arguments[: arguments.index("--")]:
        arguments, command = (
            arguments[: arguments.index("--")],
            arguments[arguments.index("--") + 1 :],
        )
    language = chosen_language(arguments)
    spoken = translations(language)
    _ = spoken.gettext
    try:
        group = build_commands(language)
        status = group.main(arguments, "gridreplay", standalone_mode=False, obj=command)
    except (click.Abort, KeyboardInterrupt):
        return ExitStatus.INTERRUPTED
    except click.UsageError as error:
        click.echo(explain(error, spoken), err=True)
        return ExitStatus.BAD_INPUT
    except UserError as error:
        click.echo(str(error), err=True)
        return ExitStatus.BAD_INPUT
    except Exception as error:
        message = _("gridreplay itself failed; this is not your input’s fault: %(error)s")
        click.echo(message % {"error": visible(repr(error))}, err=True)
        return ExitStatus.OUR_FAULT
    return ExitStatus(status or ExitStatus.FINE)
