"""What a visitor has chosen: a parameter on any address sets it, and a cookie remembers it."""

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
"""The first is the default, except that the browser chooses the language."""


def chosen(name: str) -> str:
    return _choice(name) or CHOICES[name][0]


def remembered(name: str) -> str:
    """Whatever the address says."""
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
    """This page with these preferences, and no others, in its address."""
    query = {name: value for name, value in request.args.items() if name not in CHOICES} | switches
    # `request.path` has exactly one leading slash, so this never names another host.
    # A page that answered a form cannot be asked for again, so it leads home.
    path = request.script_root + (quote(request.path) if request.method == "GET" else "/")
    return f"{path}?{urlencode(query)}" if query else path


def _choice(name: str) -> str | None:
    offered = (request.args.get(name), request.cookies.get(name))
    return next((value for value in offered if value in CHOICES[name]), None)
