"""The player's page."""

import re

from flask import Blueprint, Response, request

from webapp import frames
from webapp.views.pages import current_view, page, replay_named

blueprint = Blueprint("player", __name__)

SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 120, 250, 500)
"""In steps per second."""
USUAL_SPEED = 2


@blueprint.get("/r/<slug>/<token>")
def show(slug: str, token: str) -> Response:
    replay, view = replay_named(slug, token), current_view()
    index = replay.nearest(_asked_step())
    return page(
        "player",
        **frames.step_context(replay, index, view),
        frame=frames.frame(replay, index, view),
        speeds=SPEEDS,
        usual_speed=USUAL_SPEED,
    )


def _asked_step() -> int:
    """Reads the leading digits, because a link in a sentence picks up the punctuation after it."""
    digits = re.match(r"\s*0*([0-9]{1,18})", request.args.get("step", ""))
    return int(digits[1]) if digits else 0
