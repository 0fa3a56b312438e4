"""What a visitor has chosen: a parameter on any address sets it, and a cookie remembers it."""

from typing import Any
from urllib.parse import quote, urlencode

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from engine import catalog
from webapp.languages import LANGUAGES, Words, first_spoken, words
from webapp.view import View

blueprint = Blueprint("preferences", __name__)

CHOICES = {
    "lang": tuple(LANGUAGES),
    "theme": ("system", "light", "dark"),
    "coordinates": ("input", "1", "0"),
}
"""The first is the default, except that the browser chooses the language."""

_SET_BY_THEIR_AUTHOR = ("embed", "export", "share")
"""Here a language or theme in the address is part of what is published, and no visitor's choice."""
_A_YEAR = 365 * 24 * 60 * 60


def chosen(name: str) -> str:
    return _choice(name) or CHOICES[name][0]


def remembered(name: str) -> str:
    """Whatever the address says."""
    cookie = request.cookies.get(name, "")
    return cookie if cookie in CHOICES[name] else CHOICES[name][0]


def current_view() -> View:
    accepted = (tag for tag, quality in request.accept_languages if quality > 0)
    puzzle, base = catalog.find((request.view_args or {}).get("slug", "")), chosen("coordinates")
    origin = puzzle.origin if puzzle else 1
    return View(_choice("lang") or first_spoken(accepted), int(base) if base.isdigit() else origin)


def current_words() -> Words:
    return words(current_view().language)


def switch_address(**switches: str) -> str:
    """This page with these preferences, and no others, in its address."""
    query = {name: value for name, value in request.args.items() if name not in CHOICES} | switches
    # `request.path` has exactly one leading slash, so this never names another host.
    # A page that answered a form cannot be asked for again, so it leads home.
    path = request.script_root + (quote(request.path) if request.method == "GET" else "/")
    return f"{path}?{urlencode(query)}" if query else path


def _choice(name: str) -> str | None:
    offered = (request.args.get(name), request.cookies.get(name))
    return next((value for value in offered if value in CHOICES[name]), None)


def _switches() -> dict[str, str]:
    if request.blueprint in _SET_BY_THEIR_AUTHOR:
        return {}
    return {name: request.args[name] for name in CHOICES if request.args.get(name) in CHOICES[name]}


@blueprint.before_app_request
def _tidy_address() -> AnyResponse | None:
    """A link copied after a switch must not force that choice on the next person."""
    if request.method == "GET" and _switches():
        return redirect(switch_address(), 303)
    return None


@blueprint.after_app_request
def _remember(response: Response) -> Response:
    for name, value in _switches().items():
        where: dict[str, Any] = {"path": request.script_root or "/", "secure": request.is_secure}
        response.set_cookie(name, value, _A_YEAR, samesite="Lax", httponly=True, **where)
    return response
