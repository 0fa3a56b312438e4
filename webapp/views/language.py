"""The visitor's language: the switch's choice if there is one, or else the browser's."""

from urllib.parse import quote, urlencode

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from webapp.languages import LANGUAGES, first_spoken

blueprint = Blueprint("language", __name__)

_NAME = "lang"
_A_YEAR = 365 * 24 * 60 * 60


def current() -> str:
    accepted = (tag for tag, quality in request.accept_languages if quality > 0)
    return first_spoken([_switched_to() or "", request.cookies.get(_NAME, ""), *accepted])


def switch_address(language: str | None) -> str:
    """This page in another language or, with None, without the switch's parameter."""
    query = {name: value for name, value in request.args.items() if name != _NAME}
    if language:
        query[_NAME] = language
    # `request.path` has exactly one leading slash, so this never names another host.
    path = request.script_root + quote(request.path)
    return f"{path}?{urlencode(query)}" if query else path


def _switched_to() -> str | None:
    language = request.args.get(_NAME)
    return language if language in LANGUAGES else None


@blueprint.before_app_request
def _tidy_address() -> AnyResponse | None:
    """A link copied after a switch must not force its language on the next person."""
    if request.method == "GET" and _switched_to():
        return redirect(switch_address(None), 303)
    return None


@blueprint.after_app_request
def _remember(response: Response) -> Response:
    if language := _switched_to():
        response.set_cookie(_NAME, language, max_age=_A_YEAR, samesite="Lax")
    return response
