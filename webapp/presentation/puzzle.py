"""What a puzzle needs, beyond its engine, to be shown to people."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal, NamedTuple

from engine.board.cells import Cell
from engine.puzzle import AnyPuzzle
from engine.reading.reader import plain_text
from engine.simulation.timeline import Step
from webapp.presentation.display import Translations
from webapp.presentation.scene import Scene
from webapp.presentation.snippets import ROUND_SNIPPETS


@dataclass(frozen=True)
class Example:
    title: str
    blurb: str
    text: str
    step: int
    """The moment worth seeing."""


@dataclass(frozen=True)
class MistakeWords:
    title: str
    explanation: str
    hint: str


class MarkLook(NamedTuple):
    name: str
    shape: Literal["dot", "diamond", "bars", "box", "triangle", "cross"]


@dataclass(frozen=True)
class PrintWords:
    meanings: Mapping[str, str]
    """For each way of reading printed values, and each value that it singles out."""
    usage: str
    """When to call the snippets."""
    moments: Mapping[str, str] = field(default_factory=dict)
    """The words for printing after a phase that has no name on the page."""
    snippets: Mapping[str, str] = field(default_factory=lambda: ROUND_SNIPPETS)
    """By language: a function that prints a board as we are sure to read it."""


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
    scene: Callable[[Step[Any, Any], Any], Scene]
    """From a step and the setup."""
    contents: Callable[[Step[Any, Any], Translations], Mapping[Cell, str]]
    details: Callable[[Step[Any, Any], Translations], Mapping[Cell, str]]
    """Like `contents`, with all in which two runs can differ."""
    mistakes: Mapping[str, MistakeWords]
    crash_causes: str
    prints: PrintWords
    marks: Mapping[str, MarkLook]
    """By kind. The most telling comes first: it lends its shape to a merged mark."""
    chart_title: str
    """What the chart shows."""
    log_scale: bool
    grid_key: str
    """What the numbers mean in the board as text."""
    editor_remarks: Mapping[str, str] = field(default_factory=dict)
    why: Callable[[Step[Any, Any]], object] | None = None
    """What the why-view and the inspector need beyond the scene, if anything."""


def listed(*layers: Mapping[Cell, str]) -> dict[Cell, str]:
    """For `contents`: all that each cell has in any of the layers."""
    things: dict[Cell, list[str]] = {}
    for layer in layers:
        for cell, thing in layer.items():
            things.setdefault(cell, []).append(thing)
    return {cell: ", ".join(each) for cell, each in things.items()}


def drawn_rows(picture: str) -> str:
    """A board for an example: a word for each row, a digit for each cell, and a dot for 0."""
    return plain_text(picture.replace(".", "0").split())


def presentation(puzzle: AnyPuzzle) -> Presentation:
    package = import_module(f"webapp.puzzles.{puzzle.slug.replace('-', '_')}")
    found: Presentation = package.PRESENTATION
    return found
