"""Serves the compact player for an iframe. No other page may be framed."""

from flask import Blueprint, Response, request

from webapp.assets import COMPACT_SHEETS
from webapp.drawing import frames
from webapp.export.jobs import ExportOptions
from webapp.web.export_query import ExportQueryError, read_export_options
from webapp.web.pages import page, replay_named
from webapp.web.preferences import current_display

blueprint = Blueprint("embed", __name__)


@blueprint.get("/embed/<slug>/<token>")
def show(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    try:
        options = read_export_options(request.args)
    except ExportQueryError:
        # A blog's reader cannot fix the address, so show the whole replay instead of an error.
        options = ExportOptions()
    ends = options.first or 0, replay.last if options.last is None else options.last
    first, last = sorted(map(replay.nearest, ends))
    index = min(max(options.step or 0, first), last)
    return page(
        "embed",
        **replay.context(index),
        frame=frames.frame(replay, index, current_display()),
        span=(first, last),
        sheets=COMPACT_SHEETS,
        usual_speed=options.speed,
        autoplay=request.args.get("autoplay") == "1",
        looping=request.args.get("loop") == "1",
    )
