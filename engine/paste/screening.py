"""Rejects a text that cannot be an input, before any work is spent on it."""

import re
from itertools import islice

from engine.reading import problems
from engine.reading.decoding import decode
from engine.reading.limits import LARGEST_INPUT, LARGEST_SOURCE, MOST_LINES
from engine.reading.problems import InputError
from engine.reading.reader import split_lines

# Terminals, old editors and PowerShell leave Escape, Ctrl-Z and a zero after a character in text.
_CONTROL = re.compile(r"(?<![\t-\r -~])\x00|[\x01-\x08\x0e-\x19\x1c-\x1f\ufffd]")
_FILLED_LINE = re.compile(r"\S[^\r\n]*+")
_SIGNATURES = ("%PDF", "{\\rtf", "PK\x03", "\x7fELF", "\ufffdPNG", "‰PNG", "GIF8")
_CODE = re.compile(
    r"""^[ \t\ufeff]*+(?:
        \#\s?include\s?[<"] | using\ namespace\ | (?:int|void)\ main\s?\(
        | import\ [\w.*]++(?:[;,\r]|\ as\ |$) | from\ [\w.]++\ import\ | def\ \w++\(
        | package\ [\w.]++; | public\ (?:static|class)\ | class\ \w++\s?[{:]
        | (?:for|while|if)\s?\([^\n]{0,80}[<=>;] | for\ \w++\ in\ range | while\ True:
        | [^\n]{0,80}?(?:[=(,]\s?input\(\)|console\.log\(|\brequire\(|\bscanf\(|\bcin\s?>>)
    )[^\r\n]*+""",
    re.MULTILINE | re.VERBOSE,
)


def looks_binary(text: str) -> bool:
    start = text[:2000]
    return start.startswith(_SIGNATURES) or len(_CONTROL.findall(start)) > 2 + len(start) // 100


def text_of_file(data: bytes, limit: int = LARGEST_INPUT) -> str:
    """Decodes a user's file. Raises `InputError` if it is too large, or is not text."""
    text = decode(data[:limit])
    if looks_binary(text):
        raise InputError(None, problems.NotText())
    if len(data) > limit:
        raise InputError(None, problems.TooLarge(limit))
    # The text goes back into a form, where a browser would show each NUL as a damaged character.
    return text.replace("\0", "")


def screen(text: str) -> None:
    """Raises `InputError` if a text is binary, is too large, or is source code."""
    if looks_binary(text):
        raise InputError(None, problems.NotText())
    if len(text[: LARGEST_INPUT + 1].encode(errors="replace")) > LARGEST_INPUT:
        raise InputError(None, problems.TooLarge(LARGEST_INPUT))
    if sum(1 for _ in islice(_FILLED_LINE.finditer(text), MOST_LINES + 1)) > MOST_LINES:
        raise InputError(None, problems.TooManyLines(MOST_LINES))
    if code := _CODE.search(text, endpos=LARGEST_SOURCE):
        line = len(split_lines(text[: code.start()]))
        raise InputError(line, problems.SourceCode(code[0].strip("\ufeff \t\r")))
