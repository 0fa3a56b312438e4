"""Wizard Shark and Blizzard, in words."""

from engine.puzzles.blizzard.rules import Phase
from webapp.languages import later
from webapp.presentation import MarkLook, Presentation, PrintWords
from webapp.puzzles.blizzard.contents import contents
from webapp.puzzles.blizzard.examples import EXAMPLES
from webapp.puzzles.blizzard.mistakes import MISTAKES
from webapp.puzzles.blizzard.scene import scene

PRESENTATION = Presentation(
    title=later("Wizard Shark and Blizzard"),
    summary=later(
        "Ice strikes a spiral of marbles, which close up, burst and regroup. What is the score?"
    ),
    lines={
        "counts": later("the board size N and the number of casts M"),
        "spell": later("a direction d and a distance s"),
    },
    lists={"spell": later("M is %(count)d, but %(found)s looks like one more line of d and s.")},
    fields={
        "N": later("the board size N"),
        "M": later("the number of casts M"),
        "marble": later("a cell’s value"),
        "d": later("the direction"),
        "s": later("the distance s"),
    },
    input_rules={
        "even-size": later("N must be odd, so that the board has a centre, but it is %(size)d."),
        "centre": later("The centre is the shark’s cell, and must be 0."),
        "gap": later("The line of marbles has a gap, which closes after the first strike."),
        "long-run": later("The line starts with %(length)d equal marbles in a row."),
    },
    phases={
        Phase.STRIKE: later("Strike"),
        Phase.CLOSE: later("Close up"),
        Phase.BURST: later("Burst"),
        Phase.REGROUP: later("Regroup"),
    },
    examples=EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=MISTAKES,
    crash_causes=later(
        "Common causes: reading the first marble of an empty line, a strike beyond the line’s end, "
        "and Regroup writing past the last slot."
    ),
    prints=PrintWords(
        meanings={"marbles": later("each marble’s value")},
        usage=later(
            "Call it with the cast k, from 1, the phase just played (“strike”, “close”, “burst” or "
            "“regroup”) and the N by N board."
        ),
    ),
    marks={
        "chain": MarkLook(later("Chain burst"), "triangle"),
        "burst": MarkLook(later("Burst"), "dot"),
    },
    chart_title=later("Score"),
    log_scale=False,
    grid_key=later("Copied the board: each marble’s value"),
)
