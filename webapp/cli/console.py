"""Deals with the terminal that we run in: its language, its encoding and our exit status."""

import io
import locale
import os
import sys
from enum import IntEnum
from itertools import pairwise

from webapp.wording.languages import first_spoken


class ExitStatus(IntEnum):
    FINE = 0
    FAILING = 1
    BAD_INPUT = 2
    OUR_FAULT = 3
    INTERRUPTED = 130


class UserError(Exception):
    """An error that the user can fix. Its message is already in their language."""


def chosen_language(arguments: list[str]) -> str:
    """Returns the language that `--lang` gives, or else the system's.

    It is read before click parses the arguments, because the help depends on it.
    """
    flags = [value for flag, value in pairwise(arguments) if flag == "--lang"]
    flags += [each.removeprefix("--lang=") for each in arguments if each.startswith("--lang=")]
    return first_spoken([*reversed(flags), *_system_languages()])


def _system_languages() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    # Windows sets none of those.
    return [locale.setlocale(locale.LC_CTYPE)]


def tolerate_any_console() -> None:
    """Makes output escape characters that the console's code page lacks, instead of crashing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
