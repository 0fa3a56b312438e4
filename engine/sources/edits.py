"""Makes small changes to a source, each of which keeps its line numbers."""

import re

NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""", re.DOTALL)
_SPECIAL_SPACES = str.maketrans(
    "\xa0\u2002\u2003\u2007\u2009\u202f\u3000\u3164",
    " " * 8,
    "\xad\u200b\u200c\u200d\u200e\u2060\ufeff",
)
"""Blogs put these into code. The wide ones become spaces, and the invisible ones go."""
_PYTHON_COOKIE = re.compile(r"\A(#.*\n)?#.*coding[:=].*")
_VOID_MAIN = r"\bvoid(?=\s+main\s*\()"
_PRECOMPILED_HEADER = re.compile(r'#\s*include\s*"(?:stdafx|pch)\.h"')
_PREAMBLE = re.compile(
    r"""(?:
        (?: \s | //[^\\\n]*\n | /\*(?:(?!\*/).)*\*/ | \#(?:define|pragma)[^\\/\n]*\n )*+
        \#[ ]*include[ ]*<[^>\n]+>
    )*""",
    re.DOTALL | re.VERBOSE,
)


def in_code(pattern: str, replacement: str, source: str) -> str:
    """Replaces a pattern in a C, C++ or Java source, except in its comments and strings."""
    either = re.compile(f"(?P<skipped>{NOT_CODE.pattern})|{pattern}", re.DOTALL)
    return either.sub(lambda found: found["skipped"] or replacement, source)


def with_plain_spaces(source: str) -> str:
    return source.translate(_SPECIAL_SPACES)


def without_coding_comment(source: str) -> str:
    """Empties a Python source's encoding comment, as our copy is always UTF-8."""
    return _PYTHON_COOKIE.sub(r"\1#", source)


def without_visual_studio_forms(source: str) -> str:
    """Takes `void main` and the precompiled header out of a C or C++ source."""
    return _PRECOMPILED_HEADER.sub("", in_code(_VOID_MAIN, "int", source))


def preamble_of(source: str) -> str:
    """Returns the start of a C or C++ source, up to the last of its leading #include lines."""
    found = _PREAMBLE.match(source)
    return found[0] if found else ""
