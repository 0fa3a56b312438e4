"""The words and examples of Adult Shark."""

from engine.puzzles.adult_shark.rules import Phase
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.adult_shark.scene import contents, details, scene
from webapp.puzzles.adult_shark.statement import STATEMENT
from webapp.wording.languages import N_

_EXAMPLES = (
    Example(
        N_("Two pick the same cell"),
        N_("Both see it unscented, because all sharks choose before any moves."),
        "5 4 3\n"
        + drawn_rows("..1.2 ..... ..... .3.4. ..... 4333")
        + drawn_rows(
            "1342 2413 3214 2314 4132 4123 2413 1423 3412 2341 3214 3124 1342 4312 1243 4123"
        ),
        step=21,
    ),
    Example(
        N_("Back on its own scent"),
        N_("With scent all around, a shark turns back the way that it came."),
        "3 2 5\n" + drawn_rows("... .2. 1.. 13 1234 4231 3421 4132 3412 1423 4231 2143"),
        step=16,
    ),
    Example(
        N_("Ten sharks"),
        N_("It takes a minute until only shark 1 is left."),
        "8 10 4\n"
        + drawn_rows("...4...8")
        + "0 0 9 0 10 0 0 0\n"
        + drawn_rows(
            ".6...... 2.3..... ........ ......1. ...5.... ......7. 4312212323 "
            "4321 4132 2413 4312 4213 2314 2431 1342 4213 3241 1342 2143 2134 3124 1243 2341 "
            "2413 4213 1432 2341 4231 2431 3241 1423 3412 2341 3142 4132 3142 1342 3241 1234 "
            "1423 2431 3142 2341 2341 3241 3421 3412"
        ),
        step=30,
    ),
)


_MISTAKES = {
    "plays-second-1001": MistakeWords(
        N_("Second 1001 is played"),
        N_(
            "The limit is checked too late, so a run that would end in second 1001 prints that "
            "instead of -1."
        ),
        N_("Play the seconds 1 to 1000, and print -1 if another shark is left after them."),
    ),
    "stops-before-1000": MistakeWords(
        N_("Second 1000 does not count"),
        N_("The limit is checked too soon, so a run that ends in exactly second 1000 prints -1."),
        N_("In second 1000, check whether shark 1 is alone before you give up."),
    ),
    "fades-before-choosing": MistakeWords(
        N_("Scents fade before the sharks choose"),
        N_("Timers drop at the start of a second, so every scent blocks for one second too few."),
        N_("Move the sharks first, then lower the timers, then lay the new scents."),
    ),
    "one-at-a-time": MistakeWords(
        N_("Sharks move one at a time"),
        N_(
            "Each lays its scent at once, so a later shark avoids the cell where it should have "
            "been evicted. The answer is then always −1, as with any other bug that never evicts a "
            "shark."
        ),
        N_(
            "Let all sharks choose from the old scents, and lay new ones only after all have moved."
        ),
    ),
    "scents-leave-too": MistakeWords(
        N_("An evicted shark takes its scents along"),
        N_("Its scents are wiped when it leaves. They stay, and block the others until they fade."),
        N_("Remove only the shark, and go on lowering every timer."),
    ),
    "fallback-keeps-heading": MistakeWords(
        N_("No new heading on its own scent"),
        N_(
            "A shark that falls back on its own scent keeps its old heading, and then uses the "
            "wrong preferences."
        ),
        N_("Set the heading after every move, in both of the searches."),
    ),
}


PRESENTATION = Presentation(
    title=N_("Adult Shark"),
    summary=N_(
        "Sharks mark their water with scent and drive each other out. When is shark 1 alone?"
    ),
    lines={
        "counts": N_("the board size N, the number of sharks M and the scent’s lifetime k"),
        "headings": N_("a heading for each shark"),
        "preference": N_("a shark’s four directions in order of preference"),
    },
    lists={
        "preference": N_(
            "The sharks need %(count)d lines of preferences, but %(found)s looks like one more."
        ),
    },
    fields={
        "N": N_("the board size N"),
        "M": N_("the number of sharks M"),
        "k": N_("the scent’s lifetime k"),
        "shark": N_("a cell’s value"),
        "heading": N_("the heading"),
        "direction": N_("the direction"),
    },
    input_rules={
        "shark-twice": N_("Shark %(number)d is on the board twice."),
        "shark-missing": N_("Shark %(number)d is not on the board."),
        "hemmed-in": N_("Shark %(number)d starts with no empty cell beside it, so it has no move."),
        "not-an-order": N_("A line of preferences must have each of 1, 2, 3 and 4 once."),
    },
    phases={
        Phase.CHOOSE: N_("Choose"),
        Phase.MOVE: N_("Move"),
        Phase.EVICT: N_("Evict"),
        Phase.FADE: N_("Weaken"),
        Phase.MARK: N_("Mark"),
    },
    round_name=N_("second %(number)d"),
    facts={
        "sharks": N_("the sharks on the board"),
        "cells": N_("each shark’s cell"),
        "headings": N_("each shark’s heading"),
        "owners": N_("each scent’s owner"),
        "timers": N_("each scent’s timer"),
        "last-owners": N_("who last left a scent on each cell"),
        "scented": N_("when each scent was left"),
        "ends": N_("when each scent goes"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: arrays for fewer than 400 sharks, directions 1 to 4 used as the indices 0 "
        "to 3, "
        "and moving a shark that has been evicted."
    ),
    prints=PrintWords(
        meanings={
            "sharks": N_("the number of the shark on each cell"),
            "owners": N_("whose scent each cell has"),
            "timers": N_("each scent’s timer"),
        },
        usage=N_(
            "Call it at the end of each second k, from 1, with the phase “mark” and one grid: "
            "the sharks, the scents’ owners or their timers."
        ),
    ),
    marks={
        "timeout": MarkLook(N_("Out of time"), "cross"),
        "eviction": MarkLook(N_("Evict"), "dot"),
    },
    chart_title=N_("Sharks left"),
    log_scale=False,
    grid_key=N_("Copied the board: the number of the shark on each cell"),
)
