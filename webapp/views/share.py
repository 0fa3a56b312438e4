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
from webapp.replays.replay import Playable
from webapp.replays.side_by_side import SideBySide
from webapp.replays.store import StoreError
from webapp.web.export_query import ExportQueryError, read_export_options
from webapp.web.pages import fragment, playable_named, reload_page, replay_cache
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
_COMPARISON_KINDS = ("link", "picture", "gif")
_FIELDS = {
    "link": (),
    "picture": ("steps", "size"),
    "gif": ("from", "to", "every", "speed", "size"),
    "embed": ("from", "to", "speed", "autoplay", "loop"),
    "html": ("from", "to", "every"),
}
_SHARED_FIELDS = ("theme", "output-lang", "no-captions")
"""The fields that are asked once, for every kind."""
_FORMATS = {"picture": "png", "gif": "gif", "html": "html"}
_USUAL_GIF_STEPS = 40


@blueprint.get("/share/<slug>/<token>")
@blueprint.get("/share/<slug>/<token>/<ids>")
def show(slug: str, token: str, ids: str | None = None) -> Response:
    if request.args.get("build", build()) != build():
        return reload_page()
    playable, display = _with_short_link(playable_named(slug, token, ids)), current_display()
    kinds = {name: KINDS[name] for name in (_COMPARISON_KINDS if ids else KINDS)}
    kind, step = request.args.get("kind", ""), asked_step(playable)
    kind = kind if kind in kinds else "link"
    values = _defaults(playable, kind, step, display) | _given(kind)
    names = (*_FIELDS[kind], "theme", "lang")
    query = {name: text for name in names if (text := values.get(name, "").strip())}
    query |= {"captions": "0"} if values.get("no-captions") and kind in ("picture", "gif") else {}
    query |= {} if display.base == playable.puzzle.origin else {"coordinates": str(display.base)}
    if kind == "html" or (kind == "embed" and step) or (kind == "picture" and "steps" not in query):
        query["step"] = str(step)
    response = fragment(
        "share/_dialog" if request.headers.get("HX-Request") else "pages/share",
        playable=playable,
        replay=playable.right,
        kinds=kinds,
        kind=kind,
        step=step,
        values=values,
        query=query,
        is_local=is_this_computer(request.host_url),
        is_stored=tokens.is_stored(playable.token),
        **_checked(playable, kind, query, display),
    )
    response.vary.add("HX-Request")
    return response


def _with_short_link(playable: Playable) -> Playable:
    """Gives a replay with a long token a short one, by storing its input if that is possible.

    A long self-contained link opens, but may not survive the messenger that it is sent with.
    """
    if tokens.fits_an_address(playable.token):
        return playable
    try:
        token = replay_cache().keep(playable.puzzle, playable.right.setup)
    except (StoreError, TooManyRequests):
        return playable
    replay = replace(playable.right, token=token)
    return (
        replace(playable, token=token, replay=replay)
        if isinstance(playable, SideBySide)
        else replay
    )


def _defaults(playable: Playable, kind: str, step: int, display: DisplayOptions) -> dict[str, str]:
    """Returns the default values of the form. A GIF's range is the steps around the current one."""
    first = min(max(step - _USUAL_GIF_STEPS // 2, 0), max(playable.last - _USUAL_GIF_STEPS, 0))
    span = (
        (first, playable.nearest(first + _USUAL_GIF_STEPS)) if kind == "gif" else (0, playable.last)
    )
    return {
        "from": str(span[0]),
        "to": str(span[1]),
        "theme": remembered("theme"),
        "output-lang": display.language,
        "lang": display.language,
        "with-step": "1",
    }


def _given(kind: str) -> dict[str, str]:
    """Returns the values of the form that the query gives.

    Each kind has its own defaults, so a change of kind keeps only the loop's range and the
    shared fields.
    """
    args = request.args.to_dict()
    kept = {name: args[name] for name in ("loop-from", "loop-to") if name in args}
    given = {name.removeprefix("loop-"): value for name, value in kept.items()} | kept
    given |= {name: args[name] for name in _SHARED_FIELDS if name in args}
    if args.get("shown", kind) == kind:
        given |= ({"with-step": ""} if "shown" in args else {}) | args
    if given.get("output-lang") in LANGUAGES:
        given["lang"] = given["output-lang"]
    return given


def _checked(
    playable: Playable, kind: str, query: Mapping[str, str], display: DisplayOptions
) -> dict[str, object]:
    try:
        options = read_export_options(query)
        if options.last is not None and (options.first or 0) > options.last:
            raise BackwardsError
        job = export_job(playable, _FORMATS[kind], options, display) if kind in _FORMATS else None
    except (ExportQueryError, BackwardsError, TooLongError) as error:
        offer = error if isinstance(error, TooLongError) else None
        return {
            "chosen": options.steps if offer else (),
            "job": None,
            "problem": error.message(current_translations()),
            "offer": offer,
        }
    return {"job": job, "problem": None, "offer": None}
