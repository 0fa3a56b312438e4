"""Reads a visitor's preferences. A parameter on any address sets one, and a cookie remembers it."""

from urllib.parse import quote, urlencode

from flask import request

from engine import catalog
from webapp.presentation.display import DisplayOptions, Translations
from webapp.wording.languages import LANGUAGES, first_spoken, translations

CHOICES = {
    "lang": tuple(LANGUAGES),
    "theme": ("system", "light", "dark"),
    "coordinates": ("input", "1", "0"),
}
"""The values of each preference. The first is the default, but the browser picks the language."""


def chosen(name: str) -> str:
    """Returns a preference from the address, or else from its cookie, or else its default."""
    return _choice(name) or CHOICES[name][0]


def remembered(name: str) -> str:
    """Returns a preference from its cookie, or else its default, ignoring the address."""
    cookie = request.cookies.get(name, "")
    return cookie if cookie in CHOICES[name] else CHOICES[name][0]


def current_display() -> DisplayOptions:
    accepted = (tag for tag, quality in request.accept_languages if quality > 0)
    puzzle, base = catalog.find((request.view_args or {}).get("slug", "")), chosen("coordinates")
    origin = puzzle.origin if puzzle else 1
    return DisplayOptions(
        _choice("lang") or first_spoken(accepted), int(base) if base.isdigit() else origin
    )


def current_translations() -> Translations:
    return translations(current_display().language)


def switch_address(**switches: str) -> str:
    """Returns this page's address with the given preferences in it, and no others."""
    query = {name: value for name, value in request.args.items() if name not in CHOICES} | switches
    # `request.path` has exactly one leading slash, so this never names another host.
    # A page that answered a form cannot be asked for again, so it leads home.
    path = request.script_root + (quote(request.path) if request.method == "GET" else "/")
    return f"{path}?{urlencode(query)}" if query else path


def _choice(name: str) -> str | None:
    offered = (request.args.get(name), request.cookies.get(name))
    return next((value for value in offered if value in CHOICES[name]), None)
