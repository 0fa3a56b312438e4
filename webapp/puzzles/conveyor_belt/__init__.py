"""The words and examples of Robots on a Conveyor Belt."""

from engine.puzzles.conveyor_belt.rules import Phase
from engine.puzzles.conveyor_belt.setup import Setup, place_of
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.conveyor_belt.scene import contents, details, scene
from webapp.puzzles.conveyor_belt.statement import STATEMENT
from webapp.wording.languages import N_

_EXAMPLES = (
    Example(
        N_("A queue behind a worn plate"),
        N_("A robot that cannot walk still rides, and holds up the one behind it."),
        "5 6\n2 4 3 5 2 4 3 5 4 1\n",
        step=11,
    ),
    Example(
        N_("Off at the exit"),
        N_("A robot leaves at once, whether it rides there or walks."),
        "3 4\n2 1 3 2 2 3\n",
        step=5,
    ),
    Example(
        N_("A long belt"),
        N_("Eighty plates of different strengths, with both ends enlarged."),
        Setup(tuple(5 + plate * 37 % 56 for plate in range(80)), 50).text(),
        step=302,
    ),
)

_MISTAKES = {
    "leaves-only-after-walk": MistakeWords(
        N_("A robot that rides to the exit leaves late"),
        N_("It stays at the exit while the others walk, and blocks the robot behind it."),
        N_("Clear the exit right after the belt turns too."),
    ),
    "leaves-only-after-turn": MistakeWords(
        N_("A robot that walks to the exit stays on"),
        N_("The exit is cleared only after the belt turns, so that robot goes on round the loop."),
        N_("Clear the exit after the robots have walked too."),
    ),
    "exit-at-the-far-end": MistakeWords(
        N_("The exit is at position 2N"),
        N_("Robots go along the lower side too. They must leave at position N."),
        N_("Keep robots only on positions 1 to N."),
    ),
    "newest-walks-first": MistakeWords(
        N_("The newest robot walks first"),
        N_("A robot is blocked by the one ahead, although that one then walks on."),
        N_("Go from position N − 1 down to 1, and move each robot at once."),
    ),
    "waiting-robot-is-lost": MistakeWords(
        N_("A robot that waits is lost"),
        N_("Only the robots that walk are kept for the next round."),
        N_("Put a robot that cannot walk back where it was."),
    ),
    "robots-do-not-ride": MistakeWords(
        N_("Robots do not turn with the belt"),
        N_("The plates move, but the robots stay at their positions."),
        N_("Rotate the robots together with the plates."),
    ),
    "exit-takes-no-wear": MistakeWords(
        N_("Walking to the exit wears nothing"),
        N_("The robot leaves, but the plate that it stepped on must still lose 1."),
        N_("Take 1 from the plate before you remove the robot."),
    ),
    "loads-first": MistakeWords(
        N_("A robot is loaded before the belt turns"),
        N_("The first robot then lands on the first plate of the input, and not on the last."),
        N_("Keep the order: turn, walk, load, and then check."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Robots on a Conveyor Belt"),
    summary=N_("Robots ride a belt and wear its plates out. In which round does it stop?"),
    lines={
        "counts": N_("the length N and the number of worn-out plates K"),
        "plates": N_("the durability of all %(width)d plates, on one line"),
    },
    lists={},
    fields={
        "N": N_("the length N"),
        "K": N_("the number of worn-out plates K"),
        "durability": N_("a durability"),
    },
    input_rules={
        "endless": N_("The belt never wears out."),
    },
    phases={
        Phase.TURN: N_("Belt turns"),
        Phase.WALK: N_("Robots walk"),
        Phase.LOAD: N_("Load a robot"),
    },
    round_name=N_("round %(number)d"),
    facts={
        "durability": N_("the durability at each position"),
        "plates": N_("the durability of each plate, in the input’s order"),
        "robots": N_("the robots at each position"),
        "riders": N_("the robots on each plate, in the input’s order"),
        "worn": N_("the number of worn-out plates"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: waiting for exactly K worn-out plates, though the count can jump past K, "
        "and looking one position beyond the exit."
    ),
    prints=PrintWords(
        meanings={
            "durability": N_("the durability at each position"),
        },
        usage=N_(
            "Call it with the round k, from 1, the phase just played (“turn”, “walk” or “load”) "
            "and a grid of one row: the durability at positions 1 to 2N."
        ),
    ),
    marks={
        "end": MarkLook(N_("The belt stops"), "cross"),
        "worn": MarkLook(N_("A plate wears out"), "box"),
    },
    chart_title=N_("Worn-out plates"),
    log_scale=False,
    grid_key=N_(
        "Copied the board: the durability on the upper side and on the lower one, from left to "
        "right"
    ),
    position_of=lambda cell, shape: place_of(cell, shape.columns) + 1,
)
