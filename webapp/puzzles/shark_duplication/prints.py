"""The debug prints of Wizard Shark and Duplication, in words."""

from webapp.languages import later
from webapp.presentation import PrintWords

PRINTS = PrintWords(
    meanings={"fish": later("the number of fish on each cell")},
    usage=later(
        "Call it with the round k, from 1, the phase just played (“swim”, “hunt” or “duplicate”) "
        "and the number of fish on each cell."
    ),
)
