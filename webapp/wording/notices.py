"""Words the notices about an accepted paste: its expected answer, warnings and our changes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from engine.catalog import PUZZLES
from engine.paste.changes import Change, Changes
from engine.paste.reading import Paste, read_paste
from engine.paste.splitting import ANSWER, Test
from engine.paste.typos import Typo
from engine.puzzle import AnyPuzzle
from engine.reading import problems
from engine.reading.problems import InputWarning
from engine.simulation.timeline import Outcome
from webapp.presentation.display import Translations
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import Replay
from webapp.wording import errors
from webapp.wording.answers import first_difference, in_a_sentence
from webapp.wording.languages import N_

_MOST_LINES_NAMED = 8
_CHANGES = {
    Change.TEXT: N_("ignored headings and other text (%(lines)s)"),
    Change.COMMENTS: N_("ignored comments (%(lines)s)"),
    Change.TEST_COUNT: N_("took %(lines)s as the number of tests"),
    Change.THOUSANDS: N_("read commas as thousands separators (%(lines)s)"),
    Change.ONE_LINE: N_("split a single line into values"),
    Change.MARKS: N_("removed fences, quotes and comment marks"),
    Change.HTML: N_("removed HTML"),
    Change.ESCAPES: N_("read escapes such as \\n"),
    Change.PUNCTUATION: N_("read commas and brackets as spaces"),
    Change.SPACE: N_("put a space between a number and a letter"),
    Change.CASE: N_("read small letters as capitals"),
    Change.FULL_WIDTH: N_("read full-width characters as plain ones"),
    Change.INVISIBLE: N_("removed invisible characters"),
}
_UNUSED = N_(
    "We did not take the number on %(lines)s for an expected answer. "
    "If it is one, put it below its input, as in “answer: 12”."
)
_MESSAGES = _CHANGES | {Change.UNUSED_NUMBER: _UNUSED}
_OUT_OF_RANGE = N_("%(field)s is %(found)s, outside the statement’s %(low)s to %(high)s.")
_CODE = re.compile(r"(?P<change>[a-z]+)(?P<lines>(?:\.[0-9]{1,6}){0,9})")


class Notice(NamedTuple):
    kind: str
    """One of "mismatch", "match", "warning", "unused", "near" and "changes"."""
    text: str


def about_test(
    puzzle: AnyPuzzle, test: Test, outcome: Outcome | None, translations: Translations
) -> list[Notice]:
    """Returns the notices about a pasted test. Line numbers refer to the text as it was pasted.

    Without the run's `outcome`, they are only those about the text.
    """
    warnings = [*test.warnings, *(outcome.warnings if outcome else ())]
    return [
        *(_about_answer(test.expected, outcome.answer, translations) if outcome else ()),
        *_about_warnings(puzzle, warnings, translations),
    ]


def about_replay(
    replay: Replay, query: Mapping[str, str], translations: Translations
) -> list[Notice]:
    """Returns the notices for a replay's page.

    The expected answer and our changes come from the query. Warnings belong to the input, so
    everyone who opens the link sees them.
    """
    changes, expected = _from_query(query)
    return [
        *about_near_misses(_near_misses(replay, query), translations),
        *_about_answer(expected, replay.timeline.answer, translations),
        *_about_warnings(replay.puzzle, replay.warnings, translations),
        *about_changes(changes, translations),
    ]


def about_paste(paste: Paste, translations: Translations) -> list[Notice]:
    """Returns the notices about a paste as a whole."""
    return [
        *about_near_misses(paste.near_misses, translations),
        *about_changes(paste.changes, translations),
    ]


def about_near_misses(typos: Iterable[Typo], translations: Translations) -> list[Notice]:
    """Returns a notice for each other puzzle that the text fits but for one line."""
    _ = translations.gettext
    message = _("Did you mean %(title)s? This fits it but for line %(line)d: %(cause)s")
    return [
        Notice(
            "near",
            message
            % {
                "title": _(presentation(typo.puzzle).title),
                "line": typo.error.line,
                "cause": errors.cause(typo.error.problem, typo.puzzle, translations),
            },
        )
        for typo in typos
    ]


def _near_misses(replay: Replay, query: Mapping[str, str]) -> Sequence[Typo]:
    """Finds the near misses again, so that their lines are those of the input beside the board."""
    return read_paste(replay.setup.text()).near_misses if query.get("near") == "1" else ()


def other_puzzles(replay: Replay, query: Mapping[str, str]) -> list[AnyPuzzle]:
    """Returns the other puzzles that the paste was valid input for, as the query lists them."""
    slugs = query.get("also", "").split("_")
    return [each for each in PUZZLES if each.slug in slugs and each is not replay.puzzle]


def _about_answer(expected: str | None, answer: str, translations: Translations) -> list[Notice]:
    _ = translations.gettext
    if expected is None:
        return []
    facts = {
        "expected": in_a_sentence(expected, translations),
        "answer": in_a_sentence(answer, translations),
    }
    if expected == answer:
        return [
            Notice("match", _("Your paste expects %(answer)s, and that is the answer.") % facts)
        ]
    message = _("Your paste expects %(expected)s; the answer is %(answer)s.")
    line = first_difference(answer, expected, translations)
    return [Notice("mismatch", f"{message % facts} {line}".rstrip())]


def _about_warnings(
    puzzle: AnyPuzzle, warnings: Iterable[InputWarning], translations: Translations
) -> list[Notice]:
    """Merges the warnings into one notice, which spells out the first of each kind."""
    _ = translations.gettext
    kinds: dict[str, list[InputWarning]] = {}
    for warning in warnings:
        problem = warning.problem
        name = problem.rule if isinstance(problem, problems.Broken) else problem.field
        kinds.setdefault(name, []).append(warning)
    sentences = [_("Warning: the judge would never send this input.")]
    for first, *others in kinds.values():
        message = _OUT_OF_RANGE if isinstance(first.problem, problems.OutOfRange) else ""
        cause = errors.cause(first.problem, puzzle, translations, message)
        sentences.append(errors.on_line(first.line, cause, translations))
        if others:
            lines = _lines([other.line or 0 for other in others], translations)
            sentences.append(_("Likewise %(lines)s.") % {"lines": lines})
    return [Notice("warning", " ".join(sentences))] if kinds else []


def about_changes(changes: Changes, translations: Translations) -> list[Notice]:
    """Returns notices of what we changed in order to read the paste, and of numbers we left."""
    _ = translations.gettext
    made = [
        _(message) % {"lines": _lines(changes[change], translations)}
        for change, message in _CHANGES.items()
        if change in changes
    ]
    text = _("To read your paste, we %(changes)s.") % {"changes": ", ".join(made)}
    told = [Notice("changes", text)] if made else []
    if lines := changes.get(Change.UNUSED_NUMBER):
        unused = _(_UNUSED) % {"lines": _lines(lines, translations)}
        told.insert(0, Notice("unused", unused))
    return told


def _lines(lines: Iterable[int], translations: Translations) -> str:
    named = [str(line) for line in sorted(lines)]
    if len(named) > _MOST_LINES_NAMED:
        named[_MOST_LINES_NAMED:] = ["…"]
    return translations.ngettext("line %(lines)s", "lines %(lines)s", len(named)) % {
        "lines": ", ".join(named)
    }


def to_query(paste: Paste, puzzle_was_chosen: bool) -> dict[str, str]:
    """Encodes the facts for notices as short codes, for the address that a paste redirects to."""
    codes = (
        [change, *sorted(lines)[: (_MOST_LINES_NAMED + 1) * ("%" in _MESSAGES[change])]]
        for change, lines in paste.changes.items()
    )
    query = {
        "notes": "_".join(".".join(map(str, code)) for code in codes),
        "expected": (paste.tests[0].expected or "").replace("\n", "_"),
        "also": "" if puzzle_was_chosen else "_".join(puzzle.slug for puzzle in paste.others),
        "near": "1" if paste.near_misses else "",
    }
    return {name: value for name, value in query.items() if value}


def _from_query(query: Mapping[str, str]) -> tuple[Changes, str | None]:
    """Decodes the changes and the expected answer, dropping whatever `to_query` would not write."""
    changes = Changes()
    for code in map(_CODE.fullmatch, query.get("notes", "").split("_")):
        if code and code["change"] in _MESSAGES:
            changes[Change(code["change"])] = set(map(int, code["lines"].split(".")[1:]))
    lines = query.get("expected", "").split("_")
    is_answer = all(map(ANSWER.fullmatch, lines))
    return changes, "\n".join(str(int(line)) for line in lines) if is_answer else None
