"""Faults in words, for the form and the command line alike."""

from collections.abc import Callable
from typing import Any

from engine import catalog, faults
from engine.faults import InputError
from engine.paste.reading import PasteError
from engine.puzzle import AnyPuzzle
from engine.reader import GRID_ROW
from webapp.languages import Words, later
from webapp.presentation import Presentation, presentation

_LONGEST_QUOTE = 40
_SHARED_FIELDS = {"row": later("the row"), "column": later("the column")}
_GRID_ROW = later("a row of the board, with %(width)d values")
_GRID_TOO_LONG = later("The board has %(count)d rows, but %(found)s looks like one more.")
_CAUSES: dict[type, str] = {
    faults.NoInput: later("There is no input. Paste or type a puzzle’s input first."),
    faults.EndsEarly: later("Expected %(expected)s, but the input ends."),
    faults.WrongWidth: later("Expected %(expected)s, but found %(found)s."),
    faults.Leftover: later("Expected the end of the input, but found %(found)s."),
    faults.NotANumber: later("%(field)s must be a whole number, but it is %(found)s."),
    faults.OutOfRange: later("%(field)s must be from %(low)s to %(high)s, but it is %(found)s."),
    faults.OverLimit: later("%(field)s is %(found)s, which is over our limit of %(limit)s."),
    faults.Unrecognised: later(
        "Expected the first line of a puzzle’s input, but found %(found)s. "
        "Paste the input alone, or choose the puzzle to see what it needs."
    ),
    faults.TooManySteps: later(
        "Up to this test, the replays could take %(steps)s steps, "
        "which is over our limit of %(limit)s."
    ),
    faults.TooManyTests: later(
        "This test is one more than our limit of %(limit)s. Paste fewer at a time."
    ),
    faults.TooLarge: later(
        "This is over our limit of %(limit)s bytes, and far longer than any puzzle’s input."
    ),
    faults.NotText: later(
        "This is not plain text: it may be a picture, a document or a program. "
        "Copy the input out of it, or save it as a .txt file."
    ),
    faults.BrokenLink: later("This link is cut short or altered. Copy it again, to its very end."),
    faults.StoredElsewhere: later(
        "This link’s input is kept by the server that made it, and is not here. "
        "Open the link, save the input from Share, and use that file."
    ),
    faults.ForeignLink: later("This link is for another puzzle."),
    faults.SourceCode: later(
        "This looks like source code: %(found)s. Paste the input that the program reads instead."
    ),
}
_DOUBTS = {
    "commented": later(
        "Only some lines of this test are comments, so %(found)s may or may not belong to it. "
        "Remove the comment marks, or the lines that do not belong."
    ),
    "one-line": later(
        "This line can be read in two ways: %(found)s. Put the input on lines of its own."
    ),
    "stray-answer": later("The answer %(found)s has no test. Write each answer below its input."),
    "two-answers": later(
        "This test already has an expected answer, and %(found)s is another. Remove one of them."
    ),
}


def visible(text: str) -> str:
    """The text with control and invisible characters spelled out, so none acts on a terminal."""
    return "".join(each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text)


def visible_lines(text: str) -> str:
    return "\n".join(visible(line.expandtabs(4)) for line in text.strip().splitlines())


def quoted(text: str) -> str:
    shortened = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return f"“{visible(shortened)}”"


def refusal(error: InputError, words: Words) -> str:
    """The line, the cause and the likely fix."""
    _ = words.gettext
    puzzle, fits = (error.puzzle, error.fits) if isinstance(error, PasteError) else (None, None)
    fault = error.fault
    sentences = [cause(fault, puzzle, words)]
    if fits:
        title = _(presentation(fits).title)
        sentences.append(_("This is valid input for another puzzle: %(title)s.") % {"title": title})
    elif fix := _likely_fix(fault, words):
        sentences.append(fix)
    if puzzle and isinstance(error, PasteError) and error.guessed:
        title = _(presentation(puzzle).title)
        sentences.append(_("(Read as input for %(title)s.)") % {"title": title})
    return on_line(error.line, " ".join(sentences), words)


def on_line(line: int | None, text: str, words: Words) -> str:
    _ = words.gettext
    return _("Line %(line)d: %(cause)s") % {"line": line, "cause": text} if line else text


def cause(fault: faults.Fault, puzzle: AnyPuzzle | None, words: Words, message: str = "") -> str:
    """`puzzle` is None when the fault belongs to none. `message` replaces the usual wording."""
    _ = words.gettext
    shown = presentation(puzzle or catalog.PUZZLES[0])
    facts: dict[str, Any] = dict(fault.facts if isinstance(fault, faults.Broken) else vars(fault))
    wordings: dict[str, Callable[[Any], str]] = {
        "found": quoted,
        "expected": lambda expected: _expectation(expected, shown, words),
        "field": lambda field: _({**_SHARED_FIELDS, **shown.fields}[field]),
        **dict.fromkeys(("low", "high", "limit", "steps"), "{:,}".format),
    }
    facts |= {name: word(facts[name]) for name, word in wordings.items() if name in facts}
    sentence = _(message or _message(fault, shown)) % facts
    return sentence[0].upper() + sentence[1:]


def _message(fault: faults.Fault, shown: Presentation) -> str:
    match fault:
        case faults.ListTooLong(kind):
            return _GRID_TOO_LONG if kind == GRID_ROW else shown.lists[kind]
        case faults.Broken(rule):
            return shown.input_rules[rule]
        case faults.TwoReadings(doubt):
            return _DOUBTS[doubt]
        case _:
            return _CAUSES[type(fault)]


def _likely_fix(fault: faults.Fault, words: Words) -> str | None:
    _ = words.gettext
    match fault:
        case faults.OutOfRange(low=1, found="0"):
            return _("The input counts from 1, even if your program counts from 0.")
        case faults.ListTooLong(kind) | faults.WrongWidth(faults.Expected(kind)) if (
            kind == GRID_ROW
        ):
            return _("Check the board’s size on the first line.")
        case faults.ListTooLong():
            return _("Raise the count, or remove a line.")
        case faults.WrongWidth(expected, found) if len(found.split()) > expected.width:
            return None
        case faults.EndsEarly(expected) | faults.WrongWidth(expected) if expected.count:
            return _("If the list is complete, lower its count.")
        case faults.Leftover(found) if found.isdigit():
            return _("Remove it or, if it is the expected answer, write “->” before it.")
        case faults.TooManySteps(tests=tests) if tests > 1:
            return _("Paste fewer tests at a time.")
    return None


def _expectation(expected: faults.Expected, shown: Presentation, words: Words) -> str:
    _ = words.gettext
    is_row = expected.kind == GRID_ROW
    line = _(_GRID_ROW) % vars(expected) if is_row else _(shown.lines[expected.kind])
    if expected.count is None:
        return line
    return _("%(line)s (%(position)d of %(count)d)") % {"line": line, **vars(expected)}


def unknown_puzzle(name: str, words: Words) -> str:
    _ = words.gettext
    known = ", ".join(f"{puzzle.slug} ({puzzle.number})" for puzzle in catalog.PUZZLES)
    facts = {"name": quoted(name), "known": known}
    return _("There is no puzzle called %(name)s. Choose one of: %(known)s.") % facts


def several_tests(count: int, words: Words) -> str:
    _ = words.gettext
    return _("The input holds %(count)d tests. Give just one here.") % {"count": count}
