"""Serves the page with a puzzle's rules and examples."""

from flask import Blueprint, Response

from webapp.web import pages

blueprint = Blueprint("rules", __name__)


@blueprint.get("/puzzles/<slug>")
def page(slug: str) -> Response:
    return pages.page("rules", puzzle=pages.puzzle_named(slug))
