"""Remembers a preference that an address sets, and then takes it out of the address."""

from typing import Any

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from webapp.web.preferences import CHOICES, switch_address

blueprint = Blueprint("preferences", __name__)

_SET_BY_THEIR_AUTHOR = ("embed", "export", "share")
"""The blueprints where a language or theme in the address is not the visitor's preference.

There it is part of what an author has published.
"""
_A_YEAR = 365 * 24 * 60 * 60


def _switches() -> dict[str, str]:
    if request.blueprint in _SET_BY_THEIR_AUTHOR:
        return {}
    return {name: request.args[name] for name in CHOICES if request.args.get(name) in CHOICES[name]}


@blueprint.before_app_request
def _tidy_address() -> AnyResponse | None:
    """Redirects to the address without preferences, so a copied link forces none on others."""
    if request.method == "GET" and _switches():
        return redirect(switch_address(), 303)
    return None


@blueprint.after_app_request
def _remember(response: Response) -> Response:
    for name, value in _switches().items():
        where: dict[str, Any] = {"path": request.script_root or "/", "secure": request.is_secure}
        response.set_cookie(name, value, _A_YEAR, samesite="Lax", httponly=True, **where)
    return response
