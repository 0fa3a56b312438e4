"""Reads the one test that a "Find my bug" form is about."""

from flask import request

from engine.faults import InputError
from engine.paste.splitting import Test
from engine.puzzle import AnyPuzzle
from webapp import messages, pastes
from webapp.languages import Words
from webapp.views.pages import library
from webapp.views.preferences import CHOICES


class FormError(Exception):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field, self.message = field, message


def input_text(puzzle: AnyPuzzle) -> str:
    """What was typed, or else the input that the address names."""
    token = request.args.get("input")
    if "input" in request.form or not token:
        return request.form.get("input", "")
    return library().setup(puzzle, token).text()


def only_switches() -> bool:
    """A switch of language or theme submits the form, so that its text survives."""
    return request.method != "POST" or any(name in request.args for name in CHOICES)


def one_test(puzzle: AnyPuzzle, words: Words) -> Test:
    try:
        tests = pastes.read(input_text(puzzle), puzzle, library().store).tests
    except InputError as error:
        raise FormError("input", messages.refusal(error, words)) from error
    if len(tests) > 1:
        raise FormError("input", messages.several_tests(len(tests), words))
    return tests[0]
