"""The `gridreplay store` command, and the tokens that other commands print for long inputs."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from engine.puzzle import AnyPuzzle
from engine.reading.setup import Setup
from webapp.cli.console import UserError
from webapp.hosting.proxy import is_this_computer
from webapp.presentation.display import Translations
from webapp.replays import tokens
from webapp.replays.cache import ReplayCache
from webapp.replays.store import (
    MissingDriverError,
    NewerStoreError,
    Store,
    StoreError,
    StoreFullError,
    open_store,
)
from webapp.replays.store.base import Row
from webapp.settings import SettingError, Settings, is_database_url, read_settings
from webapp.wording.quoting import quoted, visible
from webapp.wording.settings import wrong_setting


def settings_in(translations: Translations) -> Settings:
    """Reads the settings. Raises a translated `UserError` if one of them is wrong."""
    try:
        return read_settings()
    except SettingError as error:
        raise UserError(wrong_setting(error, translations)) from error


def token_for(base: str, puzzle: AnyPuzzle, setup: Setup, translations: Translations) -> str:
    """Returns a token for a link to the server at `base`.

    A long input is stored only if that server reads this computer's store.
    """
    _ = translations.gettext
    token = tokens.encode(puzzle, setup)
    if tokens.fits_an_address(token):
        return token
    settings = settings_in(translations)
    if is_this_computer(base) or base == settings.root:
        replay_cache = ReplayCache(settings)
        try:
            token = replay_cache.keep(puzzle, setup)
        except StoreError as error:
            click.echo(store_trouble(replay_cache.store, error, translations), err=True)
        else:
            notice = _("This input is too long for an address. The link needs this store: %(file)s")
            click.echo(notice % {"file": visible(replay_cache.store.location)}, err=True)
            return token
    notice = _(
        "This link is too long for some messengers and proxies. "
        "For a short one, paste the input into that server’s form."
    )
    click.echo(notice, err=True)
    return token


def store_trouble(store: Store, error: StoreError, translations: Translations) -> str:
    """Puts a store error into words."""
    _ = translations.gettext
    if isinstance(error, NewerStoreError):
        message = _("A later release wrote %(file)s. Use that release, or restore a backup.")
    elif isinstance(error, MissingDriverError):
        message = _(
            "%(file)s needs PostgreSQL’s driver. Install gridreplay with its extra “postgres”."
        )
    elif isinstance(error, StoreFullError):
        message = _("%(file)s is full. Raise GRIDREPLAY_STORE_MB, or remove some inputs.")
    else:
        message = _("The store of long inputs cannot be used (%(reason)s): %(file)s.")
    return message % {"file": visible(store.location), "reason": visible(str(error))}


@contextmanager
def _opened(translations: Translations, location: str | None = None) -> Iterator[Store]:
    store = open_store(settings_in(translations), location)
    try:
        yield store
    except StoreError as error:
        raise UserError(store_trouble(store, error, translations)) from error


def store_command(translations: Translations) -> click.Group:
    _ = translations.gettext
    summary = _("Look after the inputs that are too long for a link.")
    commands = [make(translations) for make in (_list, _remove, _backup, _copy)]
    return click.Group("store", commands, help=summary)


def _list(translations: Translations) -> click.Command:
    _ = translations.gettext

    @click.command("list", help=_("Print each input’s date, size in bytes and path."))
    def list_inputs() -> None:
        with _opened(translations) as store:
            entries = store.entries()
        for each in entries:
            click.echo(f"{each.added}  {each.size:>7}  /r/{each.slug}/{each.token}")
        facts = {"count": len(entries), "file": visible(store.location)}
        click.echo(_("Inputs in %(file)s: %(count)d") % facts, err=True)

    return list_inputs


def _remove(translations: Translations) -> click.Command:
    _ = translations.gettext

    @click.command(help=_("Remove inputs, each named by its link, path or token."))
    @click.argument("link", nargs=-1, required=True)
    def remove(link: tuple[str, ...]) -> None:
        named = {found[0] if (found := tokens.STORED.search(each)) else each for each in link}
        with _opened(translations) as store:
            if unknown := sorted(t for t in named if not (t.isascii() and store.has(t))):
                message = _("%(token)s is not in the store, so nothing was removed.")
                raise UserError(message % {"token": quoted(unknown[0])})
            for token in named:
                store.remove(token)
        click.echo(_("Inputs removed: %(count)d") % {"count": len(named)}, err=True)

    return remove


def _backup(translations: Translations) -> click.Command:
    _ = translations.gettext

    @click.command(help=_("Copy the store to a new SQLite file, even while servers run."))
    @click.argument("file", type=Path)
    def backup(file: Path) -> None:
        try:
            file.touch(exist_ok=False)
        except OSError as error:
            message = _("The file cannot be written (%(reason)s): %(file)s")
            facts = {"file": visible(str(file)), "reason": error.strerror}
            raise UserError(message % facts) from error
        try:
            _copy_between(None, str(file), translations)
        except BaseException:
            file.unlink()
            raise

    return backup


def _copy(translations: Translations) -> click.Command:
    _ = translations.gettext
    summary = _(
        "Add one store’s inputs to another. Each is an SQLite file or a PostgreSQL address."
    )

    @click.command(help=summary)
    @click.argument("source")
    @click.argument("target")
    def copy(source: str, target: str) -> None:
        for name, given in {"SOURCE": source, "TARGET": target}.items():
            # Otherwise a file would be made that has the password in its name.
            if not is_database_url(given) and re.search("://|password=|host=|dbname=", given):
                message = _(
                    "%(name)s must be a file, or an address that starts with postgresql://."
                )
                raise UserError(message % {"name": name})
        _copy_between(source, target, translations)

    return copy


def _copy_between(source: str | None, target: str, translations: Translations) -> None:
    _ = translations.gettext

    def rows() -> Iterator[Row]:
        # Inside its own `_opened`, so that an error names the store that it came from.
        with _opened(translations, source) as store:
            yield from store.rows()

    with _opened(translations, source) as store:
        if not store.exists():
            message = _("There is no store at %(file)s, so nothing was copied.")
            raise UserError(message % {"file": visible(store.location)})
    with _opened(translations, target) as copy:
        copy.add_rows(rows())
        facts = {"file": visible(copy.location), "count": len(copy.entries())}
    click.echo(_("Inputs in %(file)s: %(count)d") % facts, err=True)
