"""The words and examples of Wizard Shark and Blizzard."""

from engine.puzzles.blizzard.rules import Phase
from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import board_of
from engine.reading.spells import Spell
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.blizzard.scene import contents, scene
from webapp.puzzles.blizzard.statement import STATEMENT
from webapp.wording.languages import N_


def _text(size: int, line: str, *casts: tuple[int, int]) -> str:
    spells = tuple(Spell(Setup.WAYS[way], distance) for way, distance in casts)
    return Setup(board_of(bytes(map(int, line)), size), spells).text()


_EXAMPLES = (
    Example(
        N_("A chain of bursts"),
        N_("Each wave brings together the marbles of the next."),
        _text(7, "1113321222333111233112113331113113331333233", (1, 3), (3, 2), (3, 3)),
        step=2,
    ),
    Example(
        N_("No room to regroup"),
        N_("Single marbles become pairs, and the outer ones fall off the board."),
        _text(5, "123122313211232", (4, 1), (3, 2)),
        step=3,
    ),
    Example(
        N_("Ten casts"),
        N_("On a larger board, several runs burst at once."),
        _text(
            13,
            "3222122213331133212221122322322233322212111233313222113113122233313233"
            "3111233312233322233322122233311123233312233311123122132322111221132211",
            *zip((4, 3, 4, 1, 3, 1, 2, 3, 2, 4), (6, 4, 1, 6, 2, 1, 3, 4, 3, 5), strict=True),
        ),
        step=3,
    ),
)


_MISTAKES = {
    "first-slot-not-refilled": MistakeWords(
        N_("Slot 1 is never refilled"),
        N_(
            "Closing up starts one slot too late. Once slot 1 is empty, the line seems to hold no "
            "marbles."
        ),
        N_("Rebuild the line from all of its marbles, starting at slot 1."),
    ),
    "old-tail-stays": MistakeWords(
        N_("Old marbles survive Regroup"),
        N_(
            "The new line is written over the old one. If it is shorter, the old end is still "
            "there."
        ),
        N_("Build the new line in an empty array, or clear every slot after its end."),
    ),
    "last-run-untested": MistakeWords(
        N_("The outermost run never bursts"),
        N_("A run is only tested when a different marble follows it, and none follows the last."),
        N_("Test the open run once more after the loop."),
    ),
    "one-run-at-a-time": MistakeWords(
        N_("Runs burst one at a time"),
        N_(
            "The line closes up after each run, so a long run further out may take in marbles "
            "that should have stayed."
        ),
        N_("Remove every run of four or more first, and only then close up."),
    ),
    "no-chain-bursts": MistakeWords(
        N_("Only one wave bursts"),
        N_("Closing up can make new runs of four or more, and those are left standing."),
        N_("Repeat Burst and Close up until nothing bursts."),
    ),
    "strike-scores": MistakeWords(
        N_("Struck marbles score"),
        N_(
            "The marbles that the strike destroys are added to the score. Only those that burst "
            "count."
        ),
        N_("Add to the score in Burst alone."),
    ),
    "single-run-vanishes": MistakeWords(
        N_("A line of one run vanishes"),
        N_("When all the marbles that are left are equal, Regroup writes no pair for them."),
        N_("Write the last run’s pair after the loop, even if it is also the first run."),
    ),
}


PRESENTATION = Presentation(
    title=N_("Wizard Shark and Blizzard"),
    summary=N_(
        "Ice strikes a spiral of marbles, which close up, burst and regroup. What is the score?"
    ),
    lines={
        "counts": N_("the board size N and the number of casts M"),
        "spell": N_("a direction d and a distance s"),
    },
    lists={"spell": N_("M is %(count)d, but %(found)s looks like one more line of d and s.")},
    fields={
        "N": N_("the board size N"),
        "M": N_("the number of casts M"),
        "marble": N_("a cell’s value"),
        "d": N_("the direction"),
        "s": N_("the distance s"),
    },
    input_rules={
        "even-size": N_("N must be odd, so that the board has a centre, but it is %(size)d."),
        "centre": N_("The centre is the shark’s cell, and must be 0."),
        "gap": N_("The line of marbles has a gap, which closes after the first strike."),
        "long-run": N_("The line starts with %(length)d equal marbles in a row."),
    },
    phases={
        Phase.STRIKE: N_("Strike"),
        Phase.CLOSE: N_("Close up"),
        Phase.BURST: N_("Burst"),
        Phase.REGROUP: N_("Regroup"),
    },
    round_name=N_("cast %(number)d"),
    facts={
        "board": N_("the marbles on the board"),
        "line": N_("the line of marbles"),
        "score": N_("the score"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: reading the first marble of an empty line, a strike beyond the line’s end, "
        "and Regroup writing past the last slot."
    ),
    prints=PrintWords(
        meanings={"marbles": N_("each marble’s value")},
        usage=N_(
            "Call it with the cast k, from 1, the phase just played (“strike”, “close”, “burst” or "
            "“regroup”) and the N by N board."
        ),
    ),
    marks={
        "chain": MarkLook(N_("Chain burst"), "triangle"),
        "burst": MarkLook(N_("Burst"), "dot"),
    },
    chart_title=N_("Score"),
    log_scale=False,
    grid_key=N_("Copied the board: each marble’s value"),
)
