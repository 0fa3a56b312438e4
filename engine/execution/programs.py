"""Turns a source file or a command into a `Program` that can be run on inputs."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

from engine.diagnosis.jobs import ProcessResult
from engine.execution import process
from engine.execution.allowances import Allowance
from engine.execution.imports import without_failing_imports
from engine.execution.process import Limits
from engine.execution.recipes import RECIPES, MissingToolError, Recipe
from engine.execution.sources import localise
from engine.reading.decoding import decode

Program = Callable[[str, Limits, Event], ProcessResult]
"""A function that runs the user's program once, given an input, limits and a cancel event."""

_COMPILING = Limits(seconds=120, megabytes=4096, file_bytes=10**9)
_SPECIAL_SPACES = str.maketrans(
    "\xa0\u2002\u2003\u2007\u2009\u202f\u3000\u3164",
    " " * 8,
    "\xad\u200b\u200c\u200d\u200e\u2060\ufeff",
)
"""Blogs put these into code. The wide ones become spaces, and the invisible ones go."""
_PYTHON_COOKIE = re.compile(r"\A(#.*\n)?#.*coding[:=].*")


class CompileError(Exception):
    """The source did not compile. The argument is what the compiler printed."""


@dataclass(frozen=True)
class CompiledProgram:
    """A `Program` that was built from a source. Each run gets a folder of its own."""

    recipe: Recipe
    name: str
    """The name of the user's file, which stands in errors in place of the copy's."""
    inputs: frozenset[str]
    outputs: frozenset[str]

    def __call__(self, text: str, limits: Limits, cancel: Event) -> ProcessResult:
        with _temporary_folder() as folder:
            for name in self.inputs:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, encoding="ascii")
            (folder / self.recipe.file).write_bytes(self.recipe.source.encode())
            result = process.run(self.recipe.run, text, folder, limits, cancel)
            if result.errors:
                errors = _renamed(result.errors, folder, self.recipe.file, self.name)
                result = replace(result, errors=errors.encode())
            written = [path for name in self.outputs if (path := folder / name).is_file()]
            if result.output or not written:
                return result
            with written[0].open("rb") as output:
                return replace(result, output=output.read(limits.output_bytes))


@contextmanager
def compiled(source: str, name: str, standard: str | None = None) -> Iterator[CompiledProgram]:
    """Compiles a source in a temporary folder, and yields the program.

    `name` is the file's name, whose ending gives the language. Raises `MissingToolError`,
    `MissingPackageError` or `CompileError`.
    """
    suffix = Path(name).suffix.lower()
    local = localise(_PYTHON_COOKIE.sub(r"\1#", source) if suffix == ".py" else source)
    with _temporary_folder() as build:
        recipe = _first_that_compiles(_recipes(local.source, suffix, build, standard), build, name)
        if suffix == ".py":
            importable = without_failing_imports(recipe.source, build)
            if importable != recipe.source:
                recipe = _allowing(recipe._replace(source=importable), Allowance.UNUSED_IMPORT)
        yield CompiledProgram(recipe, name, local.inputs, local.outputs)


def _recipes(source: str, suffix: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    """Yields the recipes for a source, each followed by the same with ordinary spaces."""
    plain = source.translate(_SPECIAL_SPACES)
    for recipe, cleaned in zip(
        *(RECIPES[suffix](each, build, standard) for each in (source, plain)), strict=False
    ):
        yield recipe
        if plain != source:
            yield _allowing(cleaned, Allowance.SPECIAL_SPACES)


def _allowing(recipe: Recipe, allowance: Allowance) -> Recipe:
    return recipe._replace(allowances=recipe.allowances | {allowance})


def _first_that_compiles(recipes: Iterable[Recipe], build: Path, name: str) -> Recipe:
    """Builds by each recipe until one works. Otherwise it raises the errors of the nearest."""
    failures: dict[str, tuple[bool, int]] = {}
    for recipe in recipes:
        (build / recipe.file).write_bytes(recipe.source.encode())
        result = process.run(recipe.compile, "", build, _COMPILING, Event())
        if not result.status:
            return recipe
        printed = _renamed(result.output + result.errors, build, recipe.file, name)
        # Python and Node stop at the first error, which a special space would hide.
        has_spaces = recipe.source != recipe.source.translate(_SPECIAL_SPACES)
        failures[printed] = has_spaces, printed.count("error")
        if result.exceeded:
            break
    raise CompileError(min(failures, key=failures.__getitem__))


def _renamed(errors: bytes, folder: Path, copy: str, name: str) -> str:
    """Decodes a tool's errors, and puts the name of the user's file in place of our copy's."""
    text = (
        decode(errors).replace(f"{folder.resolve()}{os.sep}", "").replace(f"{folder}{os.sep}", "")
    )
    return re.sub(rf"(?<![\w.]){re.escape(copy)}\b", lambda _: name, text)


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
