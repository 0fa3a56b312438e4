"""Finds the files that a source opens, and points them into the folder in which it runs."""

import re
import sys
from pathlib import PurePosixPath
from typing import NamedTuple

STANDARD_INPUT_FILE = "stdin.txt"
"""The file that stands in for dev/stdin."""

_OPENERS = r"open|ifstream(?:\s\w+)?|FileInputStream|FileReader|File|readFileSync|Paths?\.\w+"
_FILE_NAME = re.compile(
    rf"""(?P<lead>(?:{_OPENERS})\s?\(\s?r?|\+\s?|\#define\s\w+\s+)?(?P<quote>["'`])
    (?P<path>[^"'`\n%]{{1,260}}?(?(lead)|\.(?:txt|in|inp|dat|out)))(?P=quote)(?P<mode>\s?,\s?["'][wa])?""",
    re.VERBOSE,
)
_NAME = re.compile(r"\w[\w. ()-]*")
_OUTPUT = re.compile(r"(?<![a-z])out")
_JOIN = re.compile(r"\b(?:join|resolve|Paths?\.\w+)\(((?:[^()\n]|\([^()\n]*\))*)\)")
_STANDARD_INPUT = re.compile(r"""(?<=["'`])(\./|/)?dev/stdin(?=["'`])""")
_DATA_ENDINGS = (".txt", ".in", ".inp", ".dat", ".out")


class Localised(NamedTuple):
    """A source whose paths point into the run's folder, and the files that it reads and writes."""

    source: str
    inputs: frozenset[str]
    outputs: frozenset[str]
    names_files: bool
    """Whether the source names any file, which it may or may not open."""


def localise(source: str) -> Localised:
    """Finds the files that a source opens, and points its paths into the folder where it runs.

    With a path such as C:\\tests\\input.txt, it would read the same file for every case.
    """
    inputs, outputs = {"input.txt"}, set[str]()
    names_files = _FILE_NAME.search(source) is not None

    def local(found: re.Match[str]) -> str:
        path, lead = found["path"], found["lead"] or ""
        name = PurePosixPath(path.replace("\\", "/")).name
        joined = lead.startswith("+") or "{" in path
        if path.startswith("/dev/") or not _NAME.fullmatch(name):
            return found[0]
        if joined and not name.endswith(_DATA_ENDINGS):
            return found[0]
        written = found["mode"] or _OUTPUT.search(name.lower())
        (outputs if written else inputs).add(name)
        if joined and not written:
            inputs.update(_below(path.rpartition("}")[2]))
        return found[0] if joined else found[0].replace(path, name)

    source = _STANDARD_INPUT.sub(_standard_input, source)
    for call in _JOIN.finditer(source):
        inputs.update(_below("/".join(re.findall(r"""["']([^"']*)["']""", call[1]))))
    source = _FILE_NAME.sub(local, source)
    return Localised(source, frozenset(inputs), frozenset(outputs - inputs), names_files)


def _standard_input(found: re.Match[str]) -> str:
    """Replaces dev/stdin where it is not there. The original judge ran programs in the folder /."""
    return found[0] if found[1] == "/" and sys.platform != "win32" else STANDARD_INPUT_FILE


def _below(path: str) -> list[str]:
    """Returns a list of the path if it names an input file within the run's folder, or else []."""
    parts = [part for part in re.split(r"[\\/]+", path) if part not in ("", ".")]
    inside = all(map(_NAME.fullmatch, parts)) and path.endswith(_DATA_ENDINGS)
    return ["/".join(parts)] if inside and not _OUTPUT.search(parts[-1].lower()) else []
