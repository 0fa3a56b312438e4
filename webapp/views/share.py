"""The Share dialog: a fragment for the player, and a page without JavaScript."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, Response, request
from werkzeug.exceptions import TooManyRequests

from webapp import links
from webapp.assets import build
from webapp.export.orders import BackwardsError, TooLongError, place_order
from webapp.hosting.front import is_this_computer
from webapp.languages import LANGUAGES, later
from webapp.replays import Replay
from webapp.store import StoreError
from webapp.view import View
from webapp.views.pages import fragment, library, reload_page, replay_named
from webapp.views.preferences import current_view, current_words, remembered
from webapp.views.query import asked_step
from webapp.views.wishes import WishError, read_wish

blueprint = Blueprint("share", __name__)

KINDS = {
    "link": later("Link"),
    "picture": later("Picture"),
    "gif": later("Animated GIF"),
    "embed": later("Embed"),
    "html": later("HTML file"),
}
_FIELDS = {
    "link": (),
    "picture": ("steps", "size", "theme"),
    "gif": ("from", "to", "every", "speed", "size", "theme"),
    "embed": ("from", "to", "speed", "theme", "autoplay", "loop"),
    "html": ("from", "to", "every", "theme"),
}
_FORMATS = {"picture": "png", "gif": "gif", "html": "html"}
_USUAL_GIF_STEPS = 40


@blueprint.get("/share/<slug>/<token>")
def show(slug: str, token: str) -> Response:
    if request.args.get("build", build()) != build():
        return reload_page()
    replay, view = _with_short_link(replay_named(slug, token)), current_view()
    kind, step = request.args.get("kind", ""), asked_step(replay)
    kind = kind if kind in KINDS else "link"
    values = _defaults(replay, kind, step, view) | _given(kind)
    query = {
        name: text for name in (*_FIELDS[kind], "lang") if (text := values.get(name, "").strip())
    }
    query |= {} if view.base == replay.puzzle.origin else {"coordinates": str(view.base)}
    if kind == "html" or (kind == "picture" and not query.get("steps")):
        query["step"] = str(step)
    response = fragment(
        "share/_dialog" if request.headers.get("HX-Request") else "pages/share",
        replay=replay,
        kinds=KINDS,
        kind=kind,
        step=step,
        values=values,
        query=query,
        is_local=is_this_computer(request.host_url),
        is_stored=links.is_stored(replay.token),
        **_checked(replay, kind, query, view),
    )
    response.vary.add("HX-Request")
    return response


def _with_short_link(replay: Replay) -> Replay:
    """A long self-contained link opens, but may not survive the messenger that it is sent with."""
    if links.fits_an_address(replay.token):
        return replay
    try:
        return replace(replay, token=library().keep(replay.puzzle, replay.setup))
    except (StoreError, TooManyRequests):
        return replay


def _defaults(replay: Replay, kind: str, step: int, view: View) -> dict[str, str]:
    """A GIF's range is the steps around this one."""
    first = min(max(step - _USUAL_GIF_STEPS // 2, 0), max(replay.last - _USUAL_GIF_STEPS, 0))
    span = (first, replay.nearest(first + _USUAL_GIF_STEPS)) if kind == "gif" else (0, replay.last)
    theme = remembered("theme")
    is_drawn = kind in ("picture", "gif")
    return {
        "from": str(span[0]),
        "to": str(span[1]),
        "theme": "light" if theme == "system" and is_drawn else theme,
        "output-lang": view.language,
        "lang": view.language,
        "with-step": "1",
    }


def _given(kind: str) -> dict[str, str]:
    """Each kind has its own defaults, so a change of kind keeps only the loop and the look."""
    args = request.args.to_dict()
    kept = {name: args[name] for name in ("loop-from", "loop-to") if name in args}
    given = {name.removeprefix("loop-"): value for name, value in kept.items()} | kept
    given |= {name: args[name] for name in ["output-lang"] if name in args}
    # A light theme may only have been a picture's default.
    given |= {"theme": "dark"} if args.get("theme") == "dark" else {}
    if args.get("shown", kind) == kind:
        given |= ({"with-step": ""} if "shown" in args else {}) | args
    if given.get("output-lang") in LANGUAGES:
        given["lang"] = given["output-lang"]
    return given


def _checked(replay: Replay, kind: str, query: Mapping[str, str], view: View) -> dict[str, object]:
    try:
        wish = read_wish(query)
        if wish.last is not None and (wish.first or 0) > wish.last:
            raise BackwardsError
        order = place_order(replay, _FORMATS[kind], wish, view) if kind in _FORMATS else None
    except (WishError, BackwardsError, TooLongError) as error:
        offer = error if isinstance(error, TooLongError) else None
        return {
            "chosen": wish.steps if offer else (),
            "order": None,
            "problem": error.message(current_words()),
            "offer": offer,
        }
    return {"order": order, "problem": None, "offer": None}
