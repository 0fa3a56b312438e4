"""Writes answers for use in a sentence, including those of several lines or of none."""

from itertools import zip_longest

from webapp.presentation.display import Translations
from webapp.wording.quoting import quoted

_MOST_LINES = 12
_LAST_LINES = 5
_LONGEST_NUMBER = 20


def in_a_sentence(answer: str, translations: Translations) -> str:
    """Joins an answer's lines with slashes, and leaves out the end of a long one."""
    _ = translations.gettext
    lines = answer.splitlines()
    shown = [*lines[:_MOST_LINES], *["…"] * (len(lines) > _MOST_LINES)]
    return " / ".join(shown) or _("no output")


def last_lines(answer: str, translations: Translations) -> str:
    """Joins the latest lines of an answer that is still growing."""
    lines = answer.splitlines()
    shown = [*["…"] * (len(lines) > _LAST_LINES), *lines[-_LAST_LINES:]]
    return in_a_sentence("\n".join(shown), translations)


def first_difference(answer: str, other: str, translations: Translations) -> str:
    """Says where another answer first differs from the right one, unless it is plain to see."""
    _ = translations.gettext
    pairs = list(zip_longest(answer.splitlines(), other.splitlines()))
    line = next((at for at, (one, two) in enumerate(pairs, 1) if one != two), None)
    if line and answer.split() == other.split():
        return _("The numbers are right, but each belongs on a line of its own.")
    if line is None or len(pairs) <= 2:
        return ""
    right, wrong = (_line(each, translations) for each in pairs[line - 1])
    message = _("They first differ on line %(line)d: %(wrong)s instead of %(right)s.")
    return message % {"line": line, "right": right, "wrong": wrong}


def _line(line: str | None, translations: Translations) -> str:
    if not line:
        return in_a_sentence("", translations)
    return line if line.isdigit() and len(line) <= _LONGEST_NUMBER else quoted(line)
