"""Reads what the paste form sent: text or a file, and perhaps a puzzle."""

from dataclasses import dataclass

from flask import request

from engine import catalog
from engine.paste.reading import Paste
from engine.paste.screening import text_of_file
from engine.puzzle import AnyPuzzle
from engine.reading.limits import LARGEST_INPUT
from engine.reading.problems import InputError
from webapp.presentation.display import Translations
from webapp.replays import pastes
from webapp.web.pages import replay_cache
from webapp.wording import errors
from webapp.wording.quoting import quoted


@dataclass(frozen=True)
class Refusal:
    message: str
    line: int | None = None


@dataclass(frozen=True)
class Submission:
    text: str
    chosen: AnyPuzzle | None
    outcome: Paste | Refusal | None = None
    """The paste that was read or the reason for refusing it, or None if the text is unread."""


def typed() -> Submission:
    """Returns the form's text and chosen puzzle, without parsing the text."""
    return Submission(request.form.get("input", ""), catalog.find(request.form.get("puzzle", "")))


def read_submission(translations: Translations) -> Submission:
    form, name = typed(), request.form.get("puzzle", "")
    text = _text_or_file(form.text, translations)
    if isinstance(text, Refusal):
        return Submission(form.text, form.chosen, text)
    if name and not form.chosen:
        return Submission(text, None, Refusal(errors.unknown_puzzle(name, translations)))
    try:
        return Submission(text, form.chosen, pastes.read(text, form.chosen, replay_cache().store))
    except InputError as error:
        return Submission(
            text, form.chosen, Refusal(errors.refusal(error, translations), error.line)
        )


def _text_or_file(text: str, translations: Translations) -> str | Refusal:
    _ = translations.gettext
    file = request.files.get("file")
    if not file:
        return text
    if text.strip():
        return Refusal(_("There is both text and a file. Empty the box to read the file."))
    try:
        return text_of_file(file.stream.read(LARGEST_INPUT + 1))
    except InputError as error:
        return Refusal(f"{quoted(file.filename or '')}: {errors.refusal(error, translations)}")
