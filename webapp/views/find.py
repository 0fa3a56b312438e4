"""Finding a bug from a program's answers. The server never sees the program."""

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from engine.diagnosis.cases import legal_case
from engine.diagnosis.guided import HANDOUTS, conclude
from engine.puzzle import AnyPuzzle
from webapp import addresses, notices
from webapp.languages import Words, later
from webapp.progress import MOST_ANSWERS, Progress, case_of, typed_number
from webapp.replays import passing_replay
from webapp.views.one_test import FormError, input_text, one_test, only_switches
from webapp.views.pages import library, page, puzzle_named
from webapp.views.preferences import current_words

blueprint = Blueprint("find", __name__, url_prefix="/find/<slug>")

_NOT_A_NUMBER = later("Type the one whole number that your program printed as its answer.")


@blueprint.get("")
def tests(slug: str) -> AnyResponse:
    puzzle = puzzle_named(slug)
    progress, typed = (
        Progress.from_query(puzzle, library(), request.args),
        request.args.get("output"),
    )
    if typed is not None and (answer := typed_number(typed)):
        progress = progress.after(case_of(puzzle, library(), request.args.get("input", "")), answer)
        return redirect(addresses.find(puzzle, progress.query), 303)
    error = None if typed is None else FormError("output", current_words().gettext(_NOT_A_NUMBER))
    context = {"puzzle": puzzle, "progress": progress, "error": error, "output": typed or ""}
    status = 422 if error else 200
    if not progress.has_failed:
        return page("find/tests", status, **context, total=HANDOUTS)
    conclusion = conclude(puzzle, progress.answers)
    asking = conclusion.next_case if len(progress.typed) < MOST_ANSWERS else None
    return page("find/diagnosis", status, **context, conclusion=conclusion, asking=asking)


@blueprint.route("/output", methods=["GET", "POST"])
def output(slug: str) -> AnyResponse:
    puzzle = puzzle_named(slug)
    if only_switches():
        return _output_form(puzzle, None)
    try:
        progress = _first_answer(puzzle, current_words())
    except FormError as error:
        return _output_form(puzzle, error)
    return redirect(addresses.find(puzzle, progress.query), 303)


def _first_answer(puzzle: AnyPuzzle, words: Words) -> Progress:
    _ = words.gettext
    test = one_test(puzzle, words)
    case = legal_case(puzzle, test.setup)
    if not case:
        *_others, warning = notices.about_test(test, passing_replay(puzzle, test.setup), words)
        advice = _("A right program may fail on it too, so try one of our tests instead.")
        raise FormError("input", f"{warning.text} {advice}")
    answer = typed_number(request.form.get("output", ""))
    if answer is None:
        raise FormError("output", _(_NOT_A_NUMBER))
    return Progress(puzzle, library(), typed=((case, answer),))


def _output_form(puzzle: AnyPuzzle, error: FormError | None) -> Response:
    typed = {"text": input_text(puzzle), "output": request.form.get("output", "")}
    return page("find/output", 422 if error else 200, puzzle=puzzle, error=error, **typed)
