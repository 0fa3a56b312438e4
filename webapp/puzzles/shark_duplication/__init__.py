"""Wizard Shark and Duplication, in words."""

from engine.puzzles.shark_duplication.sea import Phase
from webapp.languages import later
from webapp.presentation import MarkLook, Presentation
from webapp.puzzles.shark_duplication.contents import contents, details
from webapp.puzzles.shark_duplication.examples import EXAMPLES
from webapp.puzzles.shark_duplication.mistakes import MISTAKES
from webapp.puzzles.shark_duplication.prints import PRINTS
from webapp.puzzles.shark_duplication.scene import scene
from webapp.puzzles.shark_duplication.why import why

PRESENTATION = Presentation(
    title=later("Wizard Shark and Duplication"),
    summary=later("Fish swim and multiply while a shark hunts them. How many are left in the end?"),
    lines={
        "counts": later("the number of fish M and the number of rounds S"),
        "fish": later("a fish’s row, column and heading"),
        "shark": later("the shark’s row and column"),
    },
    lists={
        "fish": later(
            "M is %(count)d, so the shark’s row and column should come next, "
            "but %(found)s looks like one more fish."
        ),
    },
    fields={
        "M": later("the number of fish M"),
        "S": later("the number of rounds S"),
        "heading": later("the heading"),
    },
    input_rules={
        "million-fish": later("There are more than 1,000,000 fish after round %(round)d."),
    },
    phases={
        Phase.CAST: later("Cast"),
        Phase.SWIM: later("Swim"),
        Phase.HUNT: later("Hunt"),
        Phase.FADE: later("Fade"),
        Phase.DUPLICATE: later("Duplicate"),
    },
    examples=EXAMPLES,
    scene=scene,
    contents=contents,
    details=details,
    mistakes=MISTAKES,
    crash_causes=later(
        "Common causes: a negative index when a heading wraps from 1 to 8, no path chosen when "
        "nothing can be caught, and moving up to a million fish one by one."
    ),
    prints=PRINTS,
    why=why,
    marks={
        "stuck": MarkLook(later("Stuck"), "box"),
        "tie": MarkLook(later("Tie"), "bars"),
        "meal": MarkLook(later("Meal"), "dot"),
    },
    chart_title=later("Fish, on a log scale"),
    log_scale=True,
    editor_remarks={
        "rounds": later("The rounds run from 1 to 100."),
        "million": later(
            "The rounds were lowered, because the judge never has over a million fish."
        ),
        "most-fish": later("An input has at most 10 fish."),
        "last-fish": later("An input needs a fish. Add another before you remove this one."),
        "no-fish": later("There is no fish on that cell."),
    },
    grid_key=later("Copied the board: the number of fish on each cell"),
)
