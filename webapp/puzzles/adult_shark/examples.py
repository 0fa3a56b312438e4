"""Runs of Adult Shark that are worth watching."""

from webapp.languages import later
from webapp.presentation import Example, drawn_rows

EXAMPLES = (
    Example(
        later("Two pick the same cell"),
        later("Both see it unscented, because all sharks choose before any moves."),
        "5 4 3\n"
        + drawn_rows("..1.2 ..... ..... .3.4. ..... 4333")
        + drawn_rows(
            "1342 2413 3214 2314 4132 4123 2413 1423 3412 2341 3214 3124 1342 4312 1243 4123"
        ),
        step=21,
    ),
    Example(
        later("Back on its own scent"),
        later("With scent all around, a shark turns back the way that it came."),
        "3 2 5\n" + drawn_rows("... .2. 1.. 13 1234 4231 3421 4132 3412 1423 4231 2143"),
        step=16,
    ),
    Example(
        later("Ten sharks"),
        later("It takes a minute until only shark 1 is left."),
        "8 10 4\n"
        + drawn_rows("...4...8")
        + "0 0 9 0 10 0 0 0\n"
        + drawn_rows(
            ".6...... 2.3..... ........ ......1. ...5.... ......7. 4312212323 "
            "4321 4132 2413 4312 4213 2314 2431 1342 4213 3241 1342 2143 2134 3124 1243 2341 "
            "2413 4213 1432 2341 4231 2431 3241 1423 3412 2341 3142 4132 3142 1342 3241 1234 "
            "1423 2431 3142 2341 2341 3241 3421 3412"
        ),
        step=30,
    ),
)
