"""Finds the templates and static files, and computes the hash that identifies this build."""

import hashlib
import json
import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from lightningcss import process_stylesheet
from rjsmin import jsmin

import engine

_PACKAGE = Path(__file__).resolve().parent
# A wheel has them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"

IMPORT = re.compile(r'((?:from|import)\s?")(\.[^"]+)(")')
OLDEST_BROWSERS = ["chrome 117", "firefox 121", "safari 16.4", "ios_saf 16.4", "samsung 24"]
"""Style sheets are rewritten for these, which lack nesting or `light-dark()` or need prefixes."""
COMPACT_SHEETS = ("controls", "stage", "compact")
"""The style sheets of the compact player, which the embed and the offline file use."""


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(path for path in folder.rglob(pattern) if path.is_file())


def translation_files(language: str) -> list[Path]:
    """Returns a language's .po files: the shared one, and one for each puzzle."""
    return files_in(_PACKAGE, f"{language}.po")


@cache
def static_files() -> dict[str, Path]:
    """Returns the path of every static file, keyed by the name that it has in an address."""
    return {path.relative_to(STATIC).as_posix(): path for path in files_in(STATIC)}


@cache
def content(name: str) -> bytes:
    """Returns a static file as it is served, with our scripts and styles minified.

    Raises `KeyError` if there is no such file.
    """
    data = static_files()[name].read_bytes()
    if name.startswith("css/"):
        return process_stylesheet(data.decode(), name, browsers_list=OLDEST_BROWSERS).encode()
    # Comments and types are a third of our scripts' compressed size.
    return bytes(jsmin(data)) if name.startswith("js/") else data


@cache
def libraries() -> dict[str, str]:
    """Returns the static file of each vendored module, by the name under which it is imported."""
    found: dict[str, str] = json.loads(content("vendor/imports.json"))
    return found


def resolve(module: str, relative: str) -> str:
    """Returns the name of the static file that a script's relative import refers to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))


@cache
def imported_by(entry: str) -> list[str]:
    """Lists a JavaScript module and every module that it imports, directly or indirectly."""
    found = [entry]
    for module in found:
        names = (resolve(module, each[2]) for each in IMPORT.finditer(content(module).decode()))
        found += [name for name in dict.fromkeys(names) if name not in found]
    return found


def sheet_names(slugs: Iterable[str], own: Iterable[str]) -> list[str]:
    """Lists a page's style sheets: the shared ones, those of the puzzles it draws, and its own."""
    return ["palette", "widgets", "base", "board", *(f"puzzles/{slug}" for slug in slugs), *own]


@cache
def build() -> str:
    """Returns a hash of the code, translations, templates and static files.

    It covers all that can change a reply, so an address that holds it may be cached for ever.
    """
    digest = hashlib.sha256()
    for path in (
        *(path for path in files_in(Path(engine.__file__).parent) if path.suffix != ".pyc"),
        *files_in(_PACKAGE, "*.py"),
        *translation_files("*"),
        *files_in(TEMPLATES),
        *files_in(STATIC),
    ):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
