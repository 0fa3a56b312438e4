"""The words and examples of Fishing King."""

from random import Random

from engine.puzzles.fishing_king.cases import generate
from engine.puzzles.fishing_king.rules import Phase
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.fishing_king.scene import contents, details, scene
from webapp.puzzles.fishing_king.statement import STATEMENT
from webapp.wording.languages import N_

_EXAMPLES = (
    Example(
        N_("Bounces and a meal"),
        N_("Sharks turn round at the edges, and meet only where they stop."),
        "5 5 8\n" + drawn_rows("31243 12326 53517 24339 44112 15048 42635 55241"),
        step=6,
    ),
    Example(
        N_("Turning costs no step"),
        N_("A shark that faces the edge turns, and makes that step the other way."),
        "3 4 4\n" + drawn_rows("14134 23512 31237 32045"),
        step=3,
    ),
    Example(
        N_("A crowded pool"),
        N_("More than a hundred sharks, of which few are left at the end."),
        generate(Random(5), 0.62).text(),
        step=16,
    ),
)

_MISTAKES = {
    "eats-on-landing": MistakeWords(
        N_("A shark eats before all have moved"),
        N_(
            "The sharks are moved on one board, so one that arrives fights one that has yet to "
            "leave."
        ),
        N_("Put the sharks that have moved on a new, empty board."),
    ),
    "left-right-exchanged": MistakeWords(
        N_("Left and right are exchanged"),
        N_("Here the headings are up, down, right and left, so 3 is right."),
        N_("Let 3 raise the column, and 4 lower it."),
    ),
    "period-too-long": MistakeWords(
        N_("A lap is taken to be 2R or 2C"),
        N_("A shark is back where it was after 2(R − 1) or 2(C − 1) steps."),
        N_("Take the speed modulo 2(R − 1) or 2(C − 1)."),
    ),
    "heading-not-kept": MistakeWords(
        N_("The new heading is not kept"),
        N_("In every second, a shark sets off with its heading from the input."),
        N_("Store the heading together with the new cell."),
    ),
    "turning-costs-a-step": MistakeWords(
        N_("Turning uses up a step"),
        N_(
            "The shark stays on the edge for one of its steps. It must make that step the other "
            "way."
        ),
        N_("Turn first, and then move, in the same step."),
    ),
    "swims-before-catch": MistakeWords(
        N_("The sharks swim before the catch"),
        N_("The first catch happens before any shark has moved."),
        N_("Catch first in each second, and move the sharks afterwards."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Fishing King"),
    summary=N_("An angler walks past a pool of bouncing sharks. How much does he catch?"),
    lines={
        "counts": N_("the pool’s size R and C, and the number of sharks M"),
        "shark": N_("a shark’s row, column, speed, heading and size"),
    },
    lists={
        "shark": N_("M is %(count)d, but %(found)s looks like one more shark."),
    },
    fields={
        "R": N_("the number of rows R"),
        "C": N_("the number of columns C"),
        "M": N_("the number of sharks M"),
        "s": N_("the speed s"),
        "d": N_("the direction"),
        "z": N_("the size z"),
    },
    input_rules={
        "shared-cell": N_("Another shark already starts on (%(row)d, %(column)d)."),
        "same-size": N_("Another shark already has size %(size)d."),
    },
    phases={
        Phase.WALK: N_("Angler walks"),
        Phase.CATCH: N_("Catch"),
        Phase.SWIM: N_("Sharks swim"),
        Phase.EAT: N_("Eat"),
    },
    round_name=N_("second %(number)d"),
    facts={
        "sizes": N_("the size of the shark on each cell"),
        "cells": N_("each shark’s cell"),
        "caught": N_("the total that was caught"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: moving a shark one cell at a time for up to 1,000 steps, R and C "
        "exchanged, and an input with no sharks."
    ),
    prints=PrintWords(
        meanings={
            "sizes": N_("the size of the shark on each cell"),
        },
        usage=N_(
            "Call it with the second k, from 1, the phase just played (“catch” or “eat”) and the "
            "size of the shark on each cell."
        ),
    ),
    marks={
        "catch": MarkLook(N_("A shark is caught"), "dot"),
        "eat": MarkLook(N_("Sharks are eaten"), "diamond"),
    },
    chart_title=N_("Sharks left"),
    log_scale=False,
    grid_key=N_("Copied the board: the size of the largest shark on each cell"),
)
