"""Faults in words, for the form and the command line alike."""

from typing import assert_never

from engine import catalog, faults
from engine.faults import InputError
from engine.puzzle import AnyPuzzle
from webapp.languages import Words, later
from webapp.presentation import Presentation, presentation

_LONGEST_QUOTE = 40
_SHARED_FIELDS = {"row": later("the row"), "column": later("the column")}


def visible(text: str) -> str:
    """The text with control and invisible characters spelled out, so none acts on a terminal."""
    return "".join(each if each.isprintable() else f"<U+{ord(each):04X}>" for each in text)


def quoted(text: str) -> str:
    shortened = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return f"“{visible(shortened)}”"


def refusal(error: InputError, puzzle: AnyPuzzle | None, text: str, words: Words) -> str:
    """The line and the cause. `puzzle` is None when the text points to none."""
    _ = words.gettext
    if isinstance(error.fault, faults.NoInput):
        return _("There is no input. Paste or type a puzzle’s input first.")
    sentences = [_cause(error.fault, presentation(puzzle or catalog.PUZZLES[0]), words)]
    if others := catalog.fitting(text):
        title = _(presentation(others[0]).title)
        sentences.append(_("This is valid input for another puzzle: %(title)s.") % {"title": title})
    cause = " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)
    return _("Line %(line)d: %(cause)s") % {"line": error.line, "cause": cause}


def _cause(fault: faults.Fault, shown: Presentation, words: Words) -> str:
    _ = words.gettext
    facts: dict[str, object] = dict(
        fault.facts if isinstance(fault, faults.Broken) else vars(fault)
    )
    if "found" in facts:
        facts["found"] = quoted(str(facts["found"]))
    match fault:
        case faults.EndsEarly(expected):
            facts["expected"] = _expectation(expected, shown, words)
            return _("Expected %(expected)s, but the input ends.") % facts
        case faults.WrongWidth(expected):
            facts["expected"] = _expectation(expected, shown, words)
            return _("Expected %(expected)s, but found %(found)s.") % facts
        case faults.ListTooLong(kind):
            return _(shown.lists[kind]) % facts
        case faults.Leftover():
            return _("Expected the end of the input, but found %(found)s.") % facts
        case faults.NotANumber(field):
            facts["field"] = _({**_SHARED_FIELDS, **shown.fields}[field])
            return _("%(field)s must be a whole number, but it is %(found)s.") % facts
        case faults.OutOfRange(field):
            facts["field"] = _({**_SHARED_FIELDS, **shown.fields}[field])
            facts.update(low=f"{fault.low:,}", high=f"{fault.high:,}")
            return _("%(field)s must be from %(low)s to %(high)s, but it is %(found)s.") % facts
        case faults.Broken(rule):
            return _(shown.input_rules[rule]) % facts
        case faults.Unrecognised() | faults.NoInput():
            return (
                _(
                    "Expected the first line of a puzzle’s input, but found %(found)s. "
                    "Paste the input alone, or choose the puzzle to see what it needs."
                )
                % facts
            )
        case _:
            assert_never(fault)


def _expectation(expected: faults.Expected, shown: Presentation, words: Words) -> str:
    _ = words.gettext
    line = _(shown.lines[expected.kind])
    if expected.count is None:
        return line
    return _("%(line)s (%(position)d of %(count)d)") % {"line": line, **vars(expected)}


def unknown_puzzle(name: str, words: Words) -> str:
    _ = words.gettext
    known = ", ".join(f"{puzzle.slug} ({puzzle.number})" for puzzle in catalog.PUZZLES)
    facts = {"name": quoted(name), "known": known}
    return _("There is no puzzle called %(name)s. Choose one of: %(known)s.") % facts
