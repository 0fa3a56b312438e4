"""Serves the editor, in which an input is made on the board.

The page holds the draft, and sends it with each action.
"""

from random import Random
from typing import Any

from flask import Blueprint, Response, abort, request

from engine.board.cells import Direction
from engine.board.editing import Action, Draft, Editor, clamp
from engine.puzzle import AnyPuzzle
from engine.reading.problems import InputError
from webapp.assets import build
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import uncached_replay
from webapp.web import pages
from webapp.web.preferences import current_translations
from webapp.web.random_sizes import SCALES
from webapp.web.single_case import FormError, single_case
from webapp.wording import notices

blueprint = Blueprint("editor", __name__)


@blueprint.get("/edit/<slug>")
def page(slug: str) -> Response:
    _ = current_translations().gettext
    puzzle, editor = _editable(slug)
    token = request.args.get("input")
    given = pages.replay_cache().setup(puzzle, token) if token else editor.start
    setup = editor.legalised(given)
    changed = _("This input was outside the statement’s bounds, and has been brought within them.")
    return pages.page("editor", **_shown(puzzle, Draft(setup), changed if setup != given else None))


@blueprint.post("/edit/<slug>")
def change(slug: str) -> Response:
    """Applies one action to the draft, and returns the new board. This route is internal."""
    # Typed text is not in the page's address yet, so a reload would lose it.
    if request.args.get("build", build()) != build() and request.form.get("action") != "type":
        return pages.reload_page()
    (puzzle, editor), translations = _editable(slug), current_translations()
    try:
        setup = editor.legalised(puzzle.read(request.form["draft"]))
        draft = Draft(setup, max(_number("step"), 0))
        draft = _changed(puzzle, editor, draft, translations)
    except InputError:
        abort(400)
    except FormError as error:
        return pages.fragment("editor/_draft", **_shown(puzzle, draft, error.message), refused=True)
    remark = draft.remark and translations.gettext(
        presentation(puzzle).editor_remarks[draft.remark]
    )
    return pages.fragment("editor/_draft", **_shown(puzzle, draft, remark))


def _editable(slug: str) -> tuple[AnyPuzzle, Editor[Any]]:
    puzzle = pages.puzzle_named(slug)
    return puzzle, puzzle.editor or abort(404)


def _changed(
    puzzle: AnyPuzzle, editor: Editor[Any], draft: Draft[Any], translations: Translations
) -> Draft[Any]:
    name = request.form["action"]
    if name == "show":
        return draft
    if name == "type":
        return Draft(_typed(puzzle, translations))
    if name == "random":
        if scale := SCALES.get(request.form.get("scale", "")):
            return Draft(puzzle.cases.generate(Random(), scale))
        return Draft(editor.random_like(Random(), draft.setup))
    rows, columns = draft.setup.shape
    cell = clamp(_number("row"), 1, rows), clamp(_number("column"), 1, columns)
    direction = Direction.__members__.get(request.form.get("direction", ""), Direction.RIGHT)
    action = editor.actions.get(name) or abort(400)
    return action(draft, Action(cell, direction, _number("number")))


def _typed(puzzle: AnyPuzzle, translations: Translations) -> object:
    _ = translations.gettext
    test = single_case(puzzle, translations)
    told = notices.about_test(puzzle, test, puzzle.outcome(test.setup), translations)
    if warning := next((notice for notice in told if notice.kind == "warning"), None):
        refusal = _("The editor takes only input within the bounds.")
        raise FormError("input", f"{warning.text} {refusal}")
    return test.setup


def _number(name: str) -> int:
    return request.form.get(name, default=0, type=int)


def _shown(puzzle: AnyPuzzle, draft: Draft[Any], remark: str | None) -> dict[str, Any]:
    replay = uncached_replay(puzzle, draft.setup)
    return replay.context(replay.nearest(draft.step)) | {"puzzle": puzzle, "remark": remark}
