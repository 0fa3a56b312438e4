"""The `gridreplay export` command, which writes a replay to a file."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import click

from engine.paste.reading import Paste
from engine.progress import Monitor, monitored
from webapp.cli.console import UserError
from webapp.cli.inputs import one_replay, read_input
from webapp.cli.options import FractionRange, Range, reads_input
from webapp.cli.progress_bar import Bar, progress_bar
from webapp.export import jobs
from webapp.export.jobs import BackwardsError, ExportJob, ExportOptions, TooLongError, export_job
from webapp.presentation.display import DisplayOptions, Translations
from webapp.replays import tokens
from webapp.replays.replay import Playable
from webapp.replays.side_by_side import compare
from webapp.wording import languages
from webapp.wording.quoting import quoted, visible

_STEP = Range(0, 10**9)


def export_command(language: str) -> click.Command:
    translations = languages.translations(language)
    _ = translations.gettext

    @reads_input(_("Write a replay as a GIF, a picture or one HTML file."), translations)
    @click.option("-o", "--output", metavar="OUT", help=_("Ends in .gif, .png, .svg or .html."))
    @click.option(
        "--step",
        type=_STEP,
        metavar="N",
        help=_("The step of a picture. Default: the link’s, or 0."),
    )
    @click.option(
        "--steps",
        default="",
        metavar="A,B,C",
        help=_("Chosen steps; a picture shows them as a strip."),
    )
    @click.option("--from", "first", type=_STEP, metavar="N", help=_("The first step of a range."))
    @click.option("--to", "last", type=_STEP, metavar="N", help=_("The last step of a range."))
    @click.option(
        "--every", type=Range(1, 10**9), default=1, metavar="N", help=_("Take one step in N.")
    )
    @click.option(
        "--speed",
        type=FractionRange(jobs.SLOWEST, jobs.FASTEST),
        default=jobs.USUAL_SPEED,
        metavar="F",
        help=_("Frames a second. Default: %(value)d.") % {"value": jobs.USUAL_SPEED},
    )
    @click.option(
        "--size",
        type=Range(jobs.SIZES[0], jobs.SIZES[-1]),
        metavar="PX",
        help=_("The width of a frame."),
    )
    @click.option("--theme", type=click.Choice(jobs.THEMES), help=_("The colours."))
    @click.option("--no-captions", is_flag=True, help=_("Leave out the heading and the narration."))
    def export(
        puzzle: str,
        file: str,
        output: str | None,
        step: int | None,
        steps: str,
        first: int | None,
        last: int | None,
        every: int,
        speed: float,
        size: int | None,
        theme: str | None,
        no_captions: bool,
    ) -> None:
        # Imported here, so that the other commands start without the image libraries.
        from webapp.export import files

        format = Path(output or "").suffix.lower().removeprefix(".")
        if not output or format not in jobs.MEDIA_TYPES:
            raise UserError(_("Give -o and a file name that ends in .gif, .png, .svg or .html."))
        if format == "gif" and step is not None:
            click.echo(_("A GIF ignores --step. Give its range with --from and --to."), err=True)
        paste = read_input(puzzle, file, translations)
        step = paste.tests[0].step if step is None else step
        options = ExportOptions(
            step,
            _steps(steps, translations),
            first,
            last,
            every,
            size,
            speed,
            theme,
            captions=not no_captions,
        )
        display = DisplayOptions(language, paste.puzzle.origin)
        job = _export_job(_playable(paste, format, translations), format, options, display)
        with _whole_or_nothing(Path(output), translations) as target, progress_bar() as bar:
            bar.begin(_("Drawing…"), len(job.steps))
            with monitored(_OnTheBar(bar)):
                target.write(files.make(job))

    return export


class _OnTheBar(Monitor):
    """Moves a progress bar on with each frame."""

    def __init__(self, bar: Bar) -> None:
        super().__init__()
        self._bar = bar

    def tick(self) -> None:
        self._bar.fill(self.share or 0)


def _playable(paste: Paste, format: str, translations: Translations) -> Playable:
    """Plays the paste's replay or, if it came as a comparison's link, both of that one's runs."""
    _ = translations.gettext
    replay, ids = one_replay(paste, translations), paste.tests[0].mistake_ids
    if not ids:
        return replay
    if format == "html":
        click.echo(
            _("An HTML file holds only the right run. For both, export a picture or a GIF."),
            err=True,
        )
        return replay
    try:
        return compare(replay, tokens.split_mistakes(paste.puzzle, ids))
    except tokens.BrokenLinkError:
        raise UserError(
            _("This link is cut short or altered. Copy it again, to its very end.")
        ) from None


def _steps(text: str, translations: Translations) -> list[int]:
    _ = translations.gettext
    try:
        return jobs.parse_steps(text)
    except ValueError:
        message = _("--steps must list steps, as in 1,4,7-9, but it is %(found)s.")
        raise UserError(message % {"found": quoted(text)}) from None


def _export_job(
    playable: Playable, format: str, options: ExportOptions, display: DisplayOptions
) -> ExportJob:
    translations = languages.translations(display.language)
    _ = translations.gettext
    if (
        max(options.step or 0, options.first or 0, options.last or 0, *options.steps)
        > playable.last
    ):
        notice = _("The replay ends at step %(last)d, which is used for any later one.")
        click.echo(notice % {"last": playable.last}, err=True)
    try:
        job = export_job(playable, format, options, display)
    except BackwardsError as error:
        raise UserError(error.message(translations)) from error
    except TooLongError as error:
        raise UserError(
            f"{error.message(translations)} {_offer(error, options, translations)}"
        ) from error
    if job.width_for_numbers:
        click.echo(job.numbers_warning(translations), err=True)
    return job


def _offer(error: TooLongError, options: ExportOptions, translations: Translations) -> str:
    _ = translations.gettext
    shorter = f"--from {error.first} --to {error.shorter_last}"
    thinner = f"--from {error.first} --to {error.last} --every {error.thinner_every}"
    if options.steps:
        shorter = f"--steps {jobs.steps_text(options.steps[: error.most * options.every])}"
        every = math.ceil(len(options.steps) / error.most)
        thinner = f"--steps {jobs.steps_text(options.steps)} --every {every}"
    offer = _("Shorten it with “%(shorter)s”, or thin it with “%(thinner)s”.")
    return offer % {"shorter": shorter, "thinner": thinner}


@contextmanager
def _whole_or_nothing(path: Path, translations: Translations) -> Iterator[BinaryIO]:
    """Yields a temporary file that replaces `path` only once it is completely written.

    It is opened first, so that a bad path is reported before the drawing and not after it.
    """
    _ = translations.gettext
    partial = path.with_name(f".gridreplay-{os.getpid()}.part")
    try:
        with partial.open("wb") as target:
            yield target
        partial.replace(path)
    except OSError as error:
        message = _("The file cannot be written (%(reason)s): %(file)s")
        raise UserError(message % {"reason": error.strerror, "file": visible(str(path))}) from error
    finally:
        with suppress(OSError):
            partial.unlink()
