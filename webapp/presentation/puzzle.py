"""Defines what a puzzle must provide, besides its engine, to be shown to people."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal, NamedTuple

from engine.board.cells import Cell, Shape
from engine.puzzle import AnyPuzzle
from engine.reading.reader import plain_text
from engine.simulation.timeline import Step
from webapp.presentation.display import Translations
from webapp.presentation.scene import Scene
from webapp.presentation.snippets import ROUND_SNIPPETS
from webapp.presentation.statement import Statement


@dataclass(frozen=True)
class Example:
    title: str
    blurb: str
    text: str
    step: int
    """The step that is most worth seeing."""


@dataclass(frozen=True)
class MistakeWords:
    title: str
    explanation: str
    hint: str


class MarkLook(NamedTuple):
    """The name and the shape of one kind of mark on the scrubber."""

    name: str
    shape: Literal["dot", "diamond", "bars", "box", "triangle", "cross"]


@dataclass(frozen=True)
class PrintWords:
    """The texts that a puzzle needs for comparing a program's debug prints."""

    meanings: Mapping[str, str]
    """The wording of each interpretation of printed values, and of each special value in one."""
    usage: str
    """The advice on when a program should call the function in `snippets`."""
    moments: Mapping[str, str] = field(default_factory=dict)
    """The wording for prints made after a phase that has no name on the page."""
    snippets: Mapping[str, str] = field(default_factory=lambda: ROUND_SNIPPETS)
    """For each programming language, a function that prints a board in a format we always read."""


@dataclass(frozen=True)
class Presentation:
    """A puzzle's texts, examples and drawing functions.

    Its strings are in English, and are translated when they are shown.
    """

    title: str
    summary: str
    lines: Mapping[str, str]
    """What each kind of input line holds."""
    lists: Mapping[str, str]
    """For each counted list, the message for one line too many."""
    fields: Mapping[str, str]
    input_rules: Mapping[str, str]
    """The message for each rule that a `problems.Broken` can name."""
    phases: Mapping[str, str]
    round_name: str
    """What a sentence calls the round with a `number`."""
    facts: Mapping[str, str]
    """What a variable that holds each of the puzzle's facts is taken for."""
    statement: Statement
    examples: tuple[Example, ...]
    scene: Callable[[Step[Any, Any], Any], Scene]
    """Builds the scene of a step, given the step and the setup."""
    contents: Callable[[Step[Any, Any], Translations], Mapping[Cell, str]]
    """Describes in words what each cell holds at a step."""
    details: Callable[[Step[Any, Any], Translations], Mapping[Cell, str]]
    """Describes each cell like `contents`, but with everything in which two runs can differ."""
    mistakes: Mapping[str, MistakeWords]
    crash_causes: str
    prints: PrintWords
    marks: Mapping[str, MarkLook]
    """The look of each kind of mark, with the most important kind first.

    A merged mark takes the shape of the most important kind in it.
    """
    chart_title: str
    """What the chart shows."""
    log_scale: bool
    grid_key: str
    """The message that explains the numbers when the board is copied as text."""
    position_of: Callable[[Cell, Shape], int] | None = None
    """Returns a cell's number, if the statement numbers the cells instead of rows and columns."""
    editor_remarks: Mapping[str, str] = field(default_factory=dict)
    why: Callable[[Step[Any, Any]], object] | None = None
    """Builds any data that the Why panel and the cell inspector need besides the scene."""


def listed(*layers: Mapping[Cell, str]) -> dict[Cell, str]:
    """Merges layers of cell descriptions into one text for each cell, as `contents` returns."""
    things: dict[Cell, list[str]] = {}
    for layer in layers:
        for cell, thing in layer.items():
            things.setdefault(cell, []).append(thing)
    return {cell: ", ".join(each) for cell, each in things.items()}


class EachCell(Mapping[Cell, str]):
    """Describes each cell of a board when it is asked for, as `contents` may for a large one."""

    def __init__(self, shape: Shape, describe: Callable[[Cell], str]) -> None:
        self._shape, self._describe = shape, describe

    def __getitem__(self, cell: Cell) -> str:
        if not self._shape.has(cell):
            raise KeyError(cell)
        return self._describe(cell)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._shape.cells())

    def __len__(self) -> int:
        return self._shape.rows * self._shape.columns


def drawn_rows(picture: str) -> str:
    """Expands a compact board, such as "1.2 .3.", into the input lines of an example.

    Each word is a row, each digit is a cell, and a dot stands for 0.
    """
    return plain_text(picture.replace(".", "0").split())


def presentation(puzzle: AnyPuzzle) -> Presentation:
    """Returns a puzzle's presentation, from the package that is named after its slug."""
    package = import_module(f"webapp.puzzles.{puzzle.slug.replace('-', '_')}")
    found: Presentation = package.PRESENTATION
    return found
