"""Turns away a text that cannot be an input, before any work is spent on it."""

import re

from engine import faults
from engine.faults import InputError
from engine.limits import LARGEST_INPUT
from engine.reader import split_lines

# Not the escape or Ctrl-Z, which terminals and old editors leave in real text.
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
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


def screen(text: str) -> None:
    """Raises `InputError`."""
    if looks_binary(text):
        raise InputError(None, faults.NotText())
    if len(text[: LARGEST_INPUT + 1].encode(errors="replace")) > LARGEST_INPUT:
        raise InputError(None, faults.TooLarge(LARGEST_INPUT))
    if code := _CODE.search(text):
        line = len(split_lines(text[: code.start()]))
        raise InputError(line, faults.SourceCode(code[0].strip("\ufeff \t\r")))
