"""Finds the names of a Java source's file and main class."""

import re
from typing import NamedTuple

from engine.sources.edits import NOT_CODE

_JAVA_PARTS = re.compile(
    r"(?P<public>\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*)?"
    r"\b(?:class|interface|enum|record)\s+(?P<name>[\w$]+)|(?P<main>\bvoid\s+main\s*\()|[{}]"
)


class JavaNames(NamedTuple):
    """The names that are needed to compile and run a Java source."""

    file: str
    main: str
    """The name of the main class, including its package."""


def java_names(source: str) -> JavaNames:
    code = NOT_CODE.sub(" ", source)
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    public = main = None
    declared, enclosing = "", list[str]()
    for part in _JAVA_PARTS.finditer(code):
        if part["name"]:
            declared = part["name"]
            public = declared if part["public"] and not enclosing else public
        elif part["main"]:
            main = main if main and enclosing != [public] else "$".join(enclosing)
        elif part[0] == "{":
            enclosing.append(declared)
            declared = ""
        else:
            del enclosing[-1:]
    main = main or public or "Main"
    return JavaNames(f"{public or 'Main'}.java", f"{package[1]}.{main}" if package else main)
