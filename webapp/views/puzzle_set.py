"""Serves a set of puzzles for a study group. Its address holds all of it."""

import re

from flask import Blueprint, redirect, request
from werkzeug.wrappers import Response

from engine import catalog
from webapp.hosting.proxy import is_this_computer
from webapp.web import addresses
from webapp.web.pages import page
from webapp.web.preferences import current_translations
from webapp.wording.quoting import quoted

blueprint = Blueprint("puzzle_set", __name__)

_LONGEST_TITLE = 80


@blueprint.get("/set")
def show() -> Response:
    lists = request.args.getlist("puzzles")
    # Only these characters, because a link in a sentence picks up the punctuation after it.
    names = re.findall("[a-z0-9][a-z0-9-]*", ",".join(lists).lower())
    chosen = list(dict.fromkeys(filter(None, map(catalog.find, names))))
    title = " ".join(request.args.get("title", "").split())
    refusal = _refusal(names, title) if request.args else None
    if not refusal and (len(lists) > 1 or request.args.get("title") == ""):
        return redirect(addresses.puzzle_set(chosen, title), 303)
    context = {"chosen": chosen, "set_title": title, "longest_title": _LONGEST_TITLE}
    return page(
        "set",
        422 if refusal else 200,
        refusal=refusal,
        is_local=is_this_computer(request.host_url),
        **context,
    )


def _refusal(names: list[str], title: str) -> str | None:
    _ = current_translations().gettext
    if unknown := next((name for name in names if not catalog.find(name)), None):
        message = _("There is no puzzle %(name)s here. Choose from these.")
        return message % {"name": quoted(unknown)}
    if len(title) > _LONGEST_TITLE:
        return _("The title may have up to %(count)d characters.") % {"count": _LONGEST_TITLE}
    return None if names else _("Choose at least one puzzle.")
