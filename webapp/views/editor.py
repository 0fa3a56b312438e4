"""Making an input on the board. The page holds the draft, and sends it with each action."""

from random import Random
from typing import Any

from flask import Blueprint, Response, abort, request

from engine.editing import Action, Draft, Editor, clamp
from engine.faults import InputError
from engine.grid import Direction
from engine.puzzle import AnyPuzzle
from webapp import notices
from webapp.assets import build
from webapp.languages import Words
from webapp.presentation import presentation
from webapp.replays import passing_replay
from webapp.views import pages
from webapp.views.one_test import FormError, one_test
from webapp.views.preferences import current_words
from webapp.views.randomly import SCALES

blueprint = Blueprint("editor", __name__)


@blueprint.get("/edit/<slug>")
def page(slug: str) -> Response:
    _ = current_words().gettext
    puzzle, editor = _editable(slug)
    token = request.args.get("input")
    given = pages.library().setup(puzzle, token) if token else editor.start
    setup = editor.legalised(given)
    changed = _("This input was outside the statement’s bounds, and has been brought within them.")
    return pages.page("editor", **_shown(puzzle, Draft(setup), changed if setup != given else None))


@blueprint.post("/edit/<slug>")
def change(slug: str) -> Response:
    """Internal: the board after one action."""
    # Typed text is not in the page's address yet, so a reload would lose it.
    if request.args.get("build", build()) != build() and request.form.get("action") != "type":
        return pages.reload_page()
    (puzzle, editor), words = _editable(slug), current_words()
    try:
        draft = Draft(editor.legalised(puzzle.read(request.form["draft"])), _number("step"))
        draft = _changed(puzzle, editor, draft, words)
    except InputError:
        abort(400)
    except FormError as error:
        return pages.fragment("editor/_draft", **_shown(puzzle, draft, error.message), refused=True)
    remark = draft.remark and words.gettext(presentation(puzzle).editor_remarks[draft.remark])
    return pages.fragment("editor/_draft", **_shown(puzzle, draft, remark))


def _editable(slug: str) -> tuple[AnyPuzzle, Editor[Any]]:
    puzzle = pages.puzzle_named(slug)
    return puzzle, puzzle.editor or abort(404)


def _changed(puzzle: AnyPuzzle, editor: Editor[Any], draft: Draft[Any], words: Words) -> Draft[Any]:
    name = request.form["action"]
    if name == "show":
        return draft
    if name == "type":
        return Draft(_typed(puzzle, words))
    if name == "random":
        if scale := SCALES.get(request.form.get("scale", "")):
            return Draft(puzzle.cases.generate(Random(), scale))
        return Draft(editor.random_like(Random(), draft.setup))
    rows, columns = draft.setup.shape
    cell = clamp(_number("row"), 1, rows), clamp(_number("column"), 1, columns)
    direction = Direction.__members__.get(request.form.get("direction", ""), Direction.RIGHT)
    action = editor.actions.get(name) or abort(400)
    return action(draft, Action(cell, direction, _number("number")))


def _typed(puzzle: AnyPuzzle, words: Words) -> object:
    _ = words.gettext
    test = one_test(puzzle, words)
    told = notices.about_test(test, passing_replay(puzzle, test.setup), words)
    if warning := next((notice for notice in told if notice.kind == "oddity"), None):
        refusal = _("The editor takes only input within the bounds.")
        raise FormError("input", f"{warning.text} {refusal}")
    return test.setup


def _number(name: str) -> int:
    return request.form.get(name, default=0, type=int)


def _shown(puzzle: AnyPuzzle, draft: Draft[Any], remark: str | None) -> dict[str, Any]:
    replay = passing_replay(puzzle, draft.setup)
    return replay.context(replay.nearest(draft.step)) | {"puzzle": puzzle, "remark": remark}
