"""Adult Shark, in words."""

from engine.puzzles.adult_shark.rules import Phase
from webapp.languages import later
from webapp.presentation import MarkLook, Presentation, PrintWords
from webapp.puzzles.adult_shark.contents import contents, details
from webapp.puzzles.adult_shark.examples import EXAMPLES
from webapp.puzzles.adult_shark.mistakes import MISTAKES
from webapp.puzzles.adult_shark.scene import scene

PRESENTATION = Presentation(
    title=later("Adult Shark"),
    summary=later(
        "Sharks mark their water with scent and drive each other out. When is shark 1 alone?"
    ),
    lines={
        "counts": later("the board size N, the number of sharks M and the scent’s lifetime k"),
        "headings": later("a heading for each shark"),
        "preference": later("a shark’s four directions in order of preference"),
    },
    lists={
        "preference": later(
            "The sharks need %(count)d lines of preferences, but %(found)s looks like one more."
        ),
    },
    fields={
        "N": later("the board size N"),
        "M": later("the number of sharks M"),
        "k": later("the scent’s lifetime k"),
        "shark": later("a cell’s value"),
        "heading": later("the heading"),
        "direction": later("the direction"),
    },
    input_rules={
        "shark-twice": later("Shark %(number)d is on the board twice."),
        "shark-missing": later("Shark %(number)d is not on the board."),
        "hemmed-in": later(
            "Shark %(number)d starts with no empty cell beside it, so it has no move."
        ),
        "not-an-order": later("A line of preferences must have each of 1, 2, 3 and 4 once."),
    },
    phases={
        Phase.CHOOSE: later("Choose"),
        Phase.MOVE: later("Move"),
        Phase.EVICT: later("Evict"),
        Phase.FADE: later("Weaken"),
        Phase.MARK: later("Mark"),
    },
    examples=EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=MISTAKES,
    crash_causes=later(
        "Common causes: arrays for fewer than 400 sharks, directions 1 to 4 used as the indices 0 "
        "to 3, "
        "and moving a shark that has been evicted."
    ),
    prints=PrintWords(
        meanings={
            "sharks": later("the number of the shark on each cell"),
            "owners": later("whose scent each cell has"),
            "timers": later("each scent’s timer"),
        },
        usage=later(
            "Call it at the end of each second k, from 1, with the phase “mark” and one grid: "
            "the sharks, the scents’ owners or their timers."
        ),
    ),
    marks={
        "timeout": MarkLook(later("Out of time"), "cross"),
        "eviction": MarkLook(later("Evict"), "dot"),
    },
    chart_title=later("Sharks left"),
    log_scale=False,
    grid_key=later("Copied the board: the number of the shark on each cell"),
)
