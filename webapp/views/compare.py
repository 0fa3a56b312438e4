"""Serves the page that plays the right run and a mistaken one side by side."""

from flask import Blueprint, Response

from engine.simulation.timeline import Mark
from webapp.drawing import frames, scrubber
from webapp.presentation.puzzle import MarkLook
from webapp.web.pages import page, puzzle_named, replay_cache
from webapp.web.preferences import current_display
from webapp.web.query import asked_step
from webapp.wording.languages import N_

blueprint = Blueprint("compare", __name__)

_MARKS = {"difference": MarkLook(N_("First difference"), "triangle")}


@blueprint.get("/compare/<slug>/<token>/<ids>")
def show(slug: str, token: str, ids: str) -> Response:
    playable = replay_cache().comparison(puzzle_named(slug), token, ids)
    first = playable.runs.first_difference
    index = asked_step(playable)
    return page(
        "compare",
        **playable.context(index),
        frame=frames.frame(playable, index, current_display()),
        clusters=scrubber.clusters(
            [] if first is None else [Mark(first, "difference")], _MARKS, playable.last
        ),
        marks=_MARKS,
    )
