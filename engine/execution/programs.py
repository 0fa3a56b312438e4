"""Turns a source file or a command into a `Program` that can be run on inputs."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

from engine.diagnosis.jobs import ProcessResult
from engine.execution import process
from engine.execution.process import Limits
from engine.execution.sources import java_names, localise

Program = Callable[[str, Limits, Event], ProcessResult]
"""A function that runs the user's program once, given an input, limits and a cancel event."""

_COMPILING = Limits(seconds=120, megabytes=4096)
_WINDOWS = sys.platform == "win32"
# Windows gives a program 1 MB of stack, far less than a judge does.
_C_FLAGS = ["-O2", "-w", "-DONLINE_JUDGE", *(["-Wl,--stack,268435456"] if _WINDOWS else [])]
_PYTHON_COOKIE = re.compile(r"\A(#.*\n)?#.*coding[:=].*")


class MissingToolError(Exception):
    """A compiler, interpreter or command was not found. The argument is its name."""


class CompileError(Exception):
    """The source did not compile. The argument is what the compiler printed, as bytes."""


class _Recipe(NamedTuple):
    file: str
    compile: Sequence[str]
    run: Sequence[str]


def _python(source: str, build: Path) -> _Recipe:
    python = [sys.executable, "-X", "utf8"]
    return _Recipe("main.py", [*python, "-m", "py_compile", "main.py"], [*python, "main.py"])


def _javascript(source: str, build: Path) -> _Recipe:
    file = "main.mjs" if re.search(r"^\s*import\s", source, re.MULTILINE) else "main.cjs"
    node = _tool("node", "nodejs")
    return _Recipe(file, [node, "--check", file], [node, "--stack-size=4000", file])


def _c(source: str, build: Path) -> _Recipe:
    return _native("main.c", [_tool("gcc", "clang", "cc"), "-std=gnu11"], build)


def _cpp(source: str, build: Path) -> _Recipe:
    return _native("main.cpp", [_tool("g++", "clang++", "c++"), "-std=gnu++17"], build)


def _native(file: str, compiler: list[str], build: Path) -> _Recipe:
    # A relative name, because MinGW cannot write to a path with Hangul in it.
    name = "main.exe" if _WINDOWS else "main"
    return _Recipe(file, [*compiler, *_C_FLAGS, file, "-o", name, "-lm"], [str(build / name)])


def _java(source: str, build: Path) -> _Recipe:
    names, javac = java_names(source), _tool("javac")
    # The java on the PATH may be older than the compiler.
    java = shutil.which("java", path=Path(javac).resolve().parent) or _tool("java")
    return _Recipe(
        names.file,
        [javac, "-encoding", "UTF-8", "-nowarn", "-d", ".", names.file],
        [java, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", str(build), names.main],
    )


RECIPES = {".py": _python, ".cpp": _cpp, ".cc": _cpp, ".c": _c, ".java": _java, ".js": _javascript}


def _tool(*names: str) -> str:
    places: list[Path | None] = [None]
    if java_home := os.environ.get("JAVA_HOME"):
        places.append(Path(java_home.strip('"'), "bin"))
    for name in names:
        for place in places:
            if found := shutil.which(name, path=place):
                return found
    raise MissingToolError(names[0])


@dataclass(frozen=True)
class _Built:
    recipe: _Recipe
    source: str
    inputs: frozenset[str]
    outputs: frozenset[str]

    def __call__(self, text: str, limits: Limits, cancel: Event) -> ProcessResult:
        with _temporary_folder() as folder:
            for name in self.inputs:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, encoding="ascii")
            (folder / self.recipe.file).write_bytes(self.source.encode())
            result = process.run(self.recipe.run, text, folder, limits, cancel)
            written = [path for name in self.outputs if (path := folder / name).is_file()]
            if result.output or not written:
                return result
            with written[0].open("rb") as output:
                return replace(result, output=output.read(limits.output_bytes))


@contextmanager
def compiled(source: str, suffix: str) -> Iterator[Program]:
    """Compiles a source in a temporary folder, and yields the program.

    Raises `MissingToolError` or `CompileError`.
    """
    source = _PYTHON_COOKIE.sub(r"\1#", source) if suffix == ".py" else source
    local = localise(source)
    with _temporary_folder() as build:
        recipe = RECIPES[suffix](source, build)
        (build / recipe.file).write_bytes(local.source.encode())
        result = process.run(recipe.compile, "", build, _COMPILING, Event())
        if result.status:
            raise CompileError(result.output + result.errors)
        yield _Built(recipe, *local)


def command(arguments: Sequence[str]) -> Program:
    """Returns a program that runs a command, or raises `MissingToolError`.

    It runs in our working directory, because its arguments may be relative paths.
    """
    program = shutil.which(arguments[0])
    if not program:
        raise MissingToolError(arguments[0])
    return lambda text, limits, cancel: process.run(
        [program, *arguments[1:]], text, None, limits, cancel
    )


@contextmanager
def _temporary_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="gridreplay-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)
