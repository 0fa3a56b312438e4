"""Puts input problems into words, for the form and the command line alike."""

from collections.abc import Callable
from typing import Any

from engine import catalog
from engine.paste.reading import PasteError
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.problems import InputError
from engine.reading.reader import GRID_ROW
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import Presentation, presentation
from webapp.wording.languages import N_
from webapp.wording.quoting import quoted

_SHARED_FIELDS = {"row": N_("the row"), "column": N_("the column")}
_GRID_ROW = N_("a row of the board, with %(width)d values")
_GRID_TOO_LONG = N_("The board has %(count)d rows, but %(found)s looks like one more.")
_CAUSES: dict[type, str] = {
    problems.NoInput: N_("There is no input. Paste or type a puzzle’s input first."),
    problems.EndsEarly: N_("Expected %(expected)s, but the input ends."),
    problems.WrongWidth: N_("Expected %(expected)s, but found %(found)s."),
    problems.WrongSize: N_("The board below fits %(fitting)s, but this line says %(found)s."),
    problems.Leftover: N_("Expected the end of the input, but found %(found)s."),
    problems.NotANumber: N_("%(field)s must be a whole number, but it is %(found)s."),
    problems.OutOfRange: N_("%(field)s must be from %(low)s to %(high)s, but it is %(found)s."),
    problems.OverLimit: N_("%(field)s is %(found)s, which is over our limit of %(limit)s."),
    problems.Unrecognised: N_(
        "Expected the first line of a puzzle’s input, but found %(found)s. "
        "Paste the input alone, or choose the puzzle to see what it needs."
    ),
    problems.TooManySteps: N_(
        "Up to this test, the replays could take %(steps)s steps, "
        "which is over our limit of %(limit)s."
    ),
    problems.TooManyTests: N_(
        "This test is one more than our limit of %(limit)s. Paste fewer at a time."
    ),
    problems.TooManyLines: N_(
        "This is over our limit of %(limit)s lines, and far longer than any puzzle’s input."
    ),
    problems.TooLarge: N_(
        "This is over our limit of %(limit)s bytes, and longer than any puzzle’s input."
    ),
    problems.NotText: N_(
        "This is not plain text: it may be a picture, a document or a program. "
        "Copy the input out of it, or save it as a .txt file."
    ),
    problems.BrokenLink: N_("This link is cut short or altered. Copy it again, to its very end."),
    problems.StoredElsewhere: N_(
        "This link’s input is kept by the server that made it, and is not here. "
        "Open the link, save the input from Share, and use that file."
    ),
    problems.ForeignLink: N_("This link is for another puzzle."),
    problems.SourceCode: N_(
        "This looks like source code: %(found)s. Paste the input that the program reads instead, "
        "or choose “Judge my code” under its puzzle."
    ),
}
_DOUBTS = {
    "commented": N_(
        "Only some lines of this test are comments, so %(found)s may or may not belong to it. "
        "Remove the comment marks, or the lines that do not belong."
    ),
    "one-line": N_(
        "This line can be read in two ways: %(found)s. Put the input on lines of its own."
    ),
    "stray-answer": N_("The answer %(found)s has no test. Write each answer below its input."),
    "two-answers": N_(
        "This test already has an expected answer, and %(found)s is another. Remove one of them."
    ),
}


def refusal(error: InputError, translations: Translations) -> str:
    """Explains why an input was refused: the line, the cause and the likely fix."""
    _ = translations.gettext
    puzzle, fits = (error.puzzle, error.fits) if isinstance(error, PasteError) else (None, None)
    problem = error.problem
    sentences = [cause(problem, puzzle, translations)]
    if fits:
        title = _(presentation(fits).title)
        sentences.append(_("This is valid input for another puzzle: %(title)s.") % {"title": title})
    elif fix := _likely_fix(problem, translations):
        sentences.append(fix)
    if puzzle and isinstance(error, PasteError) and error.guessed:
        title = _(presentation(puzzle).title)
        sentences.append(_("(Read as input for %(title)s.)") % {"title": title})
    return on_line(error.line, " ".join(sentences), translations)


def on_line(line: int | None, text: str, translations: Translations) -> str:
    """Puts the line number before a message, if there is a line."""
    _ = translations.gettext
    return _("Line %(line)d: %(cause)s") % {"line": line, "cause": text} if line else text


def cause(
    problem: problems.InputProblem,
    puzzle: AnyPuzzle | None,
    translations: Translations,
    message: str = "",
) -> str:
    """Describes a problem in a sentence.

    `puzzle` is None when the problem belongs to no puzzle. `message` replaces the usual wording.
    """
    _ = translations.gettext
    shown = presentation(puzzle or catalog.PUZZLES[0])
    facts: dict[str, Any] = dict(
        problem.facts if isinstance(problem, problems.Broken) else vars(problem)
    )
    wordings: dict[str, Callable[[Any], str]] = {
        **dict.fromkeys(("found", "fitting"), quoted),
        "expected": lambda expected: _expectation(expected, shown, translations),
        "field": lambda field: _({**_SHARED_FIELDS, **shown.fields}[field]),
        **dict.fromkeys(("low", "high", "limit", "steps"), "{:,}".format),
    }
    facts |= {name: word(facts[name]) for name, word in wordings.items() if name in facts}
    sentence = _(message or _message(problem, shown)) % facts
    return sentence[0].upper() + sentence[1:]


def _message(problem: problems.InputProblem, shown: Presentation) -> str:
    match problem:
        case problems.ListTooLong(kind):
            return _GRID_TOO_LONG if kind == GRID_ROW else shown.lists[kind]
        case problems.Broken(rule):
            return shown.input_rules[rule]
        case problems.Ambiguous(doubt):
            return _DOUBTS[doubt]
        case _:
            return _CAUSES[type(problem)]


def _likely_fix(problem: problems.InputProblem, translations: Translations) -> str | None:
    _ = translations.gettext
    match problem:
        case problems.OutOfRange(low=1, found="0"):
            return _("The input counts from 1, even if your program counts from 0.")
        case problems.ListTooLong(kind) | problems.WrongWidth(problems.Expected(kind)) if (
            kind == GRID_ROW
        ):
            return _("Check the board’s size on the first line.")
        case problems.ListTooLong():
            return _("Raise the count, or remove a line.")
        case problems.WrongWidth(expected, found) if len(found.split()) > expected.width:
            return None
        case problems.EndsEarly(expected) | problems.WrongWidth(expected) if expected.count:
            return _("If the list is complete, lower its count.")
        case problems.Leftover(found) if found.isdigit():
            return _("Remove it or, if it is the expected answer, write “->” before it.")
        case problems.TooManySteps(tests=tests) if tests > 1:
            return _("Paste fewer tests at a time.")
    return None


def _expectation(
    expected: problems.Expected, shown: Presentation, translations: Translations
) -> str:
    _ = translations.gettext
    line = _(_GRID_ROW if expected.kind == GRID_ROW else shown.lines[expected.kind]) % vars(
        expected
    )
    if expected.count is None:
        return line
    return _("%(line)s (%(position)d of %(count)d)") % {"line": line, **vars(expected)}


def unknown_puzzle(name: str, translations: Translations) -> str:
    """Returns the message for an unknown puzzle name, which lists the known ones."""
    _ = translations.gettext
    known = ", ".join(f"{puzzle.slug} ({puzzle.number})" for puzzle in catalog.PUZZLES)
    facts = {"name": quoted(name), "known": known}
    return _("There is no puzzle called %(name)s. Choose one of: %(known)s.") % facts


def several_tests(count: int, translations: Translations) -> str:
    """Returns the message for an input that holds several tests where only one is allowed."""
    _ = translations.gettext
    return _("The input holds %(count)d tests. Give just one here.") % {"count": count}
