"""Draws a watched program beside the right run. These routes are internal."""

from flask import Blueprint, Response, abort, current_app
from markupsafe import Markup

from engine.progress import track
from webapp.drawing import watched as drawing
from webapp.web import pages
from webapp.web.preferences import current_display
from webapp.web.watch_facts import read_watched
from webapp.wording import watch as words

blueprint = Blueprint("watch", __name__, url_prefix="/watch/<slug>")

_NAME = Markup('<code data-choice="%d"></code>')
"""The page fills in a variable's name, which is part of the source and so is never sent."""


@blueprint.post("")
def card(slug: str) -> Response:
    watched, display = read_watched(pages.puzzle_named(slug)), current_display()
    try:
        shown = watched.steps if watched.conclusion else []
        drawn = {
            "sentences": list(words.sentences(watched, display, _NAME.__mod__, Markup)),
            "frames": [
                drawing.frame(watched, at, watched.state(at), display) for at in track(shown)
            ],
            "moves": [
                (line, state is not None and drawing.frame(watched, watched.step, state, display))
                for line, state in track(watched.moves())
            ],
        }
    except LookupError:
        # Only a piece's number is left unchecked, as the pieces differ from step to step.
        abort(400)
    return pages.fragment(
        "watch/_card",
        **drawn,
        watched=watched,
        rules=drawing.rules_at(watched),
        meaning=words.meaning,
    )


@blueprint.get("/<key>")
def page(slug: str, key: str) -> Response:
    """Shows the program that `check --open` has just watched. A plain server has none."""
    data = current_app.extensions["watched"].get(key) or abort(404)
    response = pages.page("watch", puzzle=pages.puzzle_named(slug), data=data)
    response.headers["Cache-Control"] = "no-store"
    return response
