"""Serves the Share dialog, as a fragment for the player or as a page that needs no JavaScript."""

from collections.abc import Mapping
from dataclasses import replace

from flask import Blueprint, Response, request
from werkzeug.exceptions import TooManyRequests

from webapp.assets import build
from webapp.export.jobs import BackwardsError, TooLongError, export_job
from webapp.hosting.proxy import is_this_computer
from webapp.presentation.display import DisplayOptions
from webapp.replays import tokens
from webapp.replays.replay import Replay
from webapp.replays.store import StoreError
from webapp.web.export_query import ExportQueryError, read_export_options
from webapp.web.pages import fragment, reload_page, replay_cache, replay_named
from webapp.web.preferences import current_display, current_translations, remembered
from webapp.web.query import asked_step
from webapp.wording.languages import LANGUAGES, N_

blueprint = Blueprint("share", __name__)

KINDS = {
    "link": N_("Link"),
    "picture": N_("Picture"),
    "gif": N_("Animated GIF"),
    "embed": N_("Embed"),
    "html": N_("HTML file"),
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
    replay, display = _with_short_link(replay_named(slug, token)), current_display()
    kind, step = request.args.get("kind", ""), asked_step(replay)
    kind = kind if kind in KINDS else "link"
    values = _defaults(replay, kind, step, display) | _given(kind)
    query = {
        name: text for name in (*_FIELDS[kind], "lang") if (text := values.get(name, "").strip())
    }
    query |= {} if display.base == replay.puzzle.origin else {"coordinates": str(display.base)}
    if kind == "html" or (kind == "embed" and step) or (kind == "picture" and "steps" not in query):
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
        is_stored=tokens.is_stored(replay.token),
        **_checked(replay, kind, query, display),
    )
    response.vary.add("HX-Request")
    return response


def _with_short_link(replay: Replay) -> Replay:
    """Gives a replay with a long token a short one, by storing its input if that is possible.

    A long self-contained link opens, but may not survive the messenger that it is sent with.
    """
    if tokens.fits_an_address(replay.token):
        return replay
    try:
        return replace(replay, token=replay_cache().keep(replay.puzzle, replay.setup))
    except (StoreError, TooManyRequests):
        return replay


def _defaults(replay: Replay, kind: str, step: int, display: DisplayOptions) -> dict[str, str]:
    """Returns the default values of the form. A GIF's range is the steps around the current one."""
    first = min(max(step - _USUAL_GIF_STEPS // 2, 0), max(replay.last - _USUAL_GIF_STEPS, 0))
    span = (first, replay.nearest(first + _USUAL_GIF_STEPS)) if kind == "gif" else (0, replay.last)
    theme = remembered("theme")
    is_drawn = kind in ("picture", "gif")
    return {
        "from": str(span[0]),
        "to": str(span[1]),
        "theme": "light" if theme == "system" and is_drawn else theme,
        "output-lang": display.language,
        "lang": display.language,
        "with-step": "1",
    }


def _given(kind: str) -> dict[str, str]:
    """Returns the values of the form that the query gives.

    Each kind has its own defaults, so a change of kind keeps only the loop's range, the language
    and a dark theme.
    """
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


def _checked(
    replay: Replay, kind: str, query: Mapping[str, str], display: DisplayOptions
) -> dict[str, object]:
    try:
        options = read_export_options(query)
        if options.last is not None and (options.first or 0) > options.last:
            raise BackwardsError
        job = export_job(replay, _FORMATS[kind], options, display) if kind in _FORMATS else None
    except (ExportQueryError, BackwardsError, TooLongError) as error:
        offer = error if isinstance(error, TooLongError) else None
        return {
            "chosen": options.steps if offer else (),
            "job": None,
            "problem": error.message(current_translations()),
            "offer": offer,
        }
    return {"job": job, "problem": None, "offer": None}
