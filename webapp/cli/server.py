"""Runs the app under waitress."""

import errno
import logging
import socket
from typing import NoReturn

import click
from waitress.server import create_server

from webapp.app import LARGEST_REQUEST, create_app
from webapp.cli.console import UserError
from webapp.export import workers
from webapp.languages import Words
from webapp.messages import visible
from webapp.rendering import compile_templates


def run_server(listener: socket.socket, words: Words) -> NoReturn:
    _ = words.gettext
    workers.STILLS.start()
    compile_templates()
    server = create_server(
        create_app(),
        sockets=[listener],
        ident="gridreplay",
        # Each export that waits in a queue holds a thread.
        threads=4 + 2 * workers.MOST_WAITING,
        # Above the app's own limit, whose refusal is a page in the user's language.
        max_request_body_size=16 * LARGEST_REQUEST,
    )
    # A short queue is normal while the player fetches ahead.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    address = address_of(listener)
    click.echo(
        _("Open %(url)s in your browser. Ctrl-C stops the server.") % {"url": address}, err=True
    )
    server.run()
    # waitress swallows the Ctrl-C that ends it.
    raise KeyboardInterrupt


def listen(host: str, port: int, words: Words) -> socket.socket:
    _ = words.gettext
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
    """An address that a browser on this computer can open."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
