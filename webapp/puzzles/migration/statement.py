"""The rules of Population Movement in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Open borders"),
            N_(
                "A border opens if the two populations differ by at least L and at most R. If none "
                "opens, the run is over, and this day does not count."
            ),
            example=1,
            step=4,
        ),
        Rule(
            N_("Unite"),
            N_("Countries that a chain of open borders links form one union."),
            example=0,
            step=2,
        ),
        Rule(
            N_("Level out"),
            N_(
                "Every country in a union gets the union’s total divided by its number of "
                "countries, rounded down. Then all borders shut."
            ),
            example=0,
            step=3,
        ),
    ),
    tier=Tier.IV,
    seconds=2,
    megabytes=512,
    codetree_title="토스트 계란틀",
)
