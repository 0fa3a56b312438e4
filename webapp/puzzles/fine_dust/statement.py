"""The rules of Goodbye, Fine Dust! in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Spread"),
            N_(
                "All cells act at once. A cell’s share is its dust divided by 5, rounded down. It "
                "hands one share to each of its four neighbours that is in the room and is not the "
                "purifier, and keeps the rest."
            ),
            example=1,
            step=1,
        ),
        Rule(
            N_("Blow"),
            N_(
                "Air leaves each of the purifier’s cells to the right. The upper loop goes on up, "
                "left and down along the walls, and the lower one goes down, left and up. All the "
                "dust on a loop moves one cell along it. What enters the purifier is destroyed."
            ),
            example=0,
            step=4,
        ),
    ),
    tier=Tier.IV,
    seconds=1,
    megabytes=512,
    codetree_title="시공의 돌풍",
)
