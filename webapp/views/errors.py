"""Turns every error into a page that says what went wrong and what to do."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException

from webapp.hosting.dispatch import RETRY_SECONDS
from webapp.hosting.logs import LOG
from webapp.replays.store import StoreError, StoreFullError
from webapp.replays.tokens import BrokenLinkError, UnknownInputError
from webapp.web.pages import error_page
from webapp.work.errors import BusyError, ClientGoneError

blueprint = Blueprint("errors", __name__)

_EXPORT_RETRY_SECONDS = 10
_KINDS = {
    404: "not-found",
    405: "wrong-method",
    413: "too-large",
    414: "long-address",
    429: "too-many",
    431: "long-address",
    500: "our-fault",
}


@blueprint.app_errorhandler(BrokenLinkError)
def _broken_link(error: BrokenLinkError) -> Response:
    return _page(404, "unknown-input" if isinstance(error, UnknownInputError) else "broken-link")


@blueprint.app_errorhandler(StoreError)
def _store_failed(error: StoreError) -> Response:
    LOG.error("%s: %s", type(error).__name__, error)
    if isinstance(error, StoreFullError):
        return _page(507, "store-full")
    return _page(507, "not-stored") if request.method == "POST" else _page(503, "store-failed")


@blueprint.app_errorhandler(BusyError)
def _busy(_error: BusyError) -> Response:
    wait = _EXPORT_RETRY_SECONDS if request.blueprint == "export" else RETRY_SECONDS
    response = _page(503, "busy", wait)
    response.headers["Retry-After"] = str(wait)
    return response


@blueprint.app_errorhandler(ClientGoneError)
def _client_gone(_error: ClientGoneError) -> Response:
    """Gives the log nginx's status for a client that has left. Nobody reads the reply."""
    return Response(status=499)


@blueprint.app_errorhandler(HTTPException)
def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 404 and request.path.startswith(("/r/", "/compare/", "/embed/")):
        return _broken_link(BrokenLinkError())
    wait = getattr(error, "retry_after", None) or 0
    response = _page(status, _KINDS.get(status, "bad-request"), wait=wait)
    response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
    return response


def _page(status: int, kind: str, wait: int = 0) -> Response:
    """Renders an error page with whatever a form sent, ready to send again, so no text is lost."""
    try:
        sent = request.form if request.url_rule and request.method == "POST" else {}
    except HTTPException:
        sent = {}
    return error_page(status, kind, sent=sent if any(sent.values()) else {}, wait=wait)
