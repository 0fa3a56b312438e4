"""The rules of Fishing King in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Angler walks"),
            N_("He moves one column to the right. The run has one second for each column."),
            example=0,
            step=5,
        ),
        Rule(
            N_("Catch"),
            N_("If his column has any sharks, he catches the one that is nearest to the shore."),
            example=0,
            step=6,
        ),
        Rule(
            N_("Sharks swim"),
            N_(
                "Each shark makes as many steps of one cell as its speed. If the next cell is "
                "outside the pool, it turns round, and makes that step the other way."
            ),
            example=1,
            step=3,
        ),
        Rule(
            N_("Eat"),
            N_("Once all have stopped, the largest shark on each cell eats the others there."),
            example=0,
            step=4,
        ),
    ),
    tier=Tier.II,
    seconds=1,
    megabytes=512,
    codetree_title="생명과학부 랩 인턴",
)
