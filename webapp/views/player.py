"""The player's page."""

from flask import Blueprint, Response, request

from webapp import finders, frames, notices, panels
from webapp.frames import caption
from webapp.views.pages import page, replay_named
from webapp.views.preferences import current_view, current_words
from webapp.views.query import asked_panel, asked_step

blueprint = Blueprint("player", __name__)


@blueprint.get("/r/<slug>/<token>")
def show(slug: str, token: str) -> Response:
    replay, view = replay_named(slug, token), current_view()
    index, panel = asked_step(replay), asked_panel(replay)
    marks = list(replay.timeline.marks())
    return page(
        "player",
        **replay.context(index),
        frame=frames.frame(replay, index, view),
        notices=notices.about_replay(replay, request.args, current_words()),
        others=notices.other_puzzles(replay, request.args),
        caption=caption(replay, index, view),
        tabs=panels.TABS,
        panel=panel,
        panel_content=panels.render(replay, index, view, panel),
        event_steps=sorted({mark.step for mark in marks}),
        clusters=finders.clusters(marks, replay.presentation.marks, replay.timeline.last),
        marks=replay.presentation.marks,
        chart=finders.chart(replay),
    )
