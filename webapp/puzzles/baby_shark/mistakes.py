"""The known mistakes, in words."""

from webapp.languages import later
from webapp.presentation import MistakeWords

MISTAKES = {
    "first-found-wins": MistakeWords(
        later("The first fish found is eaten"),
        later(
            "Searching up, left, right, down does not always meet the topmost, leftmost fish first."
        ),
        later("Collect every fish at the shortest distance, and take the least (row, column)."),
    ),
    "nine-stays": MistakeWords(
        later("The 9 stays on the board"),
        later(
            "The starting cell acts as a fish of size 9: a wall at first, and a meal once the "
            "shark is size 10."
        ),
        later("Set the shark’s cell to 0 when you read the input."),
    ),
    "through-larger-fish": MistakeWords(
        later("Distance ignores larger fish"),
        later(
            "The row difference plus the column difference is used, though larger fish force a "
            "detour or close the way."
        ),
        later("Measure distances with a breadth-first search."),
    ),
    "grows-by-fish-size": MistakeWords(
        later("The shark grows by what it eats"),
        later("Each meal adds the fish’s size to the shark’s. Only the number of meals counts."),
        later("Count meals, and grow by 1 when the count equals the size."),
    ),
    "equal-fish-blocks": MistakeWords(
        later("A fish of its own size blocks the way"),
        later("The shark cannot eat such a fish, but it may swim through its cell."),
        later("Enter a cell when fish ≤ size, and eat when 0 < fish < size."),
    ),
    "meals-not-reset": MistakeWords(
        later("The meal counter is never reset"),
        later(
            "After the first growth, the counter keeps pace with the size, so every meal makes "
            "the shark grow."
        ),
        later("Set the counter to 0 when the shark grows."),
    ),
}
