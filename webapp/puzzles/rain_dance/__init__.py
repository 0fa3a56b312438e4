"""The words and examples of Wizard Shark and Rain Dance."""

from engine.grid import Direction
from engine.puzzles.rain_dance.rules import Phase
from engine.puzzles.rain_dance.setup import Setup
from engine.spells import Spell
from engine.values import Grid
from webapp.languages import later
from webapp.presentation import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.rain_dance.scene import contents, scene


def _lake(size: int) -> str:
    """Deep in the middle, with dry land around it."""
    lines, middle = range(size), size // 2
    rows = ((max(70 - (r - middle) ** 2 - (c - middle) ** 2, 0) for c in lines) for r in lines)
    ways = (Direction.RIGHT, Direction.UP_RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP_LEFT)
    return Setup(Grid.of(rows), tuple(Spell(ways[at % 5], 2 + at % 4) for at in range(30))).text()


_EXAMPLES = (
    Example(
        later("Off one edge, in at the other"),
        later("The board’s opposite edges are joined, as far as clouds are concerned."),
        "5 4\n" + drawn_rows(".1.73 2..18 .31.. 1..26 ..4.1 13 42 76 21"),
        step=1,
    ),
    Example(
        later("Copying stops at the edge"),
        later("A cell in a corner has only one diagonal neighbour."),
        "4 2\n" + drawn_rows("3..1 .2.. ...5 1.2. 32 61"),
        step=4,
    ),
    Example(
        later("A lake spreads"),
        later("Thirty rounds on a large board, drawn as a heat map."),
        _lake(30),
        step=45,
    ),
)


_MISTAKES = {
    "copy-wraps": MistakeWords(
        later("Copying wraps round the edges"),
        later("The diagonal neighbours are found as the clouds’ cells are. Only the clouds wrap."),
        later("Skip a diagonal that is off the board, instead of taking it modulo N."),
    ),
    "copy-before-all-rain": MistakeWords(
        later("Copying starts before all rain has fallen"),
        later(
            "Each cloud rains and copies in one go, so a dry neighbour that is still waiting for "
            "its rain is missed."
        ),
        later("Rain on every cell in one loop, and copy in a second."),
    ),
    "bars-old-cells": MistakeWords(
        later("The wrong cells are barred"),
        later(
            "New clouds avoid the cells where the old ones started. They must avoid those where "
            "they rained."
        ),
        later("Mark the cells after the clouds have moved."),
    ),
    "rain-never-forgotten": MistakeWords(
        later("Rained cells stay barred for ever"),
        later(
            "The marks are never cleared, so a cell that has had rain once never forms a cloud "
            "again."
        ),
        later("Clear the marks at the start of every round."),
    ),
    "cloud-needs-three": MistakeWords(
        later("A cloud needs more than 2"),
        later("A cell with exactly 2 forms no cloud. It should, and is left with 0."),
        later("Test for water ≥ 2."),
    ),
    "total-before-last-clouds": MistakeWords(
        later("The last clouds cost nothing"),
        later("The water is added up before the last round forms its clouds, which take 2 each."),
        later("Play all five phases in the last round too, and add up afterwards."),
    ),
}


PRESENTATION = Presentation(
    title=later("Wizard Shark and Rain Dance"),
    summary=later("Clouds drift, rain and form again from the water. How much water is left?"),
    lines={
        "counts": later("the board size N and the number of rounds M"),
        "spell": later("a direction d and a distance s"),
    },
    lists={"spell": later("M is %(count)d, but %(found)s looks like one more line of d and s.")},
    fields={
        "N": later("the board size N"),
        "M": later("the number of rounds M"),
        "water": later("an amount of water"),
        "d": later("the direction"),
        "s": later("the distance s"),
    },
    input_rules={},
    phases={
        Phase.DRIFT: later("Drift"),
        Phase.RAIN: later("Rain"),
        Phase.CLEAR: later("Clear up"),
        Phase.COPY: later("Copy water"),
        Phase.FORM: later("Form clouds"),
    },
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=later(
        "Common causes: a negative remainder when a cloud goes up or left, adding N only once "
        "though s may be far larger, and searching a list for the rained cells."
    ),
    prints=PrintWords(
        meanings={"water": later("the water on each cell")},
        usage=later(
            "Call it with the round k, from 1, the phase just played (“rain”, “copy” or “form”) "
            "and the water on each cell."
        ),
    ),
    marks={
        "cloudless": MarkLook(later("No clouds"), "box"),
        "wrap": MarkLook(later("Clouds wrap"), "diamond"),
    },
    chart_title=later("Water in all"),
    log_scale=False,
    grid_key=later("Copied the board: the water on each cell"),
)
