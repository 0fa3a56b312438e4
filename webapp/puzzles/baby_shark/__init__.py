"""The words and examples of Baby Shark."""

from engine.puzzles.baby_shark.rules import Phase
from webapp.presentation.puzzle import (
    Example,
    MarkLook,
    MistakeWords,
    Presentation,
    PrintWords,
    drawn_rows,
)
from webapp.puzzles.baby_shark.scene import contents, details, scene
from webapp.puzzles.baby_shark.statement import STATEMENT
from webapp.wording.languages import N_

_EXAMPLES = (
    Example(
        N_("Three fish tie"),
        N_("They are equally near, so the topmost row decides, and then the leftmost column."),
        "6\n" + drawn_rows("2..4.3 ..53.. 1.3.1. ..9..5 .4..2. 3..1.6"),
        step=2,
    ),
    Example(
        N_("Walled off"),
        N_("A small fish is left, but larger ones close every way to it."),
        "4\n" + drawn_rows("15.1 4..2 .2.. 9..1"),
        step=18,
    ),
    Example(
        N_("A feast"),
        N_("The shark grows until nothing is in its way."),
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
        N_("The first fish found is eaten"),
        N_(
            "Searching up, left, right, down does not always meet the topmost, leftmost fish first."
        ),
        N_("Collect every fish at the shortest distance, and take the least (row, column)."),
    ),
    "nine-stays": MistakeWords(
        N_("The 9 stays on the board"),
        N_(
            "The starting cell acts as a fish of size 9: a wall at first, and a meal once the "
            "shark is size 10."
        ),
        N_("Set the shark’s cell to 0 when you read the input."),
    ),
    "through-larger-fish": MistakeWords(
        N_("Distance ignores larger fish"),
        N_(
            "The row difference plus the column difference is used, though larger fish force a "
            "detour or close the way."
        ),
        N_("Measure distances with a breadth-first search."),
    ),
    "grows-by-fish-size": MistakeWords(
        N_("The shark grows by what it eats"),
        N_("Each meal adds the fish’s size to the shark’s. Only the number of meals counts."),
        N_("Count meals, and grow by 1 when the count equals the size."),
    ),
    "equal-fish-blocks": MistakeWords(
        N_("A fish of its own size blocks the way"),
        N_("The shark cannot eat such a fish, but it may swim through its cell."),
        N_("Enter a cell when fish ≤ size, and eat when 0 < fish < size."),
    ),
    "meals-not-reset": MistakeWords(
        N_("The meal counter is never reset"),
        N_(
            "After the first growth, the counter keeps pace with the size, so every meal makes "
            "the shark grow."
        ),
        N_("Set the counter to 0 when the shark grows."),
    ),
}


PRESENTATION = Presentation(
    title=N_("Baby Shark"),
    summary=N_("A shark swims to the nearest fish that it can eat, and grows. For how long?"),
    lines={"size": N_("the board size N")},
    lists={},
    fields={"N": N_("the board size N"), "cell": N_("a cell’s value")},
    input_rules={
        "second-shark": N_("This is a second 9, but there is only one shark."),
        "no-shark": N_("The board has no 9 to mark the shark."),
        "large-fish": N_("A fish has size %(size)d, and the largest in the statement is 6."),
    },
    phases={
        Phase.SEARCH: N_("Search"),
        Phase.CHOOSE: N_("Choose"),
        Phase.SWIM: N_("Swim there"),
        Phase.EAT: N_("Eat"),
        Phase.GROW: N_("Grow"),
    },
    round_name=N_("hunt %(number)d"),
    facts={
        "shark": N_("the shark"),
        "fish": N_("the fish"),
        "size": N_("the shark’s size"),
        "meals": N_("the meal counter"),
        "clock": N_("the time"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: taking the first of no candidates, marking a cell as visited only when it "
        "leaves the queue, and a shark of size 10 that eats its own 9 for ever."
    ),
    prints=PrintWords(
        meanings={
            "fish-and-shark": N_("each fish’s size, and 9 for the shark"),
            "fish": N_("each fish’s size"),
        },
        usage=N_(
            "Call it after each meal, with the meal’s number k, from 1, the phase “eat” and the "
            "board."
        ),
    ),
    marks={
        "stop": MarkLook(N_("Nothing left to eat"), "cross"),
        "growth": MarkLook(N_("Grow"), "dot"),
        "tie": MarkLook(N_("Tie"), "bars"),
    },
    chart_title=N_("Seconds so far"),
    log_scale=False,
    grid_key=N_("Copied the board: each fish’s size, and 9 for the shark"),
)
