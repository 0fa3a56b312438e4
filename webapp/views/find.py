"""Serves the pages that find a bug from a program's answers. The server never sees the program."""

from flask import Blueprint, Response, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from engine.diagnosis.cases import legal_case
from engine.diagnosis.guided import conclude
from engine.diagnosis.guided_tests import guided_tests, screening_tests
from engine.diagnosis.naming import NO_ANSWER
from engine.puzzle import AnyPuzzle
from webapp.presentation.display import Translations
from webapp.web import addresses
from webapp.web.guided_search import MOST_ANSWERS, GuidedSearch, case_of, typed_answer
from webapp.web.pages import page, puzzle_named, replay_cache
from webapp.web.preferences import current_translations
from webapp.web.single_case import FormError, input_text, only_switches, single_case
from webapp.wording import notices
from webapp.wording.languages import N_

blueprint = Blueprint("find", __name__, url_prefix="/find/<slug>")

_NOT_A_NUMBER = N_("Type the one whole number that your program printed as its answer.")
_NOT_NUMBERS = N_(
    "Type the whole numbers that your program printed as its answer, and nothing else."
)


@blueprint.get("")
def tests(slug: str) -> AnyResponse:
    """Records a typed answer, or shows the next guided test or, after a failure, the diagnosis."""
    puzzle = puzzle_named(slug)
    search, typed = (
        GuidedSearch.from_query(puzzle, replay_cache(), request.args),
        request.args.get("output"),
    )
    answer = None if typed is None else typed_answer(puzzle, typed)
    if (answer := NO_ANSWER if "crashed" in request.args else answer) is not None:
        search = search.after(
            case_of(puzzle, replay_cache(), request.args.get("input", "")), answer
        )
        return redirect(addresses.find(puzzle, search.query), 303)
    error = None if typed is None else _not_an_answer(puzzle, current_translations())
    context = {"puzzle": puzzle, "search": search, "error": error, "output": typed or ""}
    status = 422 if error else 200
    if not search.has_failed:
        total, screening = len(guided_tests(puzzle)), len(screening_tests(puzzle))
        return page("find/tests", status, **context, total=total, screening=screening)
    conclusion = conclude(puzzle, search.answers, search.rejected)
    left = conclusion.tests[: MOST_ANSWERS - len(search.typed)]
    return page(
        "find/diagnosis", status, **context, conclusion=conclusion, left=left, no_answer=NO_ANSWER
    )


@blueprint.route("/output", methods=["GET", "POST"])
def output(slug: str) -> AnyResponse:
    """Shows and reads the form that starts a search from the user's own input and answer."""
    puzzle = puzzle_named(slug)
    if only_switches():
        return _output_form(puzzle, None)
    try:
        search = _first_answer(puzzle, current_translations())
    except FormError as error:
        return _output_form(puzzle, error)
    return redirect(addresses.find(puzzle, search.query), 303)


def _first_answer(puzzle: AnyPuzzle, translations: Translations) -> GuidedSearch:
    _ = translations.gettext
    test = single_case(puzzle, translations)
    case = legal_case(puzzle, test.setup)
    if not case:
        *_others, warning = notices.about_test(
            puzzle, test, puzzle.outcome(test.setup), translations
        )
        advice = _("A right program may fail on it too, so try one of our tests instead.")
        raise FormError("input", f"{warning.text} {advice}")
    answer = typed_answer(puzzle, request.form.get("output", ""))
    if answer is None:
        raise _not_an_answer(puzzle, translations)
    return GuidedSearch(puzzle, replay_cache(), typed=((case, answer),))


def _not_an_answer(puzzle: AnyPuzzle, translations: Translations) -> FormError:
    message = _NOT_A_NUMBER if puzzle.answer_lines == 1 else _NOT_NUMBERS
    return FormError("output", translations.gettext(message))


def _output_form(puzzle: AnyPuzzle, error: FormError | None) -> Response:
    typed = {"text": input_text(puzzle), "output": request.form.get("output", "")}
    return page("find/output", 422 if error else 200, puzzle=puzzle, error=error, **typed)
