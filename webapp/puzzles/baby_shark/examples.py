"""Runs of Baby Shark that are worth watching."""

from webapp.languages import later
from webapp.presentation import Example, drawn_rows

EXAMPLES = (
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
