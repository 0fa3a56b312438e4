"""Serves the route that makes a random input."""

from random import Random

from flask import Blueprint, redirect, request
from werkzeug.wrappers import Response

from webapp.web import addresses
from webapp.web.pages import puzzle_named, replay_cache
from webapp.web.random_sizes import SCALES

blueprint = Blueprint("random_input", __name__)


@blueprint.post("/random/<slug>")
def replay(slug: str) -> Response:
    """Generates a random input, and redirects to its replay.

    It is not a GET, because a large input is stored, and crawlers would fill the store.
    """
    puzzle, scale = puzzle_named(slug), SCALES.get(request.form.get("size", ""), SCALES["small"])
    setup = puzzle.cases.generate(Random(), scale)
    start = replay_cache().start_of(puzzle, setup)
    return redirect(addresses.player(start), 303)
