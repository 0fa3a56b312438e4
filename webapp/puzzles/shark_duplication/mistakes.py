"""The known mistakes, in words."""

from webapp.languages import later
from webapp.presentation import MistakeWords

MISTAKES = {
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
