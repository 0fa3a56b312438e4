"""The rules of Wizard Shark and Blizzard in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Strike"),
            N_("The s cells next to the centre in direction d are emptied, in a straight line."),
            example=0,
            step=1,
        ),
        Rule(
            N_("Close up"),
            N_("The marbles slide towards slot 1, in their order, until no gap is left."),
            example=0,
            step=2,
        ),
        Rule(
            N_("Burst"),
            N_(
                "All runs of four or more vanish together, and each marble adds its value to the "
                "score. The line closes up, and this repeats until nothing bursts."
            ),
            example=0,
            step=3,
        ),
        Rule(
            N_("Regroup"),
            N_(
                "Each run turns into two marbles, its length and then its value: 3 3 2 becomes 2 3 "
                "1 2. Marbles that find no slot are dropped."
            ),
            example=1,
            step=3,
        ),
    ),
    tier=Tier.I,
    seconds=1,
    megabytes=1024,
    has_extra_time=False,
    codetree_title="미로 타워 디펜스",
    codetree_differences=N_(
        "Directions 0 to 3 are right, down, left and up, and what the strike removes scores too."
    ),
)
