"""The words and examples of Wizard Shark and Fireballs."""

from random import Random

from engine.puzzles.fireballs.cases import generate
from engine.puzzles.fireballs.rules import Phase
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.fireballs.scene import contents, scene
from webapp.puzzles.fireballs.statement import STATEMENT
from webapp.wording.languages import N_

_EXAMPLES = (
    Example(
        N_("Over the edge, and into another"),
        N_("One fireball wraps round the board, and meets two others."),
        "5 6 4\n2 1 30 3 6\n4 3 22 2 0\n1 2 18 1 3\n5 5 40 2 2\n4 1 9 1 3\n3 5 12 7 4\n",
        step=2,
    ),
    Example(
        N_("Too light to split"),
        N_("Pieces of mass 0 burn out, and in the end nothing is left."),
        "4 2 3\n1 1 3 3 2\n2 4 4 5 0\n",
        step=2,
    ),
    Example(
        N_("A sky full of fire"),
        N_("Hundreds of fireballs, drawn as a heat map of their mass."),
        generate(Random(9), 0.75).text(),
        step=8,
    ),
)

_MISTAKES = {
    "pieces-fly-at-once": MistakeWords(
        N_("The pieces fly off at once"),
        N_(
            "The four pieces move in the round in which they are made. They must wait on their "
            "cell."
        ),
        N_("Put all four on the cell of the collision."),
    ),
    "parity-of-the-sum": MistakeWords(
        N_("The sum of the directions decides"),
        N_("An even sum does not mean that all are even or all are odd, once three or more meet."),
        N_("Count the odd directions, and test for none or all."),
    ),
    "only-even-goes-straight": MistakeWords(
        N_("All odd counts as mixed"),
        N_("If all the directions are odd, the pieces also get 0, 2, 4 and 6."),
        N_("Test for all even or all odd."),
    ),
    "speed-divided-by-four": MistakeWords(
        N_("The speeds are divided by 4"),
        N_("The new speed is the average of the fireballs that met, however many they were."),
        N_("Divide by the number of fireballs on the cell."),
    ),
    "nothing-burns-out": MistakeWords(
        N_("Pieces of mass 0 fly on"),
        N_("They add no mass, but they make later fireballs split."),
        N_("Make no pieces if their mass would be 0."),
    ),
    "speed-reduced-early": MistakeWords(
        N_("The speed is stored modulo N"),
        N_("That gives the same flight, but another average when fireballs meet."),
        N_("Keep the true speed, and take the remainder only for the move."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Wizard Shark and Fireballs"),
    summary=N_(
        "Fireballs fly round the board, and split in four where they meet. How much mass is left?"
    ),
    lines={
        "counts": N_("the board size N, the number of fireballs M and the number of rounds K"),
        "fireball": N_("a fireball’s row, column, mass, speed and direction"),
    },
    lists={
        "fireball": N_("M is %(count)d, but %(found)s looks like one more fireball."),
    },
    fields={
        "N": N_("the board size N"),
        "M": N_("the number of fireballs M"),
        "K": N_("the number of rounds K"),
        "m": N_("the mass m"),
        "s": N_("the speed s"),
        "d": N_("the direction"),
    },
    input_rules={
        "shared-cell": N_("Another fireball already starts on (%(row)d, %(column)d)."),
    },
    phases={
        Phase.FLY: N_("Fly"),
        Phase.SPLIT: N_("Merge and split"),
    },
    round_name=N_("round %(number)d"),
    facts={
        "masses": N_("the mass on each cell"),
        "counts": N_("the number of fireballs on each cell"),
        "speeds": N_("the sum of the speeds on each cell"),
        "directions": N_("the sum of the directions on each cell"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "The commonest cause is a remainder that keeps its sign in C++ and Java, so that a jump "
        "past the top or the left edge lands off the board. Add N to a negative remainder."
    ),
    prints=PrintWords(
        meanings={
            "masses": N_("the mass on each cell"),
            "counts": N_("the number of fireballs on each cell"),
        },
        usage=N_(
            "Call it with the round k, from 1, the phase just played (“fly” or “split”) and the "
            "total mass on each cell."
        ),
    ),
    marks={
        "out": MarkLook(N_("The last burn out"), "cross"),
        "split": MarkLook(N_("Fireballs split"), "dot"),
    },
    chart_title=N_("Mass in all"),
    log_scale=False,
    grid_key=N_("Copied the board: the total mass on each cell"),
)
