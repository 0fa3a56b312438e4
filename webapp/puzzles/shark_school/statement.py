"""The rules of Shark Elementary School in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Count"),
            N_(
                "For each free seat, count the neighbours whom this pupil likes, and the "
                "neighbours that are free."
            ),
            example=0,
            step=19,
        ),
        Rule(
            N_("Choose"),
            N_(
                "Take the seat with the most liked neighbours. In a tie, take the one with the "
                "most free neighbours, then the smallest row, and then the smallest column."
            ),
            example=0,
            step=20,
        ),
        Rule(
            N_("Sit"),
            N_("The pupil takes that seat, and never moves again."),
            example=0,
            step=21,
        ),
        Rule(
            N_("Satisfaction"),
            N_(
                "Once all are seated, a pupil with 0, 1, 2, 3 or 4 liked neighbours scores 0, 1, "
                "10, 100 or 1000."
            ),
            example=0,
            step=49,
        ),
    ),
    tier=Tier.V,
    seconds=1,
    megabytes=1024,
    codetree_title="놀이기구 탑승",
)
