"""Serves the pages that play a replay: the full player, and the one for presenting."""

from flask import Blueprint, Response, request

from webapp.drawing import arrays, frames, panels, scrubber
from webapp.drawing.frames import caption
from webapp.web.pages import page, replay_named
from webapp.web.preferences import current_display, current_translations
from webapp.web.query import asked_panel, asked_step
from webapp.wording import notices

blueprint = Blueprint("player", __name__)


@blueprint.get("/r/<slug>/<token>")
def show(slug: str, token: str) -> Response:
    replay, display = replay_named(slug, token), current_display()
    index, panel = asked_step(replay), asked_panel(replay)
    marks = replay.marks
    return page(
        "player",
        **replay.context(index),
        frame=frames.frame(replay, index, display),
        notices=notices.about_replay(replay, request.args, current_translations()),
        others=notices.other_puzzles(replay, request.args),
        caption=caption(replay, index, display),
        tabs=panels.TABS,
        panel=panel,
        arrays=arrays.titles(replay.puzzle, current_translations()),
        panel_content=panels.render(replay, index, display, panel),
        event_steps=sorted({mark.step for mark in marks}),
        clusters=scrubber.clusters(marks, replay.presentation.marks, replay.timeline.last),
        marks=replay.presentation.marks,
        chart=scrubber.chart(replay),
    )


@blueprint.get("/present/<slug>/<token>")
def present(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    index = asked_step(replay)
    return page(
        "present", **replay.context(index), frame=frames.frame(replay, index, current_display())
    )
