"""Reads from any source's text which lines depend on which, by names and by indentation."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_NOT_CODE = re.compile(
    r"""/\*.*?\*/ | \"\"\".*?\"\"\" | "(?:\\.|[^"\\\n])*" | \#(?!define)[^\n]*
    | (?:^|(?<=[;{},]))[ \t]*//[^\n]*  # Elsewhere it may be Python's division.
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_NAME = re.compile(r"[^\W\d]\w*")
_TARGETS = re.compile(r"([\w\s,.\[\]()+*-]*?)(?:[-+*/%|&^]|//)?(?<![=!<>])=(?!=)")
_CHANGED = re.compile(
    r"""(\w+)(?:\[.*?\]|\.\w+)*\s*
        (?: \+\+ | -- | \.(?:app|push|add|put|ins|emp?l|off|ext|rem|disc|pop|poll|era|cle|sort|rev
            |set|upd|rot|merge) )
    | (?: \+\+ | -- | \bdel\  | >> | ,\ ?& | \#define\s
        | \b(?:memset|memcpy|fill|sort|swap|reverse|heappush|heappop)\( ) \s*(\w+)
    | \bfor\s+([\w\s,()]+?)\s+in\b
    | \bfor\s*\([^;]*?([\w,\[\] ]+):
    """,
    re.VERBOSE,
)
_FUNCTION = re.compile(
    r"\s*+(?:def\s+|(?!(?:else|return|new|if|elif|for|while)\b)[\w<>\[\],:&* ]+\s[*&]?)"
    r"(\w+)\s*\([^;=]*$"
)
_TYPES = {"int", "long", "char", "bool", "boolean", "auto", "static", "final", "const", "void"}
_TYPES |= {"self", "this", "vector", "pair", "for", "if", "else"}
_JUMP = re.compile(r"\b(continue|break|return|exit|goto)\b")
_IDLE = re.compile(
    r"^(?:[\s{}:;]|else|try|do|pass|finally|(?:import|from|using|global|package)\b.*)*$"
)
_LONGEST_LINE = 200
_INDEX = re.compile(r"\[[^\[\]]*\]")


class Line(NamedTuple):
    code: str
    names: frozenset[str]
    writes: frozenset[str]
    """The variables that it sets. A `return` sets its function's name."""
    parent: int
    """The line that it is indented under, or 0."""
    function: int
    """The line that begins its function, or 0."""


def names_in(text: str) -> frozenset[str]:
    return frozenset(_NAME.findall(text))


class Outline:
    def __init__(self, source: str) -> None:
        code = _NOT_CODE.sub(lambda found: "\n" * found[0].count("\n"), source)
        self.lines: dict[int, Line] = {}
        """The lines that hold more than brackets, by number."""
        above: list[tuple[int, int]] = []
        for number, text in enumerate(code.expandtabs(4).split("\n"), 1):
            # The patterns would take long on a line of data.
            text = text[:_LONGEST_LINE].rstrip()
            if not text.strip(" {}"):
                continue
            depth = len(text) - len(text.lstrip())
            above = [each for each in above if each[0] < depth]
            self.lines[number] = self._line(number, text, above[-1][1] if above else 0)
            above.append((depth, number))

    def _line(self, number: int, text: str, parent: int) -> Line:
        is_header = _FUNCTION.match(text)
        function = number if is_header else parent and self.lines[parent].function
        written = [_INDEX.sub("", _INDEX.sub("", each)) for each in _TARGETS.findall(text)]
        written = [each.rpartition("(")[2] for each in written]
        written += [name for found in _CHANGED.findall(text) for name in found]
        if is_header:
            written.append(text.partition("(")[2])
        elif function and re.search(r"\breturn\b", text):
            written.append(self.name_of(function))
        writes = names_in(" ".join(written))
        return Line(text.strip(), names_in(text), writes - _TYPES, parent, function)

    def name_of(self, function: int) -> str:
        header = _FUNCTION.match(self.lines[function].code)
        return header[1] if header else ""

    def is_idle(self, number: int) -> bool:
        """Says whether a line can hardly hold a bug."""
        line = self.lines[number]
        return bool(_IDLE.match(line.code)) or (line.function == number and "()" in line.code)

    def causes(self, number: int, among: Iterable[int]) -> set[int]:
        """Returns the lines that decide whether a line runs, and those that set what it uses."""
        line = self.lines[number]
        found = {line.parent} - {0}
        is_header = line.function == number
        for other in among:
            each = self.lines[other]
            if is_header and self.name_of(number) in each.names:
                found.add(other)
            if each.writes & line.names and (
                each.function == line.function or not each.writes & line.names <= self._locals(each)
            ):
                found.add(other)
            if other < number and _JUMP.search(each.code) and self._guards(each, line):
                found |= {other, each.parent} - {0}
        return found - {number}

    def _guards(self, jump: Line, line: Line) -> bool:
        outer = self.lines[jump.parent].parent if jump.parent else -1
        return line.parent in (jump.parent, outer)

    def _locals(self, line: Line) -> frozenset[str]:
        """Short names in a function are taken for its own."""
        return frozenset(name for name in line.writes if line.function and len(name) < 3)
