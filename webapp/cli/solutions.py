"""Finds the solutions under a folder, and tells from each one's path which puzzle it solves."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from engine import catalog
from engine.execution.recipes import RECIPES
from engine.puzzle import AnyPuzzle
from webapp.presentation.puzzle import presentation
from webapp.wording.languages import LANGUAGES, N_, translations

_OTHER_SOURCES = {".cc", ".cs", ".cxx", ".go", ".ipynb", ".kt", ".rb", ".rs", ".swift", ".ts"}
_NOT_THE_USERS = {"__MACOSX", "node_modules", "site-packages", "venv"}
_OUR_JAVA_FILE = re.compile(r"Judge[0-9]+\.java")
_WORD = re.compile(r"[0-9]+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[가-힣]+")
_PROBLEM_NUMBER = re.compile(r"(?!20[123][0-9]$)[1-9][0-9]{3,4}")
"""Years, and dates with a leading zero, are left out."""
_SEQUELS = {"2", "3", "and"}
"""A name that goes on with one of these may be another problem's, as 아기 상어 2 is."""


class Solution(NamedTuple):
    path: str
    """Its path within the folder, with forward slashes."""
    puzzle: AnyPuzzle | None
    why_skipped: str = ""


def solutions(folder: Path) -> list[Solution]:
    """Lists the source files under a folder, by path. Hidden folders are not entered."""
    found = []
    for place, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name not in _NOT_THE_USERS]
        paths = (Path(place, name).relative_to(folder) for name in files if name[0] != ".")
        found += [
            _solution(path, folder.resolve().name)
            for path in paths
            if path.suffix.lower() in {*RECIPES, *_OTHER_SOURCES}
        ]
    return sorted(found, key=lambda each: each.path)


def _solution(path: Path, folder_name: str) -> Solution:
    puzzle, why = puzzle_of([folder_name, *path.parent.parts, path.stem])
    if path.suffix.lower() not in RECIPES:
        puzzle, why = None, N_("only .py, .cpp, .c, .java and .js files are judged")
    elif _OUR_JAVA_FILE.fullmatch(path.name):
        puzzle, why = None, N_("it is gridreplay’s own file of tests")
    return Solution(path.as_posix(), puzzle, why)


def puzzle_of(parts: Sequence[str]) -> tuple[AnyPuzzle | None, str]:
    """Returns the puzzle that the parts of a path name, or else the reason why there is none.

    A number decides before a name, and a later part before an earlier one. A doubtful path names
    nothing, because a verdict for the wrong puzzle would be false.
    """
    words = [_words(part) for part in reversed(parts)]
    for part in words:
        if numbers := list(filter(_PROBLEM_NUMBER.fullmatch, part)):
            if ours := set(filter(None, map(catalog.find, numbers))):
                return _only(ours)
            return None, N_("the number in its path is not one of our puzzles")
    for part in words:
        if named := dict(_named(part)):
            if _SEQUELS & {*named.values()}:
                return None, N_("its name may be another problem’s, so add the number")
            return _only({*named})
    return None, N_("its path has no puzzle’s number or name")


def _only(puzzles: set[AnyPuzzle]) -> tuple[AnyPuzzle | None, str]:
    if len(puzzles) > 1:
        return None, N_("its path names several puzzles")
    return puzzles.pop(), ""


def _named(words: Sequence[str]) -> Iterator[tuple[AnyPuzzle, str]]:
    """Yields each puzzle whose name is a run of these words, with the word after that run."""
    for start in range(len(words)):
        for end, joined in enumerate(accumulate(words[start:]), start + 1):
            if joined in _names():
                yield _names()[joined], "".join(words[end : end + 1])


@cache
def _names() -> dict[str, AnyPuzzle]:
    return {
        "".join(_words(name)): puzzle
        for puzzle in catalog.PUZZLES
        for titles in [
            [translations(each).gettext(presentation(puzzle).title) for each in LANGUAGES]
        ]
        for name in (puzzle.slug, *puzzle.names, *titles)
    }


def _words(text: str) -> list[str]:
    # macOS stores Hangul letter by letter.
    return [word.lower() for word in _WORD.findall(unicodedata.normalize("NFKC", text))]
