"""The rules of Wizard Shark and Fireballs in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Fly"),
            N_("All fireballs jump at once, each by as many cells as its speed."),
            example=0,
            step=1,
        ),
        Rule(
            N_("Merge and split"),
            N_(
                "Two or more on one cell become four pieces on that cell. Each piece has the sum "
                "of the masses divided by 5, and the average of the speeds, both rounded down. "
                "Their directions are 0, 2, 4 and 6 if the old ones were all even or all odd, and "
                "otherwise 1, 3, 5 and 7. Pieces of mass 0 burn out."
            ),
            example=0,
            step=2,
        ),
    ),
    tier=Tier.IV,
    seconds=1,
    megabytes=512,
    codetree_title="원자 충돌",
)
