"""Starts the server, and tells its host where it is."""

import errno
import gc
import ipaddress
import logging
import signal
import socket
import sys
from collections.abc import Mapping

import click
import psutil

from webapp.app import create_app
from webapp.cli.console import UserError
from webapp.cli.runtimes import fetch_in_background
from webapp.cli.store import store_trouble
from webapp.drawing.rendering import compile_templates
from webapp.export import workers
from webapp.hosting.logs import LOG
from webapp.hosting.server import Server
from webapp.presentation.display import Translations
from webapp.replays.store import MissingDriverError, NewerStoreError, StoreError, open_store
from webapp.settings import Settings, unknown_variables
from webapp.wording.quoting import visible


def run_server(
    listener: socket.socket,
    settings: Settings,
    translations: Translations,
    fetches: bool = False,
    watched: Mapping[str, object] | None = None,
) -> None:
    """Prints the server's addresses, and serves until SIGTERM or Ctrl-C.

    With `fetches`, it gets the browser's runtimes meanwhile, if they are missing. `watched` has the
    pages of `check --open`, by their keys.
    """
    _ = translations.gettext
    server = Server(app := create_app(settings), listener, settings)
    app.extensions["watched"].update(watched or {})
    workers.STILLS.start()
    compile_templates()
    # A long timeline sets off many garbage collections, which can skip all that is loaded so far.
    gc.freeze()
    # A collection stops every thread, and timelines are millions of small tuples without cycles.
    gc.set_threshold(50_000)
    # A new request needs the interpreter several times before the scheduler can give it its turn.
    sys.setswitchinterval(0.0005)
    signal.signal(signal.SIGTERM, lambda _number, _frame: server.stopping.set())
    opening = _("Open %(url)s in your browser. Ctrl-C stops the server.")
    lines = [opening % {"url": address_of(listener) + settings.path_prefix}]
    if settings.public_url:
        lines.append(_("The public address is %(url)s") % {"url": settings.root})
    elif nearby := _addresses_on_the_network(listener):
        lines.append(
            _("Others on the same network open this. Use it too, so your links work for them:")
        )
        lines += (
            f"  {address}{settings.path_prefix}  ({visible(name)})" for name, address in nearby
        )
    click.echo("\n".join(lines), err=True)
    if fetches:
        fetch_in_background(settings, app.extensions["fetching"], translations)
    server.run()


def prepare_to_host(settings: Settings, translations: Translations) -> None:
    """Reports unknown settings and store trouble at start-up, and turns on the request log."""
    _ = translations.gettext
    for name in unknown_variables():
        click.echo(
            _("%(name)s is not a setting, and is ignored.") % {"name": visible(name)}, err=True
        )
    store = open_store(settings)
    try:
        store.check()
    except (NewerStoreError, MissingDriverError) as error:
        raise UserError(store_trouble(store, error, translations)) from error
    except StoreError as error:
        still = _("Links that hold their whole input still work.")
        click.echo(f"{store_trouble(store, error, translations)} {still}", err=True)
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%Y-%m-%dT%H:%M:%S%z")
    LOG.setLevel(logging.INFO)


def listen(host: str, port: int, translations: Translations) -> socket.socket:
    _ = translations.gettext
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            message = _("Port %(port)d is already in use. Choose another with --port.")
        else:
            message = _("Cannot listen on %(host)s, port %(port)d: %(reason)s")
        facts = {"host": visible(host), "port": port, "reason": visible(str(error))}
        raise UserError(message % facts) from error


def address_of(listener: socket.socket) -> str:
    """Returns the server's address in a form that a browser on this computer can open."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _addresses_on_the_network(listener: socket.socket) -> list[tuple[str, str]]:
    """Lists the server's addresses on the local network, each with its adapter's name.

    The names are needed because only the host knows which network the others in the room are on.
    """
    host, port = listener.getsockname()[:2]
    working = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        (name, f"http://{each.address}:{port}")
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET and host in ("0.0.0.0", each.address)
        if not (ip := ipaddress.ip_address(each.address)).is_loopback and not ip.is_link_local
    ]
