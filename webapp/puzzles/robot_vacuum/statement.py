"""The rules of Robot Vacuum in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Clean"),
            N_("If the cell under the robot is dirty, the robot cleans it."),
            example=1,
            step=8,
        ),
        Rule(
            N_("Look"),
            N_(
                "It checks the four cells beside it. If any is dirty, it turns and tries to "
                "advance. If none is, it reverses instead."
            ),
            example=0,
            step=96,
        ),
        Rule(
            N_("Turn left"),
            N_("It turns 90° counter-clockwise, once."),
            example=0,
            step=97,
        ),
        Rule(
            N_("Forward"),
            N_(
                "If the cell that it now faces is dirty, it moves there. Otherwise it stays, and "
                "the next round begins."
            ),
            example=1,
            step=7,
        ),
        Rule(
            N_("Reverse"),
            N_(
                "It moves one cell backwards without turning. If that cell is a wall, it halts and "
                "the run is over."
            ),
            example=1,
            step=79,
        ),
    ),
    tier=Tier.V,
    seconds=2,
    megabytes=512,
    codetree_title="자율주행 자동차",
)
