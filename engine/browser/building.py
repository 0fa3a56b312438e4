"""Gets a source ready to run in the browser, as `execution.programs` does on a computer."""

import re
import traceback
import warnings
from dataclasses import dataclass
from pathlib import Path

import engine
from engine.browser import clang
from engine.browser.page import Page, UnsupportedError
from engine.diagnosis.jobs import Execute, Obstacle
from engine.sources.allowances import Allowance
from engine.sources.edits import with_plain_spaces, without_coding_comment
from engine.sources.errors import CompileError, MissingPackageError
from engine.sources.files import STANDARD_INPUT_FILE, Localised, localise
from engine.sources.imports import without_failing_imports

_PYTHON_SUPPORT = ("execution/workers/python_worker.py", "browser/python_runner.py")
_IMPORT = re.compile(
    r"""^[ \t]*import\s+(?:\*\s+as\s+)?([\w$]+|\{[^}]*\})\s+from\s+(["'][^"'\n]+["'])""",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Program:
    """The ways to run a source that has been built."""

    alone: Execute
    shared: Execute | None
    """Makes many runs in one interpreter, if the language has one that is slow to start."""
    without_files: Execute | None
    allowances: set[Allowance]
    build: clang.Build | None
    language: str
    text: str
    """The source as it was built."""
    files: Localised


async def built(page: Page, source: str, language: str, is_guessed: bool = False) -> Program:
    """Builds a source. Raises `CompileError` or `UnsupportedError`.

    `is_guessed` says that the user did not choose the language.
    """
    if language == "java":
        raise UnsupportedError(Obstacle.JAVA)
    local = localise(source)
    build, binary = None, None
    if language == "python":
        text, allowances = _python(local.source)
    elif language == "javascript":
        text, allowances = await _javascript(page, local.source)
    else:
        build = await clang.compiled(page, local.source, language, is_guessed)
        text, allowances, binary = build.source, set(build.allowances), build.binary
        language = build.language
    number = await load(page, language, text, binary, local)
    without_files = None
    if local.names_files:
        plain = local._replace(inputs=local.inputs & {STANDARD_INPUT_FILE}, outputs=frozenset())
        without_files = page.executing(await load(page, language, text, binary, plain))
    shared = page.executing(number) if language == "python" else None
    alone = page.executing(number, fresh=bool(shared))
    return Program(alone, shared, without_files, allowances, build, language, text, local)


async def load(page: Page, language: str, text: str, binary: int | None, files: Localised) -> int:
    """Hands a program to the page, and returns its number."""
    root, names = Path(engine.__file__).parent, _PYTHON_SUPPORT * (language == "python")
    return await page.load(
        runtime=language if binary is None else "wasi",
        source=text if binary is None else "",
        support={Path(name).name: (root / name).read_text("utf-8") for name in names},
        binary=binary,
        inputs=sorted(files.inputs),
        outputs=sorted(files.outputs),
    )


def _python(source: str) -> tuple[str, set[Allowance]]:
    source, allowances = without_coding_comment(source), set[Allowance]()
    if _python_error(source):
        source, allowances = with_plain_spaces(source), {Allowance.SPECIAL_SPACES}
        if errors := _python_error(source):
            raise CompileError(errors)
    try:
        importable = without_failing_imports(source, _failing_imports)
    except MissingPackageError as error:
        raise UnsupportedError(Obstacle.PACKAGE, *error.args) from error
    return importable, allowances | ({Allowance.UNUSED_IMPORT} if importable != source else set())


def _python_error(source: str) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "main.py", "exec", dont_inherit=True)
    except SyntaxError as error:
        return "".join(traceback.format_exception_only(error))
    return None


def _failing_imports(imports: list[str]) -> set[str]:
    """Tries the imports here, because the program's worker has the same Python."""
    failing = set()
    for statement in imports:
        try:
            exec(statement, {})
        except ImportError:
            failing.add(statement)
    return failing


async def _javascript(page: Page, source: str) -> tuple[str, set[Allowance]]:
    source = _IMPORT.sub(_as_require, source)
    if not await page.call("parse", source=source):
        return source, set()
    source = with_plain_spaces(source)
    if errors := await page.call("parse", source=source):
        # The source runs as the body of a function, in which other module syntax is an error.
        if re.search(r"(?m)^\s*(import|export)\b", source):
            raise UnsupportedError(Obstacle.RUNTIME, errors)
        raise CompileError(errors)
    return source, {Allowance.SPECIAL_SPACES}


def _as_require(found: re.Match[str]) -> str:
    names = re.sub(r"\bas\b", ":", found[1])
    return f"const {names} = require({found[2]})"
