"""Reads the one test that a "Find my bug" form is about."""

from flask import request

from engine.paste.splitting import Test
from engine.puzzle import AnyPuzzle
from engine.reading.problems import InputError
from webapp.presentation.display import Translations
from webapp.replays import pastes
from webapp.web.pages import replay_cache
from webapp.web.preferences import CHOICES
from webapp.wording import errors


class FormError(Exception):
    """A form field has a value that cannot be used. The message is already translated."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field, self.message = field, message


def input_text(puzzle: AnyPuzzle) -> str:
    """Returns the input that was typed, or else the one that the address names."""
    token = request.args.get("input")
    if "input" in request.form or not token:
        return request.form.get("input", "")
    return replay_cache().setup(puzzle, token).text()


def only_switches() -> bool:
    """Tells whether the request only shows the form, or switches the language or theme.

    A switch submits the form, so that its text survives.
    """
    return request.method != "POST" or any(name in request.args for name in CHOICES)


def single_case(puzzle: AnyPuzzle, translations: Translations) -> Test:
    """Reads the form's input. Raises `FormError` unless it is exactly one valid test."""
    try:
        tests = pastes.read(input_text(puzzle), puzzle, replay_cache().store).tests
    except InputError as error:
        raise FormError("input", errors.refusal(error, translations)) from error
    if len(tests) > 1:
        raise FormError("input", errors.several_tests(len(tests), translations))
    return tests[0]
