"""Makes the app work under its public address, which may be that of a proxy."""

import ipaddress
from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from webapp.settings import Settings


def at_public_address(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Wraps the app so that every request seems to have come to the public address.

    It works whether or not the proxy strips the path prefix.
    """
    prefix = settings.path_prefix

    def proxied(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # waitress takes the end of a forwarded ::ffff:a.b.c.d for a port.
        if "." in environ.get("REMOTE_PORT", ""):
            environ["REMOTE_ADDR"] += f":{environ.pop('REMOTE_PORT')}"
        if settings.public_url:
            environ["wsgi.url_scheme"], environ["HTTP_HOST"] = settings.public_url.split("://")
        if prefix:
            environ["SCRIPT_NAME"] = prefix
            if f"{environ['PATH_INFO']}/".startswith(f"{prefix}/"):
                environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix)
        return app(environ, start_response)

    return proxied


def is_this_computer(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
