"""The rules of Wizard Shark and the Firestorm in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Rotate"),
            N_(
                "For a cast of level L, the board is cut into square blocks with a side of 2 to "
                "the power L. Each makes a quarter turn clockwise in its own place."
            ),
            example=0,
            step=1,
        ),
        Rule(
            N_("Melt"),
            N_(
                "Every icy cell with fewer than three icy neighbours loses 1. They all melt at "
                "once."
            ),
            example=1,
            step=2,
        ),
        Rule(
            N_("Measure"),
            N_(
                "After the last cast, icy cells that a chain of icy neighbours joins form a "
                "cluster. Its size is its number of cells."
            ),
            example=0,
            step=9,
        ),
    ),
    tier=Tier.III,
    seconds=1,
    megabytes=512,
    codetree_title="회전하는 빙하",
    codetree_differences=N_(
        "A block’s four quarters move clockwise without turning themselves, so answers can "
        "differ from level 2 up."
    ),
)
