"""Serves the frames and panels that the player fetches. These addresses are internal."""

from flask import Blueprint, Response, abort, request
from markupsafe import Markup

from webapp.assets import build
from webapp.drawing import arrays, frames, panels
from webapp.drawing.rendering import puzzle_macros
from webapp.presentation.display import DisplayOptions
from webapp.replays.replay import Playable
from webapp.replays.tokens import UnknownInputError
from webapp.web.pages import (
    FOR_EVER,
    playable_named,
    reload_page,
    replay_named,
)
from webapp.web.query import asked_panel, asked_step
from webapp.wording.languages import LANGUAGES

blueprint = Blueprint("frames", __name__, url_prefix="/frames/<slug>/<token>")


@blueprint.before_request
def _reload_stale_page() -> Response | None:
    """Reloads a page from another build, whose scripts and styles may not suit these frames."""
    return None if request.args.get("build") == build() else reload_page()


@blueprint.errorhandler(UnknownInputError)
def _removed_input(_error: UnknownInputError) -> Response:
    """Reloads the page, which then explains that the input is not in the store."""
    return reload_page()


@blueprint.get("/window")
def window(slug: str, token: str) -> Response:
    start, stride, count = (_number(name) for name in ("start", "stride", "count"))
    return _lasting(frames.window(_playable(slug, token), _display(), start, stride, count))


@blueprint.get("/overview")
def overview(slug: str, token: str) -> Response:
    return _lasting(frames.overview(_playable(slug, token), _display()))


@blueprint.get("/panel")
def panel(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    return _lasting(panels.render(replay, asked_step(replay), _display(), asked_panel(replay)))


@blueprint.get("/detail")
def detail(slug: str, token: str) -> Response:
    """Draws the cells around one cell of a board that is too large to send whole."""
    replay, display = replay_named(slug, token), _display()
    if not hasattr(puzzle_macros(display.language, replay.puzzle, "board.svg"), "detail"):
        abort(404)
    step, cell = asked_step(replay), asked_panel(replay).cell
    return _lasting(frames.render_step("player/_detail.svg", replay, step, display, cell=cell))


@blueprint.get("/text")
def text(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    lines = arrays.text(replay, asked_step(replay), asked_panel(replay).array, _display())
    return _lasting(Markup("<pre>{}</pre>").format(lines))


def _playable(slug: str, token: str) -> Playable:
    return playable_named(slug, token, request.args.get("mistakes"))


def _number(name: str) -> int:
    number = request.args.get(name, type=int)
    return abort(400) if number is None else number


def _display() -> DisplayOptions:
    """Reads the display options from the address alone.

    The reply is cached by its address, so a cookie must not change it.
    """
    language, base = request.args.get("language"), _number("base")
    return (
        DisplayOptions(language, base) if language in LANGUAGES and base in (0, 1) else abort(400)
    )


def _lasting(html: str) -> Response:
    return Response(html, headers={"Cache-Control": FOR_EVER})
