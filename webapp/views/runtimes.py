"""Serves the files with which a browser judges a source. These routes are internal."""

from flask import Blueprint, Response, abort, current_app, send_file

from webapp import assets
from webapp.runtimes import bundles
from webapp.runtimes.packages import PACKAGES, folder_of
from webapp.web.pages import FOR_EVER, file_of_build, puzzle_named

blueprint = Blueprint("runtimes", __name__, url_prefix="/runtimes")


@blueprint.get("/<file>")
def package(file: str) -> Response:
    """Serves a tarball as npm packed it, or 503 while the server is still fetching it."""
    if file not in {each.file for each in PACKAGES.values()}:
        abort(404)
    # Read first, because the fetch may end between the two looks.
    is_fetching = current_app.extensions["fetching"].is_set()
    path = folder_of(current_app.config["SETTINGS"]) / file
    if not path.is_file():
        return Response(status=503, headers={"Retry-After": "2"}) if is_fetching else abort(404)
    response = send_file(path, "application/octet-stream")
    response.headers["Cache-Control"] = FOR_EVER
    return response


@blueprint.get("/<build>/boot.js")
def boot(build: str) -> Response:
    """Serves the script that starts each worker. hosting/headers.py gives it its own policy."""
    return file_of_build(assets.content("js/sandbox/boot.js"), "text/javascript", build)


@blueprint.get("/<build>/workers.json")
def workers(build: str) -> Response:
    return file_of_build(bundles.worker_modules(), "application/json", build)


@blueprint.get("/<build>/engine.zip")
def engine(build: str) -> Response:
    return file_of_build(bundles.engine_zip(), "application/zip", build)


@blueprint.get("/<build>/cases/<slug>.json")
def plan(build: str, slug: str) -> Response:
    return file_of_build(bundles.plan(puzzle_named(slug)), "application/json", build)
