"""The rules of Baby Shark in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Search"),
            N_(
                "The shark works out the fewest steps to each fish that it can eat. If it can "
                "reach none, the run is over."
            ),
            example=0,
            step=1,
        ),
        Rule(
            N_("Choose"),
            N_(
                "It takes the nearest. Among equals it takes the topmost, and among those the "
                "leftmost."
            ),
            example=0,
            step=2,
        ),
        Rule(
            N_("Swim there"),
            N_("It goes by a shortest route, and the clock runs on by that many seconds."),
            example=0,
            step=3,
        ),
        Rule(
            N_("Eat"),
            N_("The fish is gone at once, and the meal counter rises by 1."),
            example=0,
            step=4,
        ),
        Rule(
            N_("Grow"),
            N_(
                "If the counter now equals the shark’s size, the size rises by 1 and the counter "
                "returns to 0."
            ),
            example=0,
            step=9,
        ),
    ),
    tier=Tier.III,
    seconds=2,
    megabytes=512,
    codetree_title="전투 로봇",
)
