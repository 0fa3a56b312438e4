"""Turns a source file or a command into a `Program` that can be run on inputs."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from threading import Event, local

from engine.diagnosis.jobs import ProcessResult
from engine.execution import process, sanitizers
from engine.execution.folders import temporary_folder
from engine.execution.process import Limits
from engine.execution.recipes import RECIPES, MissingToolError, Recipe, with_source
from engine.execution.workers.worker import Worker
from engine.reading.decoding import decode
from engine.sources.allowances import Allowance
from engine.sources.edits import with_plain_spaces, without_coding_comment
from engine.sources.errors import CompileError
from engine.sources.files import STANDARD_INPUT_FILE, localise
from engine.sources.imports import without_failing_imports

Program = Callable[[str, Limits, Event], ProcessResult]
"""A function that runs the user's program once, given an input, limits and a cancel event."""

_COMPILING = Limits(seconds=120, megabytes=4096, file_bytes=10**9)
_IMPORT_PROBE = """
import sys
for line in sys.stdin.read().splitlines():
    try:
        exec(line, {})
    except ImportError:
        print("failed:", line)
"""


class CompilerLimitError(Exception):
    """The compiler was stopped, because it took too much time or memory."""


@dataclass(frozen=True)
class CompiledProgram:
    """A `Program` that was built from a source. Each run gets a process and a folder of its own."""

    recipe: Recipe
    build: Path
    name: str
    """The name of the user's file, which stands in errors in place of the copy's."""
    inputs: frozenset[str]
    outputs: frozenset[str]
    names_files: bool
    variables: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, text: str, limits: Limits, cancel: Event) -> ProcessResult:
        with temporary_folder() as folder:
            self._fill(folder, text)
            result = process.run(self.recipe.run, text, folder, limits, cancel, self.variables)
            return self._collected(result, folder, limits)

    @contextmanager
    def in_workers(self) -> Iterator[Program | None]:
        """Yields the same program run by one worker for each thread, or None if it cannot be."""
        recipe, threads = self.recipe.worker, local()
        if not recipe or not _builds(recipe, self.build, Event()):
            yield None
            return

        def run(text: str, limits: Limits, cancel: Event) -> ProcessResult:
            if not hasattr(threads, "worker"):
                threads.worker = Worker(recipe.run, stack.enter_context(temporary_folder()))
                stack.callback(threads.worker.stop)
            self._fill(folder := threads.worker.empty_folder(), text)
            return self._collected(threads.worker.run(text, limits, cancel), folder, limits)

        with ExitStack() as stack:
            yield run

    def sanitized(self, cancel: Event) -> "CompiledProgram | None":
        """Builds the program with sanitizers. Returns None if its compiler has none."""
        recipe = self.recipe.sanitized
        if not recipe or not _builds(recipe, self.build, cancel):
            return None
        return replace(self, recipe=recipe, variables=sanitizers.VARIABLES)

    @contextmanager
    def rebuilt(self, source: str) -> Iterator["CompiledProgram | None"]:
        """Yields the program built from a changed source, or None if that does not compile.

        In a language that has workers, it can only be run in them.
        """
        with temporary_folder() as build:
            try:
                recipe = with_source(self.recipe, source, build)
            except MissingToolError:
                yield None
                return
            is_built = _builds(recipe.worker or recipe, build, Event())
            recipe = recipe._replace(worker=recipe.worker and recipe.worker._replace(compile=[]))
            yield replace(self, recipe=recipe, build=build) if is_built else None

    def without_files(self) -> "CompiledProgram":
        """Returns the program as a judge would run it, with only standard input and output."""
        return replace(self, inputs=self.inputs & {STANDARD_INPUT_FILE}, outputs=frozenset())

    def _fill(self, folder: Path, text: str) -> None:
        for name in self.inputs:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="ascii")
        (folder / self.recipe.file).write_bytes(self.recipe.source.encode())

    def _collected(self, result: ProcessResult, folder: Path, limits: Limits) -> ProcessResult:
        """Names the user's file in the errors, and reads output that went to a file."""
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
    `MissingPackageError`, `CompileError` or `CompilerLimitError`.
    """
    suffix = Path(name).suffix.lower()
    localised = localise(without_coding_comment(source) if suffix == ".py" else source)
    with temporary_folder() as build:
        recipes = _recipes(localised.source, suffix, build, standard)
        recipe = _first_that_compiles(recipes, build, name)
        if suffix == ".py":
            importable = without_failing_imports(recipe.source, partial(_failing_imports, build))
            if importable != recipe.source:
                recipe = _allowing(recipe._replace(source=importable), Allowance.UNUSED_IMPORT)
        yield CompiledProgram(recipe, build, name, *localised[1:])


def _failing_imports(folder: Path, imports: list[str]) -> set[str]:
    """Tries the imports in another process, because a package may be there and still not load."""
    command = [sys.executable, "-X", "utf8", "-c", _IMPORT_PROBE]
    printed = process.run(command, "\n".join(imports), folder, Limits(), Event()).output
    lines = decode(printed).splitlines()
    return {each for each in imports if f"failed: {each}" in lines}


def _recipes(source: str, suffix: str, build: Path, standard: str | None) -> Iterator[Recipe]:
    """Yields the recipes for a source, each followed by the same with ordinary spaces."""
    plain = with_plain_spaces(source)
    cleaned = RECIPES[suffix](plain, build, standard) if plain != source else iter(())
    for recipe in RECIPES[suffix](source, build, standard):
        yield recipe
        if twin := next(cleaned, None):
            yield _allowing(twin, Allowance.SPECIAL_SPACES)


def _allowing(recipe: Recipe, allowance: Allowance) -> Recipe:
    return recipe._replace(allowances=recipe.allowances | {allowance})


def _first_that_compiles(recipes: Iterable[Recipe], build: Path, name: str) -> Recipe:
    """Builds by each recipe until one works. Otherwise it raises the errors of the nearest."""
    failures: dict[str, tuple[bool, int]] = {}
    for recipe in recipes:
        result = _compile(recipe, build, Event())
        if result.exceeded:
            raise CompilerLimitError
        if not result.status:
            return recipe
        printed = _renamed(result.output + result.errors, build, recipe.file, name)
        # Python and Node stop at the first error, which a special space would hide.
        has_spaces = recipe.source != with_plain_spaces(recipe.source)
        failures[printed] = has_spaces, printed.count("error")
    raise CompileError(min(failures, key=failures.__getitem__))


def _builds(recipe: Recipe, build: Path, cancel: Event) -> bool:
    return not recipe.compile or not _compile(recipe, build, cancel).status


def _compile(recipe: Recipe, build: Path, cancel: Event) -> ProcessResult:
    (build / recipe.file).write_bytes(recipe.source.encode())
    temporary = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(build))
    return process.run(recipe.compile, "", build, _COMPILING, cancel, temporary)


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
