"""The commands that compile and run a source in each language."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.execution.allowances import Allowance
from engine.execution.sources import java_names

STANDARDS = ("c99", "c11", "c17", "c++11", "c++14", "c++17", "c++20", "c++23")

_WINDOWS = sys.platform == "win32"
# Windows gives a program 1 MB of stack, far less than a judge does.
_C_FLAGS = ["-O2", "-w", "-DONLINE_JUDGE", *(["-Wl,--stack,268435456"] if _WINDOWS else [])]
_HEADERS = Path(__file__).with_name("include")
_VOID_MAIN = re.compile(r"\bvoid(?=\s+main\s*\()")
_PRECOMPILED_HEADER = re.compile(r'#\s*include\s*"(?:stdafx|pch)\.h"')


class MissingToolError(Exception):
    """A compiler, interpreter or command was not found. The argument is its name."""


class Recipe(NamedTuple):
    """One way to build a source. A language's recipes are tried in turn, the judge's own first."""

    file: str
    source: str
    compile: Sequence[str]
    run: Sequence[str]
    allowances: frozenset[Allowance] = frozenset()


def _python(source: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    python = [sys.executable, "-X", "utf8"]
    yield Recipe("main.py", source, [*python, "-m", "py_compile", "main.py"], [*python, "main.py"])


def _javascript(source: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    file = "main.mjs" if re.search(r"^\s*import\s", source, re.MULTILINE) else "main.cjs"
    node = _tool("node", "nodejs")
    yield Recipe(file, source, [node, "--check", file], [node, "--stack-size=4000", file])


def _c(source: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    return _native("main.c", source, build, _tool("gcc", "clang", "cc"), {standard or "c11": None})


def _cpp(source: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    usual = {"c++17": None, "c++14": Allowance.OLDER_STANDARD, "c++20": Allowance.NEWER_STANDARD}
    standards = {standard: None} if standard else usual
    return _native("main.cpp", source, build, _tool("g++", "clang++", "c++"), dict(standards))


def _native(
    file: str, source: str, build: Path, compiler: str, standards: dict[str, Allowance | None]
) -> Iterator[Recipe]:
    # Relative names, because MinGW cannot use a path with Hangul in it.
    name = "main.exe" if _WINDOWS else "main"
    shutil.copytree(_HEADERS, build / "include", dirs_exist_ok=True)
    standard_source = _PRECOMPILED_HEADER.sub("", _VOID_MAIN.sub("int", source))
    # C compiles a `void main`, whose exit status is then arbitrary and would count as a crash.
    for visual_studio in (False, True) if standard_source == source else (True,):
        for standard, allowance in standards.items():
            flags = [f"-std=gnu{standard.removeprefix('c')}", "-idirafter", "include", *_C_FLAGS]
            allowances = {allowance} if allowance else set()
            if visual_studio:
                flags += ["-include", "include/visual_studio.h"]
                allowances.add(Allowance.VISUAL_STUDIO)
            command = [compiler, *flags, file, "-o", name, "-lm"]
            yield Recipe(file, standard_source, command, [str(build / name)], frozenset(allowances))


def _java(source: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    names, javac = java_names(source), _tool("javac")
    # The java on the PATH may be older than the compiler.
    java = shutil.which("java", path=Path(javac).resolve().parent) or _tool("java")
    yield Recipe(
        names.file,
        source,
        [javac, "-encoding", "UTF-8", "-nowarn", "-d", ".", names.file],
        [java, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", str(build), names.main],
    )


RECIPES: dict[str, Callable[[str, Path, str | None], Iterator[Recipe]]] = {
    ".py": _python,
    ".cpp": _cpp,
    ".cc": _cpp,
    ".c": _c,
    ".java": _java,
    ".js": _javascript,
}
"""For each file ending, a function from a source, a build folder and a standard to recipes."""


def standards_for(suffix: str) -> list[str]:
    """Returns the standards that can be chosen for a source with this ending."""
    language = {".c": "c", ".cpp": "c++", ".cc": "c++"}.get(suffix)
    return [each for each in STANDARDS if each.rstrip("0123456789") == language]


def _tool(*names: str) -> str:
    places: list[Path | None] = [None]
    if java_home := os.environ.get("JAVA_HOME"):
        places.append(Path(java_home.strip('"'), "bin"))
    for name in names:
        for place in places:
            if found := shutil.which(name, path=place):
                return found
    raise MissingToolError(names[0])
