"""Helps the views to render pages, and to find the puzzle or replay that an address names."""

from urllib.parse import quote

from babel.dates import format_timedelta
from flask import Response, abort, current_app, request

from engine import catalog
from engine.puzzle import AnyPuzzle
from webapp import __version__, assets
from webapp.drawing import frames
from webapp.drawing.rendering import environment
from webapp.hosting.headers import is_embed
from webapp.presentation.puzzle import presentation
from webapp.replays.cache import ReplayCache
from webapp.replays.replay import Playable, Replay
from webapp.web import addresses, gallery, preferences
from webapp.wording.error_pages import title_and_advice
from webapp.wording.languages import LANGUAGES, translations

FOR_EVER = "public, max-age=31536000, immutable"


def page(name: str, status: int = 200, /, **context: object) -> Response:
    return fragment(f"pages/{name}", status, **context)


def fragment(name: str, status: int = 200, /, **context: object) -> Response:
    """Renders a template, whole page or part, with the values that all templates share."""
    display = preferences.current_display()
    shared = {
        "display": display,
        "languages": LANGUAGES,
        "chosen_for": preferences.chosen,
        "switch_address": preferences.switch_address,
        "to": addresses,
        "puzzles": catalog.PUZZLES,
        "presentation": presentation,
        "by_difficulty": gallery.by_difficulty(),
        "card_of": gallery.card_of,
        "names_of": gallery.names_of,
        "replay_of": replay_cache().example,
        "start_of": lambda puzzle, text: replay_cache().start_of(puzzle, puzzle.read(text)),
        "version": __version__,
        "picture": frames.picture,
    }
    html = environment(display.language).get_template(f"{name}.html").render(shared | context)
    # Private, because a page may name the Host that it was asked with.
    headers = {"Cache-Control": "private, no-cache"}
    # Back can show a form's reply only from the cache, where it must outlive a change of cookie.
    if request.method != "POST":
        headers["Vary"] = "Accept-Language, Cookie"
    return Response(html, status, headers)


def file_of_build(content: bytes, mimetype: str, build: str) -> Response:
    """Returns a file whose address names a build. Only this build's may be cached."""
    # Whole, not streamed: Flask-Compress does not gzip a stream.
    lifetime = FOR_EVER if build == assets.build() else "no-store"
    return Response(content, mimetype=mimetype, headers={"Cache-Control": lifetime})


def replay_cache() -> ReplayCache:
    found: ReplayCache = current_app.extensions["replays"]
    return found


def reload_page() -> Response:
    """Returns a reply that tells the requesting script to reload the whole page."""
    return Response(status=204, headers={"HX-Refresh": "true"})


def puzzle_named(slug: str) -> AnyPuzzle:
    return catalog.find(slug) or abort(404)


def replay_named(slug: str, token: str) -> Replay:
    return replay_cache().replay(puzzle_named(slug), token)


def playable_named(slug: str, token: str, ids: str | None) -> Playable:
    """Returns a replay or, if `ids` names mistakes, its comparison with them."""
    return (
        replay_cache().comparison(puzzle_named(slug), token, ids)
        if ids
        else replay_named(slug, token)
    )


def error_page(
    status: int, kind: str, *, wait: int = 60, cause: str = "", **context: object
) -> Response:
    """Renders an error page. Its title and advice are in headers too, for scripts to show."""
    language = preferences.current_display().language
    time = format_timedelta(wait, locale=language)
    title, advice = title_and_advice(kind, translations(language), time=time, cause=cause)
    context |= {"kind": kind, "heading": title, "advice": advice, "embedded": is_embed()}
    context["retry_after"] = wait if kind == "busy" else None
    response = page("error", status, **context)
    # Percent-encoded, because a header cannot hold Korean.
    response.headers.update({"Error-Title": quote(title), "Error-Advice": quote(advice)})
    return response
