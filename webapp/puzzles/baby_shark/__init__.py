"""Baby Shark, in words."""

from engine.puzzles.baby_shark.rules import Phase
from webapp.languages import later
from webapp.presentation import MarkLook, Presentation, PrintWords
from webapp.puzzles.baby_shark.contents import contents, details
from webapp.puzzles.baby_shark.examples import EXAMPLES
from webapp.puzzles.baby_shark.mistakes import MISTAKES
from webapp.puzzles.baby_shark.scene import scene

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
    examples=EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=MISTAKES,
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
