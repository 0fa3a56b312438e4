"""The paste form."""

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from engine import catalog
from engine.faults import InputError
from engine.puzzle import AnyPuzzle
from engine.reader import split_lines
from webapp import addresses, messages
from webapp.languages import words
from webapp.replays import Replay, replay_of
from webapp.views.pages import page, replay_named
from webapp.views.preferences import current_view

blueprint = Blueprint("home", __name__)


class _RefusedError(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


@blueprint.get("/")
def form() -> Response:
    return _form("", None)


@blueprint.post("/")
def switch_preference() -> AnyResponse:
    """On this page a switch of language or theme submits the form, so that the text survives it."""
    if not request.form.get("input"):
        return redirect(addresses.home(), 303)
    if "refused" in request.form:
        _submitted_replay()
    return _submitted_form()


@blueprint.get("/r/<slug>/<token>/input")
def edit(slug: str, token: str) -> Response:
    replay = replay_named(slug, token)
    text = replay.setup.text()
    # Detection stays on where it can, so that another puzzle's input may be pasted over this.
    return _form(text, None, None if catalog.detect(text) is replay.puzzle else replay.puzzle)


@blueprint.post("/replays")
def create_replay() -> AnyResponse:
    return redirect(addresses.player(_submitted_replay()), 303)


@blueprint.get("/replays")
def back_to_form() -> AnyResponse:
    """A refused paste leaves this address in the bar, from where it gets opened again."""
    return redirect(addresses.home(), 303)


@blueprint.errorhandler(_RefusedError)
def _submitted_form(refusal: _RefusedError | None = None) -> Response:
    chosen = catalog.find(request.form.get("puzzle", ""))
    return _form(request.form.get("input", ""), refusal, chosen)


def _submitted_replay() -> Replay:
    text, name = request.form.get("input", ""), request.form.get("puzzle", "")
    spoken = words(current_view().language)
    puzzle = catalog.find(name)
    if name and not puzzle:
        raise _RefusedError(messages.unknown_puzzle(name, spoken))
    try:
        puzzle = puzzle or catalog.detect(text)
        return replay_of(puzzle, text)
    except InputError as error:
        raise _RefusedError(messages.refusal(error, puzzle, text, spoken), error.line) from error


def _form(text: str, refusal: _RefusedError | None, chosen: AnyPuzzle | None = None) -> Response:
    marked = refusal.line if refusal else None
    return page(
        "home",
        422 if refusal else 200,
        text=text,
        chosen=chosen,
        refusal=refusal,
        marked=marked,
        line_count=max(len(split_lines(text)), marked or 0),
    )
