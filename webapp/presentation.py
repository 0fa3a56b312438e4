"""What a puzzle needs, beyond its engine, to be shown to people."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from engine.puzzle import AnyPuzzle
from engine.timeline import Step
from webapp.board import Scene


@dataclass(frozen=True)
class Example:
    title: str
    blurb: str
    text: str
    step: int
    """The moment worth seeing."""


@dataclass(frozen=True)
class Presentation:
    """Its strings are in English, and are translated when they are shown."""

    title: str
    summary: str
    lines: Mapping[str, str]
    """What each kind of input line holds."""
    lists: Mapping[str, str]
    """For each counted list, the message for one line too many."""
    fields: Mapping[str, str]
    input_rules: Mapping[str, str]
    """The message for each `faults.Broken` rule."""
    phases: Mapping[str, str]
    examples: tuple[Example, ...]
    scene: Callable[[Step[Any, Any]], Scene]


def presentation(puzzle: AnyPuzzle) -> Presentation:
    package = import_module(f"webapp.puzzles.{puzzle.slug.replace('-', '_')}")
    found: Presentation = package.PRESENTATION
    return found
