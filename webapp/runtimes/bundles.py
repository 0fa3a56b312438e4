"""Packs what judging needs away from the server: in a page's workers, or in the user's tools."""

import io
import json
import re
import zipfile
from functools import cache
from pathlib import Path

import charset_normalizer
import typing_extensions

import engine
from engine.diagnosis.plan import default_plan_as_json, plan_from_json
from engine.progress import track
from engine.puzzle import AnyPuzzle
from webapp import assets

_WORKERS = ("loader", "engine", "python", "javascript", "clang", "wasi", "parser")
_IMPORT = re.compile(r'(?:(?<=\bfrom ")|(?<=\bfrom")|(?<=\bimport"))[\w@./-]+(?=")')


@cache
def engine_zip() -> bytes:
    """Returns the engine with the packages that it imports, all of which are pure Python."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(typing_extensions.__file__, "typing_extensions.py")
        for package, pattern in [(engine, "*"), (charset_normalizer, "*.py")]:
            folder = Path(str(package.__file__)).parent
            for path in assets.files_in(folder, pattern):
                if "__pycache__" not in path.parts:
                    archive.write(path, path.relative_to(folder.parent))
    return packed.getvalue()


@cache
def worker_modules() -> bytes:
    """Returns the workers' modules as a JSON object, in which imports name other keys."""
    modules: dict[str, str] = {}

    def add(name: str) -> str:
        def imported(found: re.Match[str]) -> str:
            return add(assets.libraries().get(found[0]) or assets.resolve(name, found[0]))

        if name not in modules:
            modules[name] = _IMPORT.sub(imported, assets.content(name).decode())
        return name

    for worker in _WORKERS:
        add(f"js/sandbox/{worker}.js")
    return json.dumps(modules).encode()


@cache
def plan(puzzle: AnyPuzzle) -> bytes:
    """Returns a puzzle's cases."""
    return default_plan_as_json(puzzle).encode()


@cache
def tests_zip(puzzle: AnyPuzzle) -> bytes:
    """Returns a puzzle's cases as the files that online-judge-tools looks for, in `test/`."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, case in enumerate(track(plan_from_json(puzzle, plan(puzzle).decode())), 1):
            archive.writestr(f"test/{number:04}.in", case.text)
            archive.writestr(f"test/{number:04}.out", case.answer and f"{case.answer}\n")
    return packed.getvalue()
