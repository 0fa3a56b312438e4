"""The frames and panels that the player fetches. These addresses are internal."""

from flask import Blueprint, Response, abort, request
from markupsafe import Markup

from webapp import frames, panels
from webapp.assets import build
from webapp.languages import LANGUAGES
from webapp.links import UnknownInputError
from webapp.replays import Reel
from webapp.view import View
from webapp.views.pages import FOR_EVER, library, puzzle_named, reload_page, replay_named
from webapp.views.query import asked_panel, asked_step

blueprint = Blueprint("frames", __name__, url_prefix="/frames/<slug>/<token>")


@blueprint.before_request
def _reload_stale_page() -> Response | None:
    """Frames of this build may not suit the scripts and styles of the page that asks."""
    return None if request.args.get("build") == build() else reload_page()


@blueprint.errorhandler(UnknownInputError)
def _removed_input(_error: UnknownInputError) -> Response:
    """The page then explains it."""
    return reload_page()


@blueprint.get("/window")
def window(slug: str, token: str) -> Response:
    start, stride, count = (_number(name) for name in ("start", "stride", "count"))
    return _lasting(frames.window(_reel(slug, token), _view(), start, stride, count))


@blueprint.get("/overview")
def overview(slug: str, token: str) -> Response:
    return _lasting(frames.overview(_reel(slug, token), _view()))


@blueprint.get("/panel")
def panel(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    return _lasting(panels.render(replay, asked_step(replay), _view(), asked_panel(replay)))


@blueprint.get("/text")
def text(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    return _lasting(Markup("<pre>{}</pre>").format(panels.board_text(replay, asked_step(replay))))


def _reel(slug: str, token: str) -> Reel:
    if ids := request.args.get("mistakes"):
        return library().comparison(puzzle_named(slug), token, ids)
    return replay_named(slug, token)


def _number(name: str) -> int:
    number = request.args.get(name, type=int)
    return abort(400) if number is None else number


def _view() -> View:
    """From the address alone: a cookie must not change a reply that is cached by its address."""
    language, base = request.args.get("language"), _number("base")
    return View(language, base) if language in LANGUAGES and base in (0, 1) else abort(400)


def _lasting(html: str) -> Response:
    return Response(html, headers={"Cache-Control": FOR_EVER})
