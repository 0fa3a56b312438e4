"""The rules of Snake in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Reach"),
            N_("The snake aims at the cell straight ahead of its head."),
            example=0,
            step=8,
        ),
        Rule(
            N_("Crash"),
            N_(
                "If a wall or any part of the snake is there, the game is over, and this second is "
                "the answer."
            ),
            example=0,
            step=13,
        ),
        Rule(
            N_("Advance"),
            N_("Otherwise the head moves on to that cell."),
            example=0,
            step=12,
        ),
        Rule(
            N_("Eat or trail"),
            N_(
                "If an apple lies there, it is eaten and the tail stays put. If not, the tail "
                "gives up its cell."
            ),
            example=0,
            step=2,
        ),
        Rule(
            N_("Turn"),
            N_(
                "If a turn is listed for this second, the head now swings 90°: left for L, right "
                "for D."
            ),
            example=0,
            step=4,
        ),
    ),
    tier=Tier.IV,
    seconds=1,
    megabytes=128,
    codetree_title="뱀은 사과를 좋아해",
    codetree_differences=N_(
        "The first line has N and the numbers of apples and of moves, "
        "and a move is U, D, L or R with a distance. The head may enter the tail’s cell, and the "
        "game also ends when the moves run out."
    ),
)
