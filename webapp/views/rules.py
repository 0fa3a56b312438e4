"""Serves the page with a puzzle's rules and examples, and its tests as a file."""

from flask import Blueprint, Response, request

from webapp.drawing.frames import before_and_after, caption
from webapp.runtimes import bundles
from webapp.web import pages

blueprint = Blueprint("rules", __name__, url_prefix="/puzzles/<slug>")


@blueprint.get("")
def page(slug: str) -> Response:
    return pages.page(
        "rules",
        puzzle=pages.puzzle_named(slug),
        shows_mistakes="mistakes" in request.args,
        before_and_after=before_and_after,
        caption=caption,
    )


@blueprint.get("/tests.zip")
def tests(slug: str) -> Response:
    puzzle = pages.puzzle_named(slug)
    saved = {"Content-Disposition": f'attachment; filename="{puzzle.slug}-tests.zip"'}
    return Response(bundles.tests_zip(puzzle), mimetype="application/zip", headers=saved)
