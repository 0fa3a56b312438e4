"""The commands that compile and run a source in each language."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.execution import sanitizers
from engine.sources import HEADERS
from engine.sources.allowances import Allowance
from engine.sources.edits import in_code, without_visual_studio_forms
from engine.sources.java import java_names

STANDARDS = ("c99", "c11", "c17", "c++11", "c++14", "c++17", "c++20", "c++23")

_WORKERS = Path(__file__).with_name("workers")
_LANGUAGES = {".py": "python", ".c": "c", ".cpp": "cpp", ".java": "java"}
_STACK_BYTES = 2**28
"""The stack of a program on Windows, whose usual 1 MB is far less than a judge gives."""
_JAVA_EXIT = r"\b(?:java\.lang\.)?System\s*\.\s*exit(?=\s*\()"


class MissingToolError(Exception):
    """A compiler, interpreter or command was not found. The argument is its name."""


class Recipe(NamedTuple):
    """One way to build a source. A language's recipes are tried in turn, the judge's own first."""

    file: str
    source: str
    compile: Sequence[str]
    run: Sequence[str]
    allowances: frozenset[Allowance] = frozenset()
    worker: "Recipe | None" = None
    """The build that runs the source many times in one process, if the language has one."""
    sanitized: "Recipe | None" = None
    """The build that stops at an index out of range or an overflow, if the language has one."""

    @property
    def language(self) -> str:
        return _LANGUAGES.get(Path(self.file).suffix, "javascript")


def _python(source: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    python, file = [sys.executable, "-X", "utf8"], "main.py"
    worker = Recipe(file, source, [], [*python, "-P", str(_WORKERS / "python_worker.py"), file])
    yield Recipe(file, source, [*python, "-m", "py_compile", file], [*python, file], worker=worker)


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
    shutil.copytree(HEADERS, build / "include", dirs_exist_ok=True)
    target = subprocess.run([compiler, "-dumpmachine"], capture_output=True).stdout.decode()
    ending = ".exe" if sys.platform == "win32" else ""
    standard_source = without_visual_studio_forms(source)

    def recipe(name: str, flags: list[str]) -> Recipe:
        command = [compiler, *flags, file, "-o", name + ending, *link_flags(target)]
        return Recipe(file, standard_source, command, [str(build / (name + ending))])

    # C compiles a `void main`, whose exit status is then arbitrary and would count as a crash.
    for visual_studio in (False, True) if standard_source == source else (True,):
        for standard, allowance in standards.items():
            flags = [f"-std=gnu{standard.removeprefix('c')}", "-w", "-DONLINE_JUDGE"]
            flags += ["-idirafter", "include"]
            allowances = {allowance} if allowance else set()
            if visual_studio:
                flags += ["-include", "include/visual_studio.h"]
                allowances.add(Allowance.VISUAL_STUDIO)
            yield recipe("main", [*flags, "-O2"])._replace(
                allowances=frozenset(allowances),
                sanitized=recipe("sanitized", [*flags, *sanitizers.FLAGS]),
            )


def link_flags(target: str) -> list[str]:
    """Returns the linker's flags for a compiler's target, such as x86_64-w64-mingw32."""
    if "msvc" in target:
        return [f"-Wl,/STACK:{_STACK_BYTES}"]
    if re.search("mingw|windows", target):
        # Static, because another program's libstdc++ DLL often comes first on the PATH.
        return ["-static", f"-Wl,--stack,{_STACK_BYTES}", "-lm"]
    return ["-lm"]


def _java(source: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    names, compiler = java_names(source), _tool("javac")
    javac = [compiler, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn"]
    java = [
        # The java on the PATH may be older than the compiler.
        shutil.which("java", path=Path(compiler).resolve().parent) or _tool("java"),
        *("-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData"),
    ]
    classes = build / "worker"
    classes.mkdir(exist_ok=True)
    worker = Recipe(
        f"worker/{names.file}",
        in_code(_JAVA_EXIT, "gridreplay.Worker.exit", source),
        [*javac, "-d", "worker", "gridreplay/Worker.java", f"worker/{names.file}"],
        [*java, "-cp", str(classes), "gridreplay.Worker", str(classes), names.main],
    )
    (build / "gridreplay").mkdir(exist_ok=True)
    shutil.copy(_WORKERS / "Worker.java", build / "gridreplay")
    run = [*java, "-cp", str(build), names.main]
    yield Recipe(names.file, source, [*javac, "-d", ".", names.file], run, worker=worker)


RECIPES: dict[str, Callable[[str, Path, str | None], Iterator[Recipe]]] = {
    ".py": _python,
    ".cpp": _cpp,
    ".cc": _cpp,
    ".c": _c,
    ".java": _java,
    ".js": _javascript,
}
"""For each file ending, a function from a source, a build folder and a standard to recipes."""


def with_source(recipe: Recipe, source: str, build: Path) -> Recipe:
    """Returns the recipe for a changed copy of a source that has compiled, to be run a few times.

    It is built as the original was, but without optimising, and as C++ if that was C.
    """
    if recipe.worker:
        return next(RECIPES[Path(recipe.file).suffix](source, build, None))
    chosen = (flag.replace("-std=gnu", "c") for flag in recipe.compile if "-std=gnu++" in flag)
    standard = next(chosen, "c++14")
    is_visual_studio = Allowance.VISUAL_STUDIO in recipe.allowances
    plain = next(
        each
        for each in _cpp(source, build, standard)
        if (Allowance.VISUAL_STUDIO in each.allowances) == is_visual_studio
    )
    flags = ["-O0", "-fpermissive", "-Wno-narrowing"]
    return plain._replace(compile=[*plain.compile, *flags])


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
