"""Styles and scripts, under an address that changes with the build."""

from flask import Blueprint, Response, abort

from webapp import assets
from webapp.views.pages import FOR_EVER

blueprint = Blueprint("static", __name__)

# Not `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@blueprint.get("/static/<build>/<path:name>")
def file(build: str, name: str) -> Response:
    path = assets.static_files().get(name) or abort(404)
    # Whole, not streamed: Flask-Compress does not gzip a stream.
    return Response(
        path.read_bytes(),
        mimetype=_TYPES.get(path.suffix, "text/plain"),
        headers={"Cache-Control": FOR_EVER if build == assets.build() else "no-store"},
    )
