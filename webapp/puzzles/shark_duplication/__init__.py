"""The words and examples of Wizard Shark and Duplication."""

from engine.puzzles.shark_duplication.sea import Phase
from webapp.languages import later
from webapp.presentation import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.shark_duplication.scene import contents, details, scene
from webapp.puzzles.shark_duplication.why import why

_EXAMPLES = (
    Example(
        later("A tie between hunts"),
        later("Two paths catch the same number of fish. Dictionary order decides."),
        "6 4\n4 1 7\n4 4 3\n4 2 4\n1 4 6\n2 3 3\n2 1 3\n3 2\n",
        step=8,
    ),
    Example(
        later("A fish with nowhere to go"),
        later("Edges, smells and the shark bar all eight headings, so it stays."),
        "3 4\n1 1 8\n4 1 6\n1 1 6\n3 1\n",
        step=7,
    ),
    Example(
        later("Too many for a long long"),
        later("A hundred rounds, far past the promised million fish, and still exact."),
        "4 100\n1 2 6\n2 4 1\n3 3 3\n4 1 4\n2 2\n",
        step=150,
    ),
)


_MISTAKES = {
    "no-revisit": MistakeWords(
        later("The shark never goes back"),
        later(
            "Paths that enter a cell twice are thrown away, but they are legal and may be the best."
        ),
        later("Use the visited flag only to count fish once, never to forbid a move."),
    ),
    "double-count": MistakeWords(
        later("Fish are counted twice"),
        later(
            "A cell that the shark enters twice scores twice, so paths that go back look too good."
        ),
        later("Add up the fish over the set of cells entered."),
    ),
    "visited-flag-cleared": MistakeWords(
        later("The search clears a flag too soon"),
        later(
            "Leaving a cell always clears its visited flag, even on a second visit. After A-B-A, "
            "the path A-C-A counts A twice."
        ),
        later("Clear the flag only if this visit set it, or score each finished path afresh."),
    ),
    "best-starts-at-zero": MistakeWords(
        later("The shark rests when it can catch nothing"),
        later(
            "The best score starts at 0, so no path beats it and the shark stays. It has to move "
            "all the same."
        ),
        later("Start the best score at -1 in every round."),
    ),
    "start-cell-scores-zero": MistakeWords(
        later("Returning to the start scores nothing"),
        later(
            "The starting cell is marked as visited, so its fish do not count when the shark "
            "steps back on to it."
        ),
        later("Leave the starting cell unmarked when the search begins."),
    ),
    "eats-start-cell": MistakeWords(
        later("Fish on the starting cell are eaten"),
        later(
            "The fish where the shark starts are removed and leave a smell, though it never comes"
            " back there."
        ),
        later("Remove fish only from the three cells that the shark enters."),
    ),
    "offgrid-step-skipped": MistakeWords(
        later("A step off the board is skipped"),
        later(
            "A path that leaves the board stays in the running without that step, so the shark "
            "may move fewer than three times."
        ),
        later("Throw away the whole path as soon as one step is off the board."),
    ),
    "order-udlr": MistakeWords(
        later("Ties go by the wrong order"),
        later("Among equal paths, down comes before left. The order is up, left, down, right."),
        later("Write the shark’s direction table as up, left, down, right."),
    ),
    "tie-last": MistakeWords(
        later("The last of the best paths wins"),
        later("A later path with the same score replaces the first."),
        later("Replace the best path only for a higher score: > instead of >=."),
    ),
    "smell-whole-path": MistakeWords(
        later("The whole path smells"),
        later("All three cells get a smell, even those that had no fish."),
        later("Leave a smell only where at least one fish was eaten."),
    ),
    "smell-1-round": MistakeWords(
        later("Smells fade a round early"),
        later("A smell bars fish for one round instead of two."),
        later("If you count down in the round of the catch too, start from 3."),
    ),
    "smell-3-rounds": MistakeWords(
        later("Smells fade a round late"),
        later("A smell bars fish for three rounds instead of two."),
        later("A smell from round k must be gone before the fish swim in round k + 3."),
    ),
    "smell-forever": MistakeWords(
        later("Smells never fade"),
        later("Once a cell smells, it bars fish for good."),
        later("Remove the smells from two rounds ago, after each hunt."),
    ),
    "smell-accumulates": MistakeWords(
        later("Smells add up"),
        later(
            "A catch on a cell that still smells adds two rounds to what is left, instead of "
            "starting afresh."
        ),
        later("Set the smell’s counter with =, not +=."),
    ),
    "clockwise": MistakeWords(
        later("Fish rotate clockwise"),
        later(
            "A barred fish tries the next heading up. The numbers run clockwise, but fish rotate "
            "the other way."
        ),
        later("Subtract one from the heading, and wrap from 1 to 8."),
    ),
    "stuck-vanishes": MistakeWords(
        later("A stuck fish vanishes"),
        later("A fish with all eight headings barred is never put on the new board."),
        later("If no heading is open, keep the fish on its cell with its old heading."),
    ),
    "shark-and-row-col": MistakeWords(
        later("The shark bars its whole row and column"),
        later(
            "Fish need both another row and another column than the shark’s, but only its own "
            "cell is barred."
        ),
        later("Write not (row == shark_row and column == shark_column)."),
    ),
    "shark-not-blocking": MistakeWords(
        later("Fish swim into the shark"),
        later("The shark’s cell is not barred."),
        later("Test for the shark as well as for the edge and smells, at its current cell."),
    ),
    "shallow-copy": MistakeWords(
        later("Duplicates move with their fish"),
        later(
            "The copy shares its fish with the board, so duplicates land where the fish are after"
            " swimming."
        ),
        later("Make a deep copy before the fish move."),
    ),
    "copies-before-shark": MistakeWords(
        later("Duplicates land too early"),
        later("They land before the hunt, so the shark can eat them."),
        later("Add the duplicates last, after the hunt and the fading."),
    ),
}


_PRINTS = PrintWords(
    meanings={"fish": later("the number of fish on each cell")},
    usage=later(
        "Call it with the round k, from 1, the phase just played (“swim”, “hunt” or “duplicate”) "
        "and the number of fish on each cell."
    ),
)


PRESENTATION = Presentation(
    title=later("Wizard Shark and Duplication"),
    summary=later("Fish swim and multiply while a shark hunts them. How many are left in the end?"),
    lines={
        "counts": later("the number of fish M and the number of rounds S"),
        "fish": later("a fish’s row, column and heading"),
        "shark": later("the shark’s row and column"),
    },
    lists={
        "fish": later(
            "M is %(count)d, so the shark’s row and column should come next, "
            "but %(found)s looks like one more fish."
        ),
    },
    fields={
        "M": later("the number of fish M"),
        "S": later("the number of rounds S"),
        "heading": later("the heading"),
    },
    input_rules={
        "million-fish": later("There are more than 1,000,000 fish after round %(round)d."),
    },
    phases={
        Phase.CAST: later("Cast"),
        Phase.SWIM: later("Swim"),
        Phase.HUNT: later("Hunt"),
        Phase.FADE: later("Fade"),
        Phase.DUPLICATE: later("Duplicate"),
    },
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=later(
        "Common causes: a negative index when a heading wraps from 1 to 8, no path chosen when "
        "nothing can be caught, and moving up to a million fish one by one."
    ),
    prints=_PRINTS,
    why=why,
    marks={
        "stuck": MarkLook(later("Stuck"), "box"),
        "tie": MarkLook(later("Tie"), "bars"),
        "meal": MarkLook(later("Meal"), "dot"),
    },
    chart_title=later("Fish, on a log scale"),
    log_scale=True,
    editor_remarks={
        "rounds": later("The rounds run from 1 to 100."),
        "million": later(
            "The rounds were lowered, because the judge never has over a million fish."
        ),
        "most-fish": later("An input has at most 10 fish."),
        "last-fish": later("An input needs a fish. Add another before you remove this one."),
        "no-fish": later("There is no fish on that cell."),
    },
    grid_key=later("Copied the board: the number of fish on each cell"),
)
