"""Reads what the paste form sent: text or a file, and perhaps a puzzle."""

from dataclasses import dataclass

from flask import request

from engine import catalog
from engine.faults import InputError
from engine.limits import LARGEST_INPUT
from engine.paste.decoding import decode
from engine.paste.reading import Paste
from engine.puzzle import AnyPuzzle
from webapp import messages, pastes
from webapp.languages import Words
from webapp.views.pages import library


@dataclass(frozen=True)
class Refusal:
    message: str
    line: int | None = None


@dataclass(frozen=True)
class Submission:
    text: str
    chosen: AnyPuzzle | None
    outcome: Paste | Refusal | None = None
    """None if it has not been read."""


def typed() -> Submission:
    return Submission(request.form.get("input", ""), catalog.find(request.form.get("puzzle", "")))


def read_submission(words: Words) -> Submission:
    form, name = typed(), request.form.get("puzzle", "")
    text = _text_or_file(form.text, words)
    if isinstance(text, Refusal):
        return Submission(form.text, form.chosen, text)
    if name and not form.chosen:
        return Submission(text, None, Refusal(messages.unknown_puzzle(name, words)))
    try:
        return Submission(text, form.chosen, pastes.read(text, form.chosen, library().store))
    except InputError as error:
        return Submission(text, form.chosen, Refusal(messages.refusal(error, words), error.line))


def _text_or_file(text: str, words: Words) -> str | Refusal:
    _ = words.gettext
    file = request.files.get("file")
    if not file:
        return text
    if text.strip():
        return Refusal(_("There is both text and a file. Empty the box to read the file."))
    try:
        return decode(file.stream.read(LARGEST_INPUT + 1))
    except InputError as error:
        return Refusal(f"{messages.quoted(file.filename or '')}: {messages.refusal(error, words)}")
