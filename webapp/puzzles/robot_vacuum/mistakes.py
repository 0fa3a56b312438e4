"""The known mistakes, in words."""

from webapp.languages import later
from webapp.presentation import MistakeWords

MISTAKES = {
    "clean-cell-blocks": MistakeWords(
        later("A clean cell stops the robot"),
        later(
            "Clean cells are taken for walls, so the robot halts the first time that it has to "
            "back up."
        ),
        later("Mark clean cells with 2, not 1, and halt only when the cell behind is 1."),
    ),
    "turns-right": MistakeWords(
        later("The robot turns right"),
        later(
            "It follows the numbering 0, 1, 2, 3, which runs clockwise. The turn is to the left."
        ),
        later("Turn with d = (d + 3) mod 4."),
    ),
    "north-is-down": MistakeWords(
        later("North and south are swapped"),
        later(
            "Heading 0 adds 1 to the row, as on a graph. Row 0 is at the top, so north subtracts 1."
        ),
        later("Use the row changes -1, 0, 1, 0 for the headings 0 to 3."),
    ),
    "straight-ahead-first": MistakeWords(
        later("No turn when the cell ahead is dirty"),
        later(
            "The robot drives straight on if it can. It has to turn first, so straight ahead is "
            "its last choice."
        ),
        later("Always turn before you check the cell ahead."),
    ),
    "backing-counts": MistakeWords(
        later("Backing up counts as cleaning"),
        later("Every move adds 1, so a cell that the robot backs into is counted again."),
        later("Add 1 only when the cell under the robot was dirty."),
    ),
    "never-halts-early": MistakeWords(
        later("The search goes on after the halt"),
        later(
            "A wall behind only ends one call, and earlier calls carry on like a flood fill. All "
            "connected floor gets counted."
        ),
        later("Return right after the recursive call, or use a plain loop."),
    ),
}
