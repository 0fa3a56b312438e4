"""Serves the styles and scripts, under addresses that change with the build."""

from pathlib import PurePath

from flask import Blueprint, Response, abort, request

from webapp import assets
from webapp.web.pages import file_of_build

blueprint = Blueprint("static", __name__)

# Not `mimetypes`: on Windows it reads the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


@blueprint.get("/static/<build>/<path:name>")
def file(build: str, name: str) -> Response:
    return file_of_build(_content(name), _TYPES.get(PurePath(name).suffix, "text/plain"), build)


@blueprint.get("/static/<build>/styles.css")
def styles(build: str) -> Response:
    """Serves a page's style sheets as one file, because the page is blank until all have come."""
    sheets = dict.fromkeys(request.args.get("sheets", "").split(","))
    return file_of_build(
        b"".join(_content(f"css/{name}.css") for name in sheets), "text/css", build
    )


def _content(name: str) -> bytes:
    return assets.content(name) if name in assets.static_files() else abort(404)
