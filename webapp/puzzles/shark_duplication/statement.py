"""The rules of Wizard Shark and Duplication in words, and the facts of its original problem."""

from webapp.presentation.statement import Rule, Statement, Tier
from webapp.wording.languages import N_

STATEMENT = Statement(
    rules=(
        Rule(
            N_("Cast"),
            N_("The spell takes note of where each fish is and which way it faces."),
            example=0,
            step=6,
        ),
        Rule(
            N_("Swim"),
            N_(
                "All fish move one cell. None may leave the board or enter a cell with the shark "
                "or a smell. A fish whose way is barred rotates 45° counter-clockwise until it "
                "finds an open one. If there is none, it stays as it was."
            ),
            example=1,
            step=7,
        ),
        Rule(
            N_("Hunt"),
            N_(
                "The shark moves three times, each time up, left, down or right, and never off the "
                "board. It picks the path that catches the most fish; among equals, the first in "
                "dictionary order, with up before left before down before right. The fish are "
                "eaten, and every cell that lost fish starts to smell."
            ),
            example=0,
            step=8,
        ),
        Rule(
            N_("Fade"),
            N_("Smells left two rounds ago go away."),
            example=0,
            step=19,
        ),
        Rule(
            N_("Duplicate"),
            N_(
                "A copy of each fish noted in Cast appears, with the cell and heading that it had "
                "then."
            ),
            example=0,
            step=10,
        ),
    ),
    tier=Tier.I,
    seconds=2,
    megabytes=1024,
    codetree_title="팩맨",
    codetree_differences=N_(
        "The hunter’s cell is on the second line instead of the last, and headings 1 to 8 "
        "start at up and run counter-clockwise."
    ),
)
