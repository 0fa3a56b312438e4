"""Opens a link that has picked up the punctuation or the Korean particle after it."""

import re
from urllib.parse import quote

from flask import Blueprint, current_app, redirect, request
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response

from webapp.web.pages import puzzle_named, replay_cache

blueprint = Blueprint("punctuation", __name__)

_AT_THE_START = re.compile(r"[)\]}>.,;:!'\"”’…*~`가-힣]*+")
"""Matches in the reversed path, as a search from the end takes quadratic time."""


@blueprint.before_app_request
def _without_punctuation() -> Response | None:
    stuck = _AT_THE_START.match(request.path[::-1])
    if request.method != "GET" or not stuck or not stuck[0]:
        return None
    path = request.path.removesuffix(stuck[0][::-1])
    try:
        _, named = current_app.url_map.bind("").match(path)
    except HTTPException:
        return None
    if "token" in named:
        # A token that is itself cut or altered gets its 404 at once.
        replay_cache().setup(puzzle_named(named["slug"]), named["token"])
    query = request.query_string.decode("ascii", errors="ignore")
    return redirect(request.script_root + quote(path) + (query and f"?{query}"), 303)
