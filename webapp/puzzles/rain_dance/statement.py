"""The rules of Wizard Shark and Rain Dance in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Drift"),
            N_(
                "All clouds move s cells in direction d. One that leaves the board comes back in "
                "at the opposite edge."
            ),
            example=0,
            step=1,
        ),
        Rule(
            N_("Rain"),
            N_("Each cell under a cloud gains 1."),
            example=0,
            step=2,
        ),
        Rule(
            N_("Clear up"),
            N_("All clouds disappear."),
            example=0,
            step=3,
        ),
        Rule(
            N_("Copy water"),
            N_(
                "Each cell that had rain gains 1 for each of its four diagonal neighbours that "
                "holds any water. Places off the board do not count."
            ),
            example=1,
            step=4,
        ),
        Rule(
            N_("Form clouds"),
            N_(
                "Each cell that holds at least 2, and had no rain in this round, loses 2 and gets "
                "a cloud."
            ),
            example=0,
            step=5,
        ),
    ),
    tier=Tier.V,
    seconds=1,
    megabytes=1024,
    codetree_title="나무 타이쿤",
    codetree_differences=N_("Directions 1 to 8 start at right and run counter-clockwise."),
)
