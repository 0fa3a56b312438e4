"""A helpful page for whatever goes wrong."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from webapp.links import BrokenLinkError
from webapp.views.pages import page

blueprint = Blueprint("errors", __name__)


@blueprint.app_errorhandler(BrokenLinkError)
def _broken_link(_error: BrokenLinkError) -> Response:
    return page("error", 404, kind="broken-link")


@blueprint.app_errorhandler(HTTPException)
def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 404 and request.path.startswith(("/r/", "/compare/", "/embed/")):
        return _broken_link(BrokenLinkError())
    kinds = {404: "not-found", 413: "too-large", 500: "our-fault"}
    response = page("error", status, kind=kinds.get(status, "bad-request"))
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response
