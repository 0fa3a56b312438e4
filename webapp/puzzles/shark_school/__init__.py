"""The words and examples of Shark Elementary School."""

from engine.puzzles.shark_school.rules import Phase
from engine.puzzles.shark_school.setup import Pupil, Setup
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.shark_school.scene import contents, scene
from webapp.puzzles.shark_school.statement import STATEMENT
from webapp.wording.languages import N_


def _class(size: int, stride: int, *gaps: int) -> str:
    """Returns a class that sits down `stride` numbers apart, and likes those at some gaps."""
    count = size**2
    queue = (turn * stride % count for turn in range(count))
    return Setup(
        tuple(Pupil(n + 1, tuple((n + gap) % count + 1 for gap in gaps)) for n in queue)
    ).text()


_EXAMPLES = (
    Example(
        N_("Three ways to break a tie"),
        N_("First liked neighbours, then free ones, and then the row and the column."),
        _class(4, 5, 1, 6, 11, 13),
        step=20,
    ),
    Example(
        N_("The last seat"),
        N_("A seat with both counts at 0 is still taken."),
        "3\n" + drawn_rows("52719 25834 71246 19385 84367 35912 96478 41259 62571"),
        step=26,
    ),
    Example(
        N_("A hundred pupils"),
        N_("Groups of friends grow across a larger room."),
        _class(10, 7, -7, -14, 21, 50),
        step=301,
    ),
)

_MISTAKES = {
    "best-starts-at-zero": MistakeWords(
        N_("A seat with both counts at 0 is never chosen"),
        N_("The best counts start at 0, so no seat beats them, and the pupil lands on (1, 1)."),
        N_("Start both best counts at −1."),
    ),
    "free-count-unused": MistakeWords(
        N_("Free neighbours are not counted"),
        N_("A tie on liked neighbours goes straight to the row and the column."),
        N_("Compare the free neighbours second."),
    ),
    "outside-is-free": MistakeWords(
        N_("The outside counts as free seats"),
        N_("A padded board’s border holds 0, so seats along a wall seem to have more room."),
        N_("Count only the neighbours that are inside the room."),
    ),
    "stale-free-count": MistakeWords(
        N_("An old free count is kept"),
        N_(
            "When a seat wins on liked neighbours, the best free count stays that of an earlier "
            "seat."
        ),
        N_("Replace both best counts together, or compare them as a pair."),
    ),
    "scored-on-sitting": MistakeWords(
        N_("Pupils are scored as they sit down"),
        N_("Liked pupils who sit down next door later are missed."),
        N_("Work out the scores after everyone is seated."),
    ),
    "seated-by-number": MistakeWords(
        N_("Pupils sit down by their numbers"),
        N_("They must sit down in the order of the input."),
        N_("Keep the order of the lines, and do not sort them."),
    ),
    "scored-by-line-number": MistakeWords(
        N_("A pupil is scored by another’s list"),
        N_("The list on line s is used for pupil s, but the lines are not in that order."),
        N_("Store each list under its pupil’s number."),
    ),
    "lonely-scores-one": MistakeWords(
        N_("No liked neighbour scores 1"),
        N_("A pupil with no liked neighbour scores 0."),
        N_("Look the score up in the list 0, 1, 10, 100, 1000."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Shark Elementary School"),
    summary=N_("Pupils sit down one by one, near those they like. How satisfied is the class?"),
    lines={
        "size": N_("the room’s size N"),
        "pupil": N_("a pupil’s number and the four whom they like"),
    },
    lists={
        "pupil": N_("The room has %(count)d seats, but %(found)s looks like one more pupil."),
    },
    fields={
        "N": N_("the room’s size N"),
        "pupil": N_("a pupil’s number"),
    },
    input_rules={
        "pupil-twice": N_("Pupil %(number)d already has a line."),
        "repeated-like": N_("The line of pupil %(number)d has the same number twice."),
    },
    phases={
        Phase.COUNT: N_("Count"),
        Phase.CHOOSE: N_("Choose"),
        Phase.SIT: N_("Sit"),
        Phase.SCORE: N_("Satisfaction"),
    },
    round_name=N_("turn %(number)d"),
    facts={
        "seats": N_("the seating"),
        "free-around": N_("the free neighbours of each seat"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: no seat is chosen when both counts are 0, a seat that is left empty is "
        "then scored, and arrays hold N pupils instead of N²."
    ),
    prints=PrintWords(
        meanings={
            "seats": N_("the pupil on each seat"),
        },
        usage=N_(
            "Call it after each pupil sits down, with the turn k, from 1, the phase “sit” and the "
            "seating."
        ),
    ),
    marks={
        "zeros": MarkLook(N_("Both counts are 0"), "box"),
        "tie": MarkLook(N_("Row and column decide"), "diamond"),
    },
    chart_title=N_("Liked neighbours of the chosen seat"),
    log_scale=False,
    grid_key=N_("Copied the board: the pupil on each seat, or 0"),
)
