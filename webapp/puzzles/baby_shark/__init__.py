"""The words and examples of Baby Shark."""

from engine.puzzles.baby_shark.rules import Phase
from webapp.languages import later
from webapp.presentation import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.baby_shark.scene import contents, details, scene

_EXAMPLES = (
    Example(
        later("Three fish tie"),
        later("They are equally near, so the topmost row decides, and then the leftmost column."),
        "6\n" + drawn_rows("2..4.3 ..53.. 1.3.1. ..9..5 .4..2. 3..1.6"),
        step=2,
    ),
    Example(
        later("Walled off"),
        later("A small fish is left, but larger ones close every way to it."),
        "4\n" + drawn_rows("15.1 4..2 .2.. 9..1"),
        step=18,
    ),
    Example(
        later("A feast"),
        later("The shark grows until nothing is in its way."),
        "10\n"
        + drawn_rows(
            "6.5.4..5.6 .4..3.2.4. 5.3.2..3.5 ..2.1.1... 4.1..9.2.3 "
            ".3.1.2..3. ..2.3.1.2. 5..1..3..4 .4.3.2.4.. 6..5..4.56"
        ),
        step=62,
    ),
)


_MISTAKES = {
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


PRESENTATION = Presentation(
    title=later("Baby Shark"),
    summary=later("A shark swims to the nearest fish that it can eat, and grows. For how long?"),
    lines={"size": later("the board size N")},
    lists={},
    fields={"N": later("the board size N"), "cell": later("a cell’s value")},
    input_rules={
        "second-shark": later("This is a second 9, but there is only one shark."),
        "no-shark": later("The board has no 9 to mark the shark."),
        "large-fish": later("A fish has size %(size)d, and the largest in the statement is 6."),
    },
    phases={
        Phase.SEARCH: later("Search"),
        Phase.CHOOSE: later("Choose"),
        Phase.SWIM: later("Swim there"),
        Phase.EAT: later("Eat"),
        Phase.GROW: later("Grow"),
    },
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=later(
        "Common causes: taking the first of no candidates, marking a cell as visited only when it "
        "leaves the queue, and a shark of size 10 that eats its own 9 for ever."
    ),
    prints=PrintWords(
        meanings={
            "fish-and-shark": later("each fish’s size, and 9 for the shark"),
            "fish": later("each fish’s size"),
        },
        usage=later(
            "Call it after each meal, with the meal’s number k, from 1, the phase “eat” and the "
            "board."
        ),
    ),
    marks={
        "stop": MarkLook(later("Nothing left to eat"), "cross"),
        "growth": MarkLook(later("Grow"), "dot"),
        "tie": MarkLook(later("Tie"), "bars"),
    },
    chart_title=later("Seconds so far"),
    log_scale=False,
    grid_key=later("Copied the board: each fish’s size, and 9 for the shark"),
)
