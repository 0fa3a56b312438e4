"""Logs a line for each request. Tokens and queries hold someone's input, so neither is logged."""

import logging
import re
import time
import traceback
from pathlib import Path

from flask import Response, request

from engine import catalog
from webapp.wording.quoting import visible

LOG = logging.getLogger("gridreplay")
_STARTED = "gridreplay.started"


def start_clock() -> None:
    request.environ[_STARTED] = time.perf_counter()


def log_request(response: Response) -> Response:
    now = time.perf_counter()
    LOG.info(
        "%s %s %s %d %dB %.0fms",
        visible((request.remote_addr or "-")[:45]),
        request.method if request.url_rule else "-",
        _route(),
        response.status_code,
        response.content_length or 0,
        1000 * (now - request.environ.get(_STARTED, now)),
    )
    return response


def log_error(error: BaseException) -> None:
    """Logs an exception's type and stack, but not its message, which may quote the input."""
    places = (
        f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}"
        for frame in reversed(traceback.extract_tb(error.__traceback__))
    )
    LOG.error("%s in %s at %s", type(error).__name__, _route(), " < ".join(places))


def _route() -> str:
    """Returns the request's route with the token left out, such as `/r/snake/<token>`."""
    if not request.url_rule:
        return "-"
    values = request.view_args or {}
    puzzle = catalog.find(values.get("slug", ""))
    shown = {"slug": puzzle and puzzle.slug, "format": values.get("format")}
    return re.sub(
        r"<(?:[^>]*:)?(\w+)>",
        lambda part: shown.get(part[1]) or f"<{part[1]}>",
        request.url_rule.rule,
    )
