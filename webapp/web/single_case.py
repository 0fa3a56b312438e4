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
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field, self.message = field, message


def input_text(puzzle: AnyPuzzle) -> str:
    """What was typed, or else the input that the address names."""
    token = request.args.get("input")
    if "input" in request.form or not token:
        return request.form.get("input", "")
    return replay_cache().setup(puzzle, token).text()


def only_switches() -> bool:
    """A switch of language or theme submits the form, so that its text survives."""
    return request.method != "POST" or any(name in request.args for name in CHOICES)


def one_test(puzzle: AnyPuzzle, translations: Translations) -> Test:
    try:
        tests = pastes.read(input_text(puzzle), puzzle, replay_cache().store).tests
    except InputError as error:
        raise FormError("input", errors.refusal(error, translations)) from error
    if len(tests) > 1:
        raise FormError("input", errors.several_tests(len(tests), translations))
    return tests[0]
