"""The known mistakes, in words."""

from webapp.languages import later
from webapp.presentation import MistakeWords

MISTAKES = {
    "tail-first": MistakeWords(
        later("The tail moves before the crash test"),
        later(
            "The tail’s cell is freed first, so the head can enter it safely. In the rules, that "
            "is a crash."
        ),
        later("Test the next cell against the whole body, and only then remove the tail."),
    ),
    "apple-stays": MistakeWords(
        later("An eaten apple stays"),
        later("The apple is never removed, so the snake grows each time it passes that cell."),
        later("Delete the apple from your set or board when it is eaten."),
    ),
    "start-unmarked": MistakeWords(
        later("The starting cell is not marked"),
        later(
            "The first cell is not solid until the head enters it again, so a crash into it is "
            "missed."
        ),
        later("Mark the starting cell as body before the first second."),
    ),
    "tail-by-neighbour": MistakeWords(
        later("The new tail is any neighbour"),
        later(
            "Without a queue, the first body cell beside the old tail becomes the tail. Where the"
            " body touches itself, that is the wrong one."
        ),
        later("Keep the body in a queue, and take the tail from its old end."),
    ),
    "tail-follows-head": MistakeWords(
        later("The tail moves the way the head faces"),
        later(
            "The tail goes in the head’s heading instead of along the body, so it loses the body "
            "after a turn."
        ),
        later("Keep the body in a queue, and take the tail from its old end."),
    ),
    "relative-times": MistakeWords(
        later("X is taken as a gap"),
        later("Each X is counted from the turn before it, so every turn but the first comes late."),
        later("Compare X with the seconds since the game began."),
    ),
    "turn-early": MistakeWords(
        later("Turns come a second early"),
        later("The snake turns before the move of second X instead of after it."),
        later("Move first, count the second, and then look for a turn."),
    ),
    "turn-late": MistakeWords(
        later("Turns come a second late"),
        later("The snake turns only after the move of second X + 1."),
        later(
            "Count the second before you look for a turn, so that move X + 1 has the new heading."
        ),
    ),
    "apple-zero-based": MistakeWords(
        later("Apples are off by one"),
        later(
            "The input counts from 1 but the board from 0, so each apple lands one row down and "
            "one column right."
        ),
        later("Subtract 1 from an apple’s row and column, or start the snake on (1, 1)."),
    ),
    "apple-transposed": MistakeWords(
        later("An apple’s row and column are swapped"),
        later(
            "The first number is taken as the column, so the apples are mirrored in the diagonal."
        ),
        later("The first number is the row. Check which of x and y is the row in your board."),
    ),
    "count-survived": MistakeWords(
        later("The crash’s second is not counted"),
        later("The answer is the number of seconds survived, which is one too few."),
        later("Add the second before you test for a crash."),
    ),
    "stop-at-last-turn": MistakeWords(
        later("The game stops at the last turn"),
        later("The program ends with the list of turns, but the snake should carry straight on."),
        later("Loop until the crash, not until the turns run out."),
    ),
    "no-self-collision": MistakeWords(
        later("The body is no obstacle"),
        later("Only a wall ends the game, so the head passes through the body."),
        later("Test the next cell against the body too, and mark each cell that the head enters."),
    ),
    "swap-ld": MistakeWords(
        later("L and D are swapped"),
        later("The snake turns right for L and left for D."),
        later("Facing right, D leads down and L up. Check the order of your direction table."),
    ),
    "never-grows": MistakeWords(
        later("The snake never grows"),
        later("The tail moves on even after a meal, so the snake stays one cell long."),
        later("Look for an apple before you overwrite the cell, and then leave the tail alone."),
    ),
}
