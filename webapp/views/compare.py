"""The right run and a mistaken one, side by side."""

from flask import Blueprint, Response, request

from engine.simulation.timeline import Mark
from webapp import finders, frames
from webapp.languages import later
from webapp.presentation import MarkLook
from webapp.views.pages import library, page, puzzle_named
from webapp.views.preferences import current_view
from webapp.views.query import asked_step

blueprint = Blueprint("compare", __name__)

_MARKS = {"difference": MarkLook(later("First difference"), "triangle")}


@blueprint.get("/compare/<slug>/<token>/<ids>")
def show(slug: str, token: str, ids: str) -> Response:
    reel = library().comparison(puzzle_named(slug), token, ids)
    first = reel.runs.first_difference
    index = asked_step(reel) if "step" in request.args else first or 0
    return page(
        "compare",
        **reel.context(index),
        frame=frames.frame(reel, index, current_view()),
        clusters=finders.clusters(
            [] if first is None else [Mark(first, "difference")], _MARKS, reel.last
        ),
        marks=_MARKS,
    )
