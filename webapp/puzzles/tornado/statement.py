"""The rules of Wizard Shark and the Tornado in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Move on"),
            N_("The tornado moves one cell, and lifts all the sand there."),
            example=0,
            step=1,
        ),
        Rule(
            N_("Scatter"),
            N_(
                "Nine cells each gain a percentage of that sand, rounded down. The pattern is "
                "shown for a move to the left, and turns with the direction of the move."
            ),
            example=0,
            step=4,
        ),
        Rule(
            N_("Remainder"),
            N_(
                "All that the nine shares leave goes to the cell straight ahead, which is called "
                "α. Any sand that is aimed off the board is gone, and counts towards the answer."
            ),
            example=1,
            step=1,
        ),
    ),
    tier=Tier.III,
    seconds=1,
    megabytes=512,
    codetree_title="청소는 즐거워",
)
