"""The words and examples of Wizard Shark and Duplication."""

from engine.puzzles.shark_duplication.sea import Phase
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.shark_duplication.scene import contents, details, scene
from webapp.puzzles.shark_duplication.statement import STATEMENT
from webapp.puzzles.shark_duplication.why import why
from webapp.wording.languages import N_

_EXAMPLES = (
    Example(
        N_("A tie between hunts"),
        N_("Two paths catch the same number of fish. Dictionary order decides."),
        "6 4\n4 1 7\n4 4 3\n4 2 4\n1 4 6\n2 3 3\n2 1 3\n3 2\n",
        step=8,
    ),
    Example(
        N_("A fish with nowhere to go"),
        N_("Edges, smells and the shark bar all eight headings, so it stays."),
        "3 4\n1 1 8\n4 1 6\n1 1 6\n3 1\n",
        step=7,
    ),
    Example(
        N_("Too many for a long long"),
        N_("A hundred rounds, far past the promised million fish, and still exact."),
        "4 100\n1 2 6\n2 4 1\n3 3 3\n4 1 4\n2 2\n",
        step=150,
    ),
    Example(
        N_("Twelve rounds"),
        N_("Smells come and go while the fish multiply."),
        "6 12\n1 1 5\n1 4 7\n2 2 4\n3 4 1\n4 2 2\n4 4 3\n3 2\n",
        step=23,
    ),
)


_MISTAKES = {
    "no-revisit": MistakeWords(
        N_("The shark never goes back"),
        N_(
            "Paths that enter a cell twice are thrown away, but they are legal and may be the best."
        ),
        N_("Use the visited flag only to count fish once, never to forbid a move."),
    ),
    "double-count": MistakeWords(
        N_("Fish are counted twice"),
        N_("A cell that the shark enters twice scores twice, so paths that go back look too good."),
        N_("Add up the fish over the set of cells entered."),
    ),
    "visited-flag-cleared": MistakeWords(
        N_("The search clears a flag too soon"),
        N_(
            "Leaving a cell always clears its visited flag, even on a second visit. After A-B-A, "
            "the path A-C-A counts A twice."
        ),
        N_("Clear the flag only if this visit set it, or score each finished path afresh."),
    ),
    "best-starts-at-zero": MistakeWords(
        N_("The shark rests when it can catch nothing"),
        N_(
            "The best score starts at 0, so no path beats it and the shark stays. It has to move "
            "all the same."
        ),
        N_("Start the best score at -1 in every round."),
    ),
    "start-cell-scores-zero": MistakeWords(
        N_("Returning to the start scores nothing"),
        N_(
            "The starting cell is marked as visited, so its fish do not count when the shark "
            "steps back on to it."
        ),
        N_("Leave the starting cell unmarked when the search begins."),
    ),
    "eats-start-cell": MistakeWords(
        N_("Fish on the starting cell are eaten"),
        N_(
            "The fish where the shark starts are removed and leave a smell, though it never comes"
            " back there."
        ),
        N_("Remove fish only from the three cells that the shark enters."),
    ),
    "offgrid-step-skipped": MistakeWords(
        N_("A step off the board is skipped"),
        N_(
            "A path that leaves the board stays in the running without that step, so the shark "
            "may move fewer than three times."
        ),
        N_("Throw away the whole path as soon as one step is off the board."),
    ),
    "order-udlr": MistakeWords(
        N_("Ties go by the wrong order"),
        N_("Among equal paths, down comes before left. The order is up, left, down, right."),
        N_("Write the shark’s direction table as up, left, down, right."),
    ),
    "tie-last": MistakeWords(
        N_("The last of the best paths wins"),
        N_("A later path with the same score replaces the first."),
        N_("Replace the best path only for a higher score: > instead of >=."),
    ),
    "smell-whole-path": MistakeWords(
        N_("The whole path smells"),
        N_("All three cells get a smell, even those that had no fish."),
        N_("Leave a smell only where at least one fish was eaten."),
    ),
    "smell-1-round": MistakeWords(
        N_("Smells fade a round early"),
        N_("A smell bars fish for one round instead of two."),
        N_("If you count down in the round of the catch too, start from 3."),
    ),
    "smell-3-rounds": MistakeWords(
        N_("Smells fade a round late"),
        N_("A smell bars fish for three rounds instead of two."),
        N_("A smell from round k must be gone before the fish swim in round k + 3."),
    ),
    "smell-forever": MistakeWords(
        N_("Smells never fade"),
        N_("Once a cell smells, it bars fish for good."),
        N_("Remove the smells from two rounds ago, after each hunt."),
    ),
    "smell-accumulates": MistakeWords(
        N_("Smells add up"),
        N_(
            "A catch on a cell that still smells adds two rounds to what is left, instead of "
            "starting afresh."
        ),
        N_("Set the smell’s counter with =, not +=."),
    ),
    "clockwise": MistakeWords(
        N_("Fish rotate clockwise"),
        N_(
            "A barred fish tries the next heading up. The numbers run clockwise, but fish rotate "
            "the other way."
        ),
        N_("Subtract one from the heading, and wrap from 1 to 8."),
    ),
    "stuck-vanishes": MistakeWords(
        N_("A stuck fish vanishes"),
        N_("A fish with all eight headings barred is never put on the new board."),
        N_("If no heading is open, keep the fish on its cell with its old heading."),
    ),
    "shark-and-row-col": MistakeWords(
        N_("The shark bars its whole row and column"),
        N_(
            "Fish need both another row and another column than the shark’s, but only its own "
            "cell is barred."
        ),
        N_("Write not (row == shark_row and column == shark_column)."),
    ),
    "shark-not-blocking": MistakeWords(
        N_("Fish swim into the shark"),
        N_("The shark’s cell is not barred."),
        N_("Test for the shark as well as for the edge and smells, at its current cell."),
    ),
    "shallow-copy": MistakeWords(
        N_("Duplicates move with their fish"),
        N_(
            "The copy shares its fish with the board, so duplicates land where the fish are after"
            " swimming."
        ),
        N_("Make a deep copy before the fish move."),
    ),
    "copies-before-shark": MistakeWords(
        N_("Duplicates land too early"),
        N_("They land before the hunt, so the shark can eat them."),
        N_("Add the duplicates last, after the hunt and the fading."),
    ),
    "eaten-fish-return": MistakeWords(
        N_("Eaten fish come back"),
        N_(
            "The hunt only marks a cell as empty. When a duplicate lands there, the fish that were "
            "eaten count again."
        ),
        N_("Remove the fish themselves in the hunt, for every heading."),
    ),
}


_PRINTS = PrintWords(
    meanings={"fish": N_("the number of fish on each cell")},
    usage=N_(
        "Call it with the round k, from 1, the phase just played (“swim”, “hunt” or “duplicate”) "
        "and the number of fish on each cell."
    ),
)


PRESENTATION = Presentation(
    title=N_("Wizard Shark and Duplication"),
    summary=N_("Fish swim and multiply while a shark hunts them. How many are left in the end?"),
    lines={
        "counts": N_("the number of fish M and the number of rounds S"),
        "fish": N_("a fish’s row, column and heading"),
        "shark": N_("the shark’s row and column"),
    },
    lists={
        "fish": N_(
            "M is %(count)d, so the shark’s row and column should come next, "
            "but %(found)s looks like one more fish."
        ),
    },
    fields={
        "M": N_("the number of fish M"),
        "S": N_("the number of rounds S"),
        "heading": N_("the heading"),
    },
    input_rules={
        "million-fish": N_("There are more than 1,000,000 fish after round %(round)d."),
    },
    phases={
        Phase.CAST: N_("Cast"),
        Phase.SWIM: N_("Swim"),
        Phase.HUNT: N_("Hunt"),
        Phase.FADE: N_("Fade"),
        Phase.DUPLICATE: N_("Duplicate"),
    },
    round_name=N_("round %(number)d"),
    facts={
        "fish": N_("the fish and their headings"),
        "totals": N_("the number of fish on each cell"),
        "shark": N_("the shark"),
        "smells": N_("the smells"),
        "dated": N_("when each smell was left"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: a negative index when a heading wraps from 1 to 8, no path chosen when "
        "nothing can be caught, and moving up to a million fish one by one."
    ),
    prints=_PRINTS,
    why=why,
    marks={
        "stuck": MarkLook(N_("Stuck"), "box"),
        "tie": MarkLook(N_("Tie"), "bars"),
        "meal": MarkLook(N_("Meal"), "dot"),
    },
    chart_title=N_("Fish, on a log scale"),
    log_scale=True,
    editor_remarks={
        "rounds": N_("The rounds run from 1 to 100."),
        "million": N_("The rounds were lowered, because the judge never has over a million fish."),
        "most-fish": N_("An input has at most 10 fish."),
        "last-fish": N_("An input needs a fish. Add another before you remove this one."),
        "no-fish": N_("There is no fish on that cell."),
    },
    grid_key=N_("Copied the board: the number of fish on each cell"),
)
