"""The commands and their help. They are built for each run, in that run's language."""

from collections.abc import Callable
from urllib.parse import urlsplit

import click

from engine import catalog
from webapp import links
from webapp.cli.console import UserError
from webapp.cli.inputs import play_and_tell, read_input
from webapp.cli.usage import context_class
from webapp.languages import LANGUAGES, Words
from webapp.messages import quoted
from webapp.presentation import presentation

HOST = "127.0.0.1"
PORT = 8000


def build_commands(words: Words) -> click.Group:
    _ = words.gettext
    group = click.Group(
        help=_("Replay grid-simulation puzzles step by step, and share any moment."),
        epilog=_puzzle_list(words),
        commands=[_serve(words), _solve(words), _link(words)],
    )
    for command in (group, *group.commands.values()):
        command.context_class = context_class(words)
        click.option(
            "--lang",
            type=click.Choice(list(LANGUAGES)),
            expose_value=False,
            help=_("The language of messages. Default: the system’s."),
        )(command)
        click.help_option("-h", "--help", help=_("Show this help."))(command)
    return group


def _serve(words: Words) -> click.Command:
    _ = words.gettext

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
        type=_Range(0, 65535),
        metavar="P",
        help=_("The port; 0 takes any free one. Default: %(port)d.") % {"port": PORT},
    )
    def serve(host: str, port: int) -> None:
        # Imported here, so that the other commands start without Flask.
        from webapp.cli.server import run_server

        run_server(host, port, words)

    return serve


def _solve(words: Words) -> click.Command:
    _ = words.gettext

    @_reads_input(_("Print the answer, exactly as the judge expects it."), words)
    def solve(puzzle: str, file: str) -> None:
        for replay in play_and_tell(read_input(puzzle, file, words), words):
            click.echo(replay.timeline.answer)

    return solve


def _link(words: Words) -> click.Command:
    _ = words.gettext
    local = f"http://{HOST}:{PORT}"

    @_reads_input(_("Print the address of the replay."), words)
    @click.option("--step", type=int, metavar="N", help=_("The step at which the link opens."))
    @click.option(
        "--base",
        default=local,
        metavar="URL",
        help=_("The server that will open it. Default: %(url)s.") % {"url": local},
    )
    def link(puzzle: str, file: str, step: int | None, base: str) -> None:
        if not _is_web_address(base):
            message = _("--base must be an address such as %(url)s, but it is %(found)s.")
            raise UserError(message % {"url": local, "found": quoted(base)})
        for replay in play_and_tell(read_input(puzzle, file, words), words):
            nearest = None if step is None else replay.nearest(step)
            click.echo(base.rstrip("/") + links.replay_path(replay.puzzle, replay.token, nearest))

    return link


def _reads_input(summary: str, words: Words) -> Callable[[Callable[..., None]], click.Command]:
    """Makes a command that takes PUZZLE and FILE."""
    _ = words.gettext
    arguments = _("PUZZLE is a name or a number from below. Without FILE, standard input is read.")
    return click.command(
        help=f"{summary}\n\n{arguments}",
        short_help=summary,
        epilog=_puzzle_list(words),
        params=[click.Argument(["puzzle"]), click.Argument(["file"], default="-")],
    )


def _puzzle_list(words: Words) -> str:
    _ = words.gettext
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


class _Range(click.IntRange):
    def _describe_range(self) -> str:
        """Keeps click's English note on the range out of the help."""
        return ""
