"""The known mistakes, in words."""

from webapp.languages import later
from webapp.presentation import MistakeWords

MISTAKES = {
    "first-slot-not-refilled": MistakeWords(
        later("Slot 1 is never refilled"),
        later(
            "Closing up starts one slot too late. Once slot 1 is empty, the line seems to hold no "
            "marbles."
        ),
        later("Rebuild the line from all of its marbles, starting at slot 1."),
    ),
    "old-tail-stays": MistakeWords(
        later("Old marbles survive Regroup"),
        later(
            "The new line is written over the old one. If it is shorter, the old end is still "
            "there."
        ),
        later("Build the new line in an empty array, or clear every slot after its end."),
    ),
    "last-run-untested": MistakeWords(
        later("The outermost run never bursts"),
        later(
            "A run is only tested when a different marble follows it, and none follows the last."
        ),
        later("Test the open run once more after the loop."),
    ),
    "one-run-at-a-time": MistakeWords(
        later("Runs burst one at a time"),
        later(
            "The line closes up after each run, so a long run further out may take in marbles "
            "that should have stayed."
        ),
        later("Remove every run of four or more first, and only then close up."),
    ),
    "no-chain-bursts": MistakeWords(
        later("Only one wave bursts"),
        later("Closing up can make new runs of four or more, and those are left standing."),
        later("Repeat Burst and Close up until nothing bursts."),
    ),
    "strike-scores": MistakeWords(
        later("Struck marbles score"),
        later(
            "The marbles that the strike destroys are added to the score. Only those that burst "
            "count."
        ),
        later("Add to the score in Burst alone."),
    ),
}
