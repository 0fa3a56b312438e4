"""The `gridreplay` command."""

import sys
from typing import NoReturn

import click

from webapp.cli.commands import build_commands
from webapp.cli.console import ExitStatus, UserError, chosen_language, tolerate_any_console
from webapp.cli.usage import explain
from webapp.languages import words
from webapp.messages import visible


def main() -> NoReturn:
    tolerate_any_console()
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> ExitStatus:
    spoken = words(chosen_language(arguments))
    _ = spoken.gettext
    try:
        build_commands(spoken).main(arguments, "gridreplay", standalone_mode=False)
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
    return ExitStatus.FINE
