"""The words and examples of Wizard Shark and Rain Dance."""

from engine.board.cells import Direction
from engine.board.grid import Grid
from engine.puzzles.rain_dance.rules import Phase
from engine.puzzles.rain_dance.setup import Setup
from engine.reading.spells import Spell
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.rain_dance.scene import contents, scene
from webapp.puzzles.rain_dance.statement import STATEMENT
from webapp.wording.languages import N_


def _lake(size: int) -> str:
    """Returns the input for a lake that is deep in the middle, with dry land around it."""
    lines, middle = range(size), size // 2
    rows = ((max(70 - (r - middle) ** 2 - (c - middle) ** 2, 0) for c in lines) for r in lines)
    ways = (Direction.RIGHT, Direction.UP_RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP_LEFT)
    return Setup(Grid.of(rows), tuple(Spell(ways[at % 5], 2 + at % 4) for at in range(30))).text()


_EXAMPLES = (
    Example(
        N_("Off one edge, in at the other"),
        N_("The board’s opposite edges are joined, as far as clouds are concerned."),
        "5 4\n" + drawn_rows(".1.73 2..18 .31.. 1..26 ..4.1 13 42 76 21"),
        step=1,
    ),
    Example(
        N_("Copying stops at the edge"),
        N_("A cell in a corner has only one diagonal neighbour."),
        "4 2\n" + drawn_rows("3..1 .2.. ...5 1.2. 32 61"),
        step=4,
    ),
    Example(
        N_("A lake spreads"),
        N_("Thirty rounds on a large board, drawn as a heat map."),
        _lake(30),
        step=45,
    ),
)


_MISTAKES = {
    "copy-wraps": MistakeWords(
        N_("Copying wraps round the edges"),
        N_("The diagonal neighbours are found as the clouds’ cells are. Only the clouds wrap."),
        N_("Skip a diagonal that is off the board, instead of taking it modulo N."),
    ),
    "copy-before-all-rain": MistakeWords(
        N_("Copying starts before all rain has fallen"),
        N_(
            "Each cloud rains and copies in one go, so a dry neighbour that is still waiting for "
            "its rain is missed."
        ),
        N_("Rain on every cell in one loop, and copy in a second."),
    ),
    "bars-old-cells": MistakeWords(
        N_("The wrong cells are barred"),
        N_(
            "New clouds avoid the cells where the old ones started. They must avoid those where "
            "they rained."
        ),
        N_("Mark the cells after the clouds have moved."),
    ),
    "rain-never-forgotten": MistakeWords(
        N_("Rained cells stay barred for ever"),
        N_(
            "The marks are never cleared, so a cell that has had rain once never forms a cloud "
            "again."
        ),
        N_("Clear the marks at the start of every round."),
    ),
    "cloud-needs-three": MistakeWords(
        N_("A cloud needs more than 2"),
        N_("A cell with exactly 2 forms no cloud. It should, and is left with 0."),
        N_("Test for water ≥ 2."),
    ),
    "total-before-last-clouds": MistakeWords(
        N_("The last clouds cost nothing"),
        N_("The water is added up before the last round forms its clouds, which take 2 each."),
        N_("Play all five phases in the last round too, and add up afterwards."),
    ),
}


PRESENTATION = Presentation(
    title=N_("Wizard Shark and Rain Dance"),
    summary=N_("Clouds drift, rain and form again from the water. How much water is left?"),
    lines={
        "counts": N_("the board size N and the number of rounds M"),
        "spell": N_("a direction d and a distance s"),
    },
    lists={"spell": N_("M is %(count)d, but %(found)s looks like one more line of d and s.")},
    fields={
        "N": N_("the board size N"),
        "M": N_("the number of rounds M"),
        "water": N_("an amount of water"),
        "d": N_("the direction"),
        "s": N_("the distance s"),
    },
    input_rules={},
    phases={
        Phase.DRIFT: N_("Drift"),
        Phase.RAIN: N_("Rain"),
        Phase.CLEAR: N_("Clear up"),
        Phase.COPY: N_("Copy water"),
        Phase.FORM: N_("Form clouds"),
    },
    round_name=N_("round %(number)d"),
    facts={
        "water": N_("the water"),
        "clouds": N_("the clouds"),
        "rained": N_("the cells that had rain"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: a negative remainder when a cloud goes up or left, adding N only once "
        "though s may be far larger, and searching a list for the rained cells."
    ),
    prints=PrintWords(
        meanings={"water": N_("the water on each cell")},
        usage=N_(
            "Call it with the round k, from 1, the phase just played (“rain”, “copy” or “form”) "
            "and the water on each cell."
        ),
    ),
    marks={
        "cloudless": MarkLook(N_("No clouds"), "box"),
        "wrap": MarkLook(N_("Clouds wrap"), "diamond"),
    },
    chart_title=N_("Water in all"),
    log_scale=False,
    grid_key=N_("Copied the board: the water on each cell"),
)
