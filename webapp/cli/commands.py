"""Builds the commands and their help. They are built for each run, in that run's language."""

import click

from webapp import __version__
from webapp.cli.check import check_command
from webapp.cli.check_all import check_all_command
from webapp.cli.diff import diff_command
from webapp.cli.export import export_command
from webapp.cli.inputs import play_and_tell, read_input
from webapp.cli.options import (
    HOST,
    PORT,
    Range,
    base_option,
    puzzle_list,
    reads_input,
)
from webapp.cli.runtimes import runtimes_command
from webapp.cli.store import settings_in, store_command, token_for
from webapp.cli.usage import context_class
from webapp.presentation.display import Translations
from webapp.replays import tokens
from webapp.wording import languages
from webapp.wording.languages import LANGUAGES


def build_commands(language: str) -> click.Group:
    translations = languages.translations(language)
    _ = translations.gettext
    store = store_command(translations)
    group = click.Group(
        help=_("Replay grid-simulation puzzles step by step, and share any moment."),
        epilog=puzzle_list(translations),
        commands=[
            _serve(translations),
            _solve(translations),
            _link(translations),
            check_command(language),
            check_all_command(translations),
            diff_command(language),
            export_command(language),
            store,
            runtimes_command(translations),
        ],
    )
    version = {"prog_name": "gridreplay", "message": "%(prog)s %(version)s"}
    click.version_option(__version__, help=_("Show the version."), **version)(group)
    for command in (group, *group.commands.values(), *store.commands.values()):
        command.context_class = context_class(translations)
        click.option(
            "--lang",
            type=click.Choice(list(LANGUAGES)),
            expose_value=False,
            help=_("The language of messages and captions. Default: the system’s."),
        )(command)
        click.help_option("-h", "--help", help=_("Show this help."))(command)
    return group


def _serve(translations: Translations) -> click.Command:
    _ = translations.gettext

    @click.command(help=_("Serve the web app until Ctrl-C."))
    @click.option(
        "--host",
        default=HOST,
        metavar="H",
        help=_("The address to listen on. Default: %(host)s, this computer only.") % {"host": HOST},
    )
    @click.option(
        "--port",
        default=PORT,
        type=Range(0, 65535),
        metavar="P",
        help=_("The port; 0 takes any free one. Default: %(port)d.") % {"port": PORT},
    )
    def serve(host: str, port: int) -> None:
        # Imported here, so that the other commands start without Flask.
        from webapp.cli.server import listen, prepare_to_host, run_server

        settings = settings_in(translations)
        prepare_to_host(settings, translations)
        run_server(listen(host, port, translations), settings, translations, fetches=True)

    return serve


def _solve(translations: Translations) -> click.Command:
    _ = translations.gettext

    @reads_input(_("Print the answer, exactly as the judge expects it."), translations)
    def solve(puzzle: str, file: str) -> None:
        paste = read_input(puzzle, file, translations)
        for number, outcome in enumerate(play_and_tell(paste, translations)):
            if number and paste.puzzle.answer_lines != 1:
                click.echo("---")
            click.echo(outcome.answer, nl=bool(outcome.answer))

    return solve


def _link(translations: Translations) -> click.Command:
    _ = translations.gettext

    @reads_input(_("Print the address of the replay."), translations)
    @click.option("--step", type=int, metavar="N", help=_("The step at which the link opens."))
    @base_option(translations)
    def link(puzzle: str, file: str, step: int | None, base: str) -> None:
        paste = read_input(puzzle, file, translations)
        for test, outcome in zip(paste.tests, play_and_tell(paste, translations), strict=True):
            asked = test.step if step is None else step
            nearest = None if asked is None else min(max(asked, 0), outcome.last)
            token = token_for(base, paste.puzzle, test.setup, translations)
            click.echo(base + tokens.replay_path(paste.puzzle, token, nearest))

    return link
