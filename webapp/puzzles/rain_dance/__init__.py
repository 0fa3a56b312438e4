"""Wizard Shark and Rain Dance, in words."""

from engine.puzzles.rain_dance.rules import Phase
from webapp.languages import later
from webapp.presentation import MarkLook, Presentation, PrintWords
from webapp.puzzles.rain_dance.contents import contents
from webapp.puzzles.rain_dance.examples import EXAMPLES
from webapp.puzzles.rain_dance.mistakes import MISTAKES
from webapp.puzzles.rain_dance.scene import scene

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
    examples=EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=MISTAKES,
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
