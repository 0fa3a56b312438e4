"""Random inputs."""

from random import Random

from flask import Blueprint, redirect, request
from werkzeug.wrappers import Response

from webapp import addresses
from webapp.views.pages import library, puzzle_named

blueprint = Blueprint("randomly", __name__)

SCALES = {"small": 0.15, "medium": 0.6, "large": 1.0}


@blueprint.post("/random/<slug>")
def replay(slug: str) -> Response:
    """Not a GET, because a large input is stored, and crawlers would fill the store."""
    puzzle, scale = puzzle_named(slug), SCALES.get(request.form.get("size", ""), SCALES["small"])
    text = puzzle.cases.generate(Random(), scale).text()
    return redirect(addresses.player(library().replay_of(puzzle, text)), 303)
