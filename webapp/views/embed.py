"""The compact player, for an iframe. No other page may be framed."""

from flask import Blueprint, Response, request

from webapp import frames
from webapp.assets import COMPACT_SHEETS
from webapp.export.orders import Wish
from webapp.views.pages import page, replay_named
from webapp.views.preferences import current_view
from webapp.views.wishes import WishError, read_wish

blueprint = Blueprint("embed", __name__)


@blueprint.get("/embed/<slug>/<token>")
def show(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    try:
        wish = read_wish(request.args)
    except WishError:
        # A blog's reader cannot mend the address, and is better served by the whole replay.
        wish = Wish()
    ends = wish.first or 0, replay.last if wish.last is None else wish.last
    first, last = sorted(map(replay.nearest, ends))
    index = min(max(wish.step or 0, first), last)
    return page(
        "embed",
        **replay.context(index),
        frame=frames.frame(replay, index, current_view()),
        span=(first, last),
        sheets=COMPACT_SHEETS,
        usual_speed=wish.speed,
        autoplay=request.args.get("autoplay") == "1",
        looping=request.args.get("loop") == "1",
    )
