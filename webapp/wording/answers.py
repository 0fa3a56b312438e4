"""Writes answers for use in a sentence, including those of several lines or of none."""

from itertools import zip_longest

from webapp.presentation.display import Translations

_MOST_LINES = 12


def in_a_sentence(answer: str, translations: Translations) -> str:
    """Joins an answer's lines with slashes, and leaves out the end of a long one."""
    _ = translations.gettext
    lines = answer.splitlines()
    shown = [*lines[:_MOST_LINES], *["…"] * (len(lines) > _MOST_LINES)]
    return " / ".join(shown) or _("no output")


def first_difference(answer: str, other: str, translations: Translations) -> str:
    """Names the first line at which two answers differ, unless it is plain to see."""
    _ = translations.gettext
    pairs = list(zip_longest(answer.splitlines(), other.splitlines()))
    line = next((at for at, (one, two) in enumerate(pairs, 1) if one != two), None)
    if line is None or len(pairs) <= 2:
        return ""
    return _("They first differ on line %(line)d.") % {"line": line}
