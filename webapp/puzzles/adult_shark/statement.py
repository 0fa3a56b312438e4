"""The rules of Adult Shark in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Choose"),
            N_(
                "Each shark has an order of the four directions for each way that it may face. It "
                "takes the first that leads to a cell with no scent. If there is none, it takes "
                "the first that leads to its own scent."
            ),
            example=0,
            step=21,
        ),
        Rule(
            N_("Move"),
            N_("All sharks step at once, and face the way that they went."),
            example=0,
            step=22,
        ),
        Rule(
            N_("Evict"),
            N_("If several are on one cell, all but the lowest number leave the board for good."),
            example=0,
            step=23,
        ),
        Rule(
            N_("Weaken"),
            N_("Every timer drops by 1. At 0, the scent is gone."),
            example=0,
            step=19,
        ),
        Rule(
            N_("Mark"),
            N_(
                "Each shark leaves its scent on its new cell, with the timer at k. The run ends if "
                "shark 1 is alone, or if this was second 1,000."
            ),
            example=0,
            step=20,
        ),
    ),
    tier=Tier.I,
    seconds=1,
    megabytes=512,
    codetree_title="승자독식 모노폴리",
    codetree_differences=N_(
        "A run that ends in exactly second 1,000 may have the answer -1 there. Here it is 1000."
    ),
)
