"""The rules of Robots on a Conveyor Belt in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Belt turns"),
            N_(
                "Every plate moves from position i to i + 1, and from 2N to 1, with any robot "
                "on it."
            ),
            example=0,
            step=10,
        ),
        Rule(
            N_("Robots walk"),
            N_(
                "From the oldest, each robot steps onto the next plate if that has no robot and is "
                "not worn out. That plate loses 1."
            ),
            example=1,
            step=5,
        ),
        Rule(
            N_("Load a robot"),
            N_(
                "Unless the plate at the entry is worn out, a new robot is put on it, and it loses "
                "1. Then the run ends if K or more plates are worn out."
            ),
            example=0,
            step=12,
        ),
    ),
    tier=Tier.V,
    seconds=1,
    megabytes=512,
    codetree_title="불안한 무빙워크",
)
