"""The frames that the player fetches. These addresses are internal."""

from flask import Blueprint, Response, abort, request

from webapp import frames
from webapp.assets import build
from webapp.languages import LANGUAGES
from webapp.view import View
from webapp.views.pages import FOR_EVER, replay_named

blueprint = Blueprint("frames", __name__, url_prefix="/frames/<slug>/<token>")


@blueprint.before_request
def _reload_stale_page() -> Response | None:
    """Frames of this build may not suit the scripts and styles of the page that asks."""
    if request.args.get("build") == build():
        return None
    return Response(status=204, headers={"HX-Refresh": "true", "Cache-Control": "no-store"})


@blueprint.get("/window")
def window(slug: str, token: str) -> Response:
    start, stride, count = (_number(name) for name in ("start", "stride", "count"))
    return _lasting(frames.window(replay_named(slug, token), _view(), start, stride, count))


@blueprint.get("/overview")
def overview(slug: str, token: str) -> Response:
    return _lasting(frames.overview(replay_named(slug, token), _view()))


def _number(name: str) -> int:
    number = request.args.get(name, type=int)
    return abort(400) if number is None else number


def _view() -> View:
    """From the address alone: a cookie must not change a reply that is cached by its address."""
    language = request.args.get("language")
    return View(language) if language in LANGUAGES else abort(400)


def _lasting(html: str) -> Response:
    return Response(html, headers={"Cache-Control": FOR_EVER})
