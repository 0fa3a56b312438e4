"""What the views share: rendering a page, and finding what an address names."""

from flask import Response, abort

from engine import catalog
from engine.puzzle import AnyPuzzle
from webapp import addresses, frames
from webapp.languages import LANGUAGES
from webapp.presentation import presentation
from webapp.rendering import environment
from webapp.replays import Replay, open_replay, replay_of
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
        "replay_of": replay_of,
        "picture": frames.picture,
    }
    html = environment(view.language).get_template(f"{name}.html").render(shared | context)
    headers = {"Vary": "Accept-Language, Cookie", "Cache-Control": "no-cache"}
    return Response(html, status, headers)


def puzzle_named(slug: str) -> AnyPuzzle:
    return catalog.find(slug) or abort(404)


def replay_named(slug: str, token: str) -> Replay:
    return open_replay(puzzle_named(slug), token)
