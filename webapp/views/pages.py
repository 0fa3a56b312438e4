"""What the views share: rendering a page, and finding what an address names."""

from flask import Response, abort, current_app

from engine import catalog
from engine.puzzle import AnyPuzzle
from webapp import __version__, addresses, frames
from webapp.languages import LANGUAGES
from webapp.library import Library
from webapp.presentation import presentation
from webapp.rendering import environment
from webapp.replays import Replay
from webapp.views import preferences

FOR_EVER = "public, max-age=31536000, immutable"


def page(name: str, status: int = 200, /, **context: object) -> Response:
    return fragment(f"pages/{name}", status, **context)


def fragment(name: str, status: int = 200, /, **context: object) -> Response:
    view = preferences.current_view()
    shared = {
        "view": view,
        "languages": LANGUAGES,
        "chosen_for": preferences.chosen,
        "switch_address": preferences.switch_address,
        "to": addresses,
        "puzzles": catalog.PUZZLES,
        "presentation": presentation,
        "replay_of": library().example,
        "version": __version__,
        "picture": frames.picture,
    }
    html = environment(view.language).get_template(f"{name}.html").render(shared | context)
    # Private, because a page may name the Host that it was asked with.
    headers = {"Vary": "Accept-Language, Cookie", "Cache-Control": "private, no-cache"}
    return Response(html, status, headers)


def library() -> Library:
    found: Library = current_app.extensions["library"]
    return found


def reload_page() -> Response:
    """The reply to a script's request that only a fresh page can put right."""
    return Response(status=204, headers={"HX-Refresh": "true"})


def puzzle_named(slug: str) -> AnyPuzzle:
    return catalog.find(slug) or abort(404)


def replay_named(slug: str, token: str) -> Replay:
    return library().replay(puzzle_named(slug), token)
