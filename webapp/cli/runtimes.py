"""The `gridreplay runtimes` command, which `serve` also runs in the background."""

from pathlib import Path
from threading import Event, Thread

import click

from webapp.cli.console import UserError
from webapp.cli.store import settings_in
from webapp.presentation.display import Translations
from webapp.runtimes.fetching import FetchError, WrongFileError, fetch
from webapp.runtimes.packages import PACKAGES, folder_of
from webapp.settings import Settings
from webapp.wording.quoting import visible, visible_lines


def runtimes_command(translations: Translations) -> click.Command:
    _ = translations.gettext

    @click.command(help=_("Fetch the Python and the Clang with which browsers run solutions."))
    @click.option(
        "--from",
        "source",
        type=Path,
        metavar="FOLDER",
        help=_("Copy their tarballs from this folder, instead of fetching them through npm."),
    )
    def runtimes(source: Path | None) -> None:
        settings = settings_in(translations)
        _fetch_missing(settings, source, translations)
        click.echo(visible(str(folder_of(settings))))

    return runtimes


def fetch_in_background(settings: Settings, fetching: Event, translations: Translations) -> None:
    """Fetches the runtimes that are missing or damaged, and keeps `fetching` set meanwhile."""

    def work() -> None:
        try:
            _fetch_missing(settings, None, translations)
        except UserError as error:
            still = translations.gettext("All but judging in the browser still works.")
            click.echo(f"{error}\n{still}", err=True)
        finally:
            fetching.clear()

    fetching.set()
    Thread(target=work, daemon=True).start()


def _fetch_missing(settings: Settings, source: Path | None, translations: Translations) -> None:
    _ = translations.gettext
    folder = folder_of(settings)
    missing = [each for each in PACKAGES.values() if not each.is_in(folder)]
    if not missing:
        return
    size = sum(each.size for each in missing) / 1e6
    click.echo(_("Fetching the browser’s runtimes, once (%(size)d MB).") % {"size": size}, err=True)
    try:
        for package in fetch(missing, folder, source):
            click.echo(_("Ready: %(package)s") % {"package": package.spec}, err=True)
    except FetchError as error:
        message = _(
            "The runtimes could not be fetched. Check the connection and run “gridreplay "
            "runtimes”, or use its --from option. npm or pip said:"
        )
        raise UserError(f"{message}\n{visible_lines(error.args[0])}") from error
    except WrongFileError as error:
        message = _("%(file)s is not there, or is not the file that this release expects.")
        raise UserError(message % {"file": error.args[0]}) from error
    except OSError as error:
        message = _("The file cannot be written (%(reason)s): %(file)s")
        facts = {"reason": error.strerror, "file": visible(str(error.filename or folder))}
        raise UserError(message % facts) from error
