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
from engine.reading.decoding import decode
from engine.reading.limits import LARGEST_SOURCE
from webapp.web.gallery import names_of
from webapp.wording.languages import N_

_OTHER_SOURCES = {".cc", ".cs", ".cxx", ".go", ".ipynb", ".kt", ".rb", ".rs", ".swift", ".ts"}
_NOT_THE_USERS = {"__MACOSX", "node_modules", "site-packages", "venv"}
_HELPER = re.compile(
    r"Judge[0-9]+|(?i:__init__|conftest|setup|template|utils?|helpers?|gen|generator)"
)
"""The names of files that stand beside a solution. The first is our own file of tests for Java."""
_INPUT_OR_OUTPUT = re.compile(r"input|stdin|scanf|cin\b|System\.in|print|puts|cout|console\.log")
_WORD = re.compile(r"[0-9]+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[가-힣]+")
_PROBLEM_NUMBER = re.compile(
    r"(?:(?<![a-z가-힣0-9])|(?<![a-z])(?:boj|bj|baekjoon|swea|main|solution|problem|[bpq])|백준|문제)"
    r"(?!20[123][0-9](?![0-9]))([1-9][0-9]{3,4})(?![0-9])"
)
"""Leaves out years, numbers with a leading zero, and the digits of a handle such as kim1234."""
_DATE = re.compile(r"1[012](?:0[1-9]|[12][0-9]|3[01])")
_SEQUELS = {"2", "3", "and", "case"}
"""A title that goes on with one of these may be something else, as 아기 상어 2 is."""
_ALIKE = re.compile("뱀|상어|주사위|청소기|컨베이어")
"""Words that the titles of other well-known problems share with ours."""

_DOUBTFUL = N_("its name may be another problem’s, so add the number")
_SEVERAL = N_("its path names several puzzles")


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
            _solution(folder, path)
            for path in paths
            if path.suffix.lower() in {*RECIPES, *_OTHER_SOURCES}
        ]
    return sorted(found, key=lambda each: each.path)


def _solution(folder: Path, path: Path) -> Solution:
    puzzle, why = puzzle_of([folder.resolve().name, *path.parent.parts, path.stem])
    if path.suffix.lower() not in RECIPES:
        puzzle, why = None, N_("only .py, .cpp, .c, .java and .js files are judged")
    elif puzzle and not _may_solve(folder / path, puzzle):
        puzzle, why = None, N_("it is empty, or does not look like a solution")
    return Solution(path.as_posix(), puzzle, why)


def _may_solve(file: Path, puzzle: AnyPuzzle) -> bool:
    try:
        with file.open("rb") as stream:
            source = decode(stream.read(LARGEST_SOURCE))
    except OSError:
        # Judging it will name the cause.
        return True
    is_meant = str(puzzle.number) in file.stem or _INPUT_OR_OUTPUT.search(source)
    return bool(source.strip() and is_meant and not _HELPER.fullmatch(file.stem))


def puzzle_of(parts: Sequence[str]) -> tuple[AnyPuzzle | None, str]:
    """Returns the puzzle that the parts of a path name, or else the reason why there is none.

    The last part with a problem's number decides, unless a title after it disagrees. A doubtful
    path names nothing, because a verdict for the wrong puzzle would be false.
    """
    titled: set[AnyPuzzle] | None = None
    # macOS stores Hangul letter by letter.
    for part in (unicodedata.normalize("NFKC", each) for each in reversed(parts)):
        if numbered := set(filter(None, map(catalog.find, re.findall("[0-9]+", part)))):
            if titled and not titled & numbered:
                return None, _SEVERAL
            return _only(numbered if titled is None else titled & numbered)
        numbers = _PROBLEM_NUMBER.findall(part.lower())
        if any(not (titled and _DATE.fullmatch(number)) for number in numbers):
            return None, N_("the number in its path is not one of our puzzles")
        titled = _titled(part) if titled is None else titled
    if titled is None:
        return None, N_("its path has no puzzle’s number or name")
    return _only(titled)


def _only(puzzles: set[AnyPuzzle]) -> tuple[AnyPuzzle | None, str]:
    if len(puzzles) == 1:
        return puzzles.pop(), ""
    return None, _SEVERAL if puzzles else _DOUBTFUL


def _titled(part: str) -> set[AnyPuzzle] | None:
    """Returns the puzzles whose title is in a name. It is empty if that may be another's title."""
    if named := dict(_named(_words(part))):
        return set() if _SEQUELS & {*named.values()} else {*named}
    return set() if _ALIKE.search(part) else None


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
        for name in (*puzzle.names, *names_of(puzzle))
        if not name.isdigit()
    }


def _words(text: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(text)]
