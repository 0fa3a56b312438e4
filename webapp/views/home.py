"""Serves the home page, and handles what is pasted into its form."""

from dataclasses import replace
from math import prod

from flask import Blueprint, Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from engine.paste.reading import Paste, read_paste
from engine.reading.limits import LARGEST_INPUT, MOST_LINES
from engine.reading.problems import InputError
from engine.reading.reader import split_lines
from webapp.replays import tokens
from webapp.replays.replay import start_of
from webapp.web import addresses, gallery
from webapp.web.pages import fragment, page, puzzle_named, replay_cache
from webapp.web.played_tests import played_tests
from webapp.web.preferences import current_translations
from webapp.web.submission import Refusal, Submission, read_submission, typed
from webapp.wording import notices

blueprint = Blueprint("home", __name__)

_SHORT_RUN = 50_000
"""The steps times cells up to which a run is too quick to be worth a second request."""


@blueprint.get("/")
def form() -> Response:
    return _form(Submission("", None))


@blueprint.post("/")
def switch_preference() -> AnyResponse:
    """Shows the form again after a switch of language or theme.

    On this page a switch submits the form, so that the typed text survives it.
    """
    if not typed().text:
        return redirect(addresses.home(), 303)
    return _form(
        read_submission(current_translations()) if "submitted" in request.form else typed()
    )


@blueprint.get("/r/<slug>/<token>/input")
def edit(slug: str, token: str) -> Response:
    """Shows the paste form, filled with a replay's input."""
    text = replay_cache().setup(puzzle := puzzle_named(slug), token).text()
    # Detection stays on where it can, so that another puzzle's input may be pasted over this.
    detected = read_paste(text).puzzle is puzzle
    return _form(Submission(text, None if detected else puzzle))


@blueprint.get("/r/<slug>/<token>/input.txt")
def input_file(slug: str, token: str) -> Response:
    text = replay_cache().setup(puzzle := puzzle_named(slug), token).text()
    saved = f'attachment; filename="{puzzle.slug}-input.txt"'
    return Response(text, mimetype="text/plain", headers={"Content-Disposition": saved})


@blueprint.get("/r/<slug>/<token>/as/<other>")
def read_as(slug: str, token: str, other: str) -> AnyResponse:
    """Redirects to a replay of the same numbers, read as another puzzle's input.

    Line breaks are ignored, because that puzzle's may fall elsewhere. This route is internal.
    """
    puzzle, text = puzzle_named(other), replay_cache().setup(puzzle_named(slug), token).text()
    try:
        setup = read_paste(" ".join(text.split()), puzzle).tests[0].setup
    except InputError:
        abort(404)
    query = {name: request.args[name] for name in ["expected"] if name in request.args}
    start = replay_cache().start_of(puzzle, setup)
    return redirect(addresses.player(start, None, query), 303)


@blueprint.get("/puzzles")
def search() -> Response:
    """Returns the gallery's cards that match a query. This route is internal."""
    return fragment("_gallery", found=gallery.matching(request.args.get("q", "")))


@blueprint.post("/replays")
def create_replay() -> AnyResponse:
    submission = read_submission(current_translations())
    paste = submission.outcome
    if not isinstance(paste, Paste) or len(paste.tests) > 1:
        return _form(submission)
    (test,) = paste.tests
    replay = replay_cache().start_of(paste.puzzle, test.setup)
    query = notices.to_query(paste, submission.chosen is not None)
    if (
        len(addresses.absolute(addresses.player(replay, test.step, query)))
        >= tokens.LONGEST_ADDRESS
    ):
        replay = replace(replay, token=replay_cache().keep(paste.puzzle, test.setup))
    return redirect(addresses.player(replay, test.step, query), 303)


@blueprint.get("/replays")
def back_to_form() -> AnyResponse:
    """Redirects to the form, because a refused paste leaves this address in the address bar."""
    return redirect(addresses.home(), 303)


@blueprint.post("/preview")
def preview() -> Response:
    """Returns the preview shown while someone types, and the text of a chosen file.

    This route is internal.
    """
    translations = current_translations()
    submission = read_submission(translations)
    paste = submission.outcome
    shown: dict[str, object] = {"refusal": paste, "paste": None}
    if isinstance(paste, Paste):
        shown = {"refusal": None, **_previewed(paste)}
    return fragment("_preview", file_text=submission.text if request.files else "", **shown)


def _previewed(paste: Paste) -> dict[str, object]:
    """Returns the starting board and its notices.

    If the run is long, the notices that need its answer wait for a second request.
    """
    translations, (test, *more) = current_translations(), paste.tests
    is_short = test.setup.most_steps() * prod(test.setup.shape) <= _SHORT_RUN
    plays = not more and (is_short or "play" in request.form)
    outcome = paste.puzzle.outcome(test.setup) if plays else None
    told = [] if more else notices.about_test(paste.puzzle, test, outcome, translations)
    return {
        "paste": paste,
        "replay": start_of(paste.puzzle, test.setup),
        "notices": told + notices.about_paste(paste, translations),
        "is_unplayed": not more and not plays,
    }


def _form(submission: Submission) -> Response:
    outcome = submission.outcome
    refusal = outcome if isinstance(outcome, Refusal) else None
    marked = refusal.line if refusal else None
    # A text that is refused for its size is not worth numbering.
    is_short = len(submission.text) <= LARGEST_INPUT and submission.text.count("\n") <= MOST_LINES
    lines = len(split_lines(submission.text)) if is_short else 0
    context = {
        "submission": submission,
        "refusal": refusal,
        "marked": marked,
        "line_count": max(lines, marked or 0),
        "largest_input": LARGEST_INPUT,
        "most_lines": MOST_LINES,
    }
    if isinstance(outcome, Paste) and len(outcome.tests) > 1:
        return page("tests", 200, **context, **_table(outcome))
    query = request.args.get("q", "")
    found = gallery.matching(query)
    return page("home", 422 if refusal else 200, **context, query=query, found=found)


def _table(paste: Paste) -> dict[str, object]:
    translations = current_translations()
    return {
        "paste": paste,
        "rows": played_tests(paste),
        "notices": notices.about_paste(paste, translations),
    }
