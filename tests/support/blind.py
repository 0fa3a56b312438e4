"""Reads the programs that a model wrote from the rules alone, without sight of the judge.

Each puzzle has them in tests/puzzles/NAME/blind/, exactly as they were written. `tuning.toml` may
be used to improve the judge. `held_back.toml` is only for measuring it. `browser.toml` has
C and JavaScript, which the other two lack.
"""

import tomllib
from typing import NamedTuple

from tests.support.kits import edited, folder_of

HALVES = ("tuning", "held_back")


class Bug(NamedTuple):
    name: str
    file: str
    source: str
    input: str
    """An input on which its author saw it fail."""
    same_as: list[str]
    """The ids of the known mistakes that it happens to be, as labelled by a model."""


def right_programs(puzzle, half):
    """Returns the source of each right solution, by its file's name."""
    return _read(puzzle, half).get("sources", {})


def bugs(puzzle, half):
    sources = right_programs(puzzle, half)
    return [
        Bug(
            bug["name"],
            bug["file"],
            edited(sources[bug["file"]], bug["edits"]),
            bug["input"],
            bug.get("same_as", []),
        )
        for bug in _read(puzzle, half).get("bugs", [])
    ]


def _read(puzzle, half):
    path = folder_of(puzzle) / "blind" / f"{half}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
