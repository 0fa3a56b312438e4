"""The rules of Rolling the Die in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Ignore"),
            N_(
                "If the next cell in the command’s direction is off the map, nothing happens, and "
                "nothing is printed."
            ),
            example=1,
            step=1,
        ),
        Rule(
            N_("Tip"),
            N_(
                "Otherwise the die tips over one edge onto that cell. Going east, for example, the "
                "top becomes the east face, and the east face becomes the bottom."
            ),
            example=0,
            step=11,
        ),
        Rule(
            N_("Copy and print"),
            N_(
                "If the cell holds 0, it gets the bottom face’s number. Otherwise the bottom face "
                "gets the cell’s number, and the cell becomes 0. Then the top face is printed."
            ),
            example=0,
            step=12,
        ),
    ),
    tier=Tier.IV,
    seconds=2,
    megabytes=512,
    codetree_title="정육면체 굴리기",
)
