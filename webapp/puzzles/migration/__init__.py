"""The words and examples of Population Movement."""

from random import Random

from engine.puzzles.migration.rules import Phase
from engine.puzzles.migration.waves import wave
from webapp.presentation.puzzle import Example, MarkLook, MistakeWords, Presentation, PrintWords
from webapp.puzzles.migration.scene import contents, scene
from webapp.puzzles.migration.statement import STATEMENT
from webapp.wording.languages import N_

_EXAMPLES = (
    Example(
        N_("Four unions in one day"),
        N_("Each union gets an average of its own, and the day counts once."),
        "5 10 20\n80 65 95 10 25\n85 50 90 45 40\n20 95 15 90 92\n35 48 30 60 75\n5 99 70 22 88\n",
        step=2,
    ),
    Example(
        N_("A border opens late"),
        N_("One day’s average brings another gap into range."),
        "3 5 12\n20 30 37\n24 60 44\n90 58 31\n",
        step=4,
    ),
    Example(
        N_("A wave crosses the board"),
        N_("A single border opens each day, for 300 days."),
        wave(Random(1), 20, 300).text(),
        step=452,
    ),
)

_MISTAKES = {
    "counts-unions": MistakeWords(
        N_("Unions are counted, not days"),
        N_("The count rises for each union, so a day with two unions counts twice."),
        N_("Add 1 after the whole board has been searched, if any union was found."),
    ),
    "marks-before-testing": MistakeWords(
        N_("A neighbour is marked before its gap is tested"),
        N_(
            "A country behind a shut border is marked as visited, so it cannot join by another way."
        ),
        N_("Mark a neighbour only when it joins the union."),
    ),
    "one-average-for-all": MistakeWords(
        N_("All unions share one average"),
        N_("Every country with an open border is levelled together, even in separate unions."),
        N_("Start a new total and a new list of cells for each union."),
    ),
    "limits-excluded": MistakeWords(
        N_("A gap of exactly L or R stays shut"),
        N_("Both limits belong to the range, but the test leaves them out."),
        N_("Test for L ≤ gap ≤ R."),
    ),
    "rounds-up": MistakeWords(
        N_("The average is rounded up"),
        N_("The remainder of the division is lost, so the average is rounded down."),
        N_("Use whole-number division."),
    ),
    "counts-the-quiet-day": MistakeWords(
        N_("The last, quiet day is counted"),
        N_("The day on which no border opens is counted too, so every answer is 1 too high."),
        N_("Leave the loop before you add 1."),
    ),
    "new-values-on-the-same-day": MistakeWords(
        N_("New populations are used on the same day"),
        N_("A later union takes in countries that are already levelled, by their new populations."),
        N_("Keep one visited array for the whole day, or level out only after the search."),
    ),
    "only-right-and-down": MistakeWords(
        N_("A union grows only right and down"),
        N_("Countries that are reached by going up or left are missed."),
        N_("Search in all four directions."),
    ),
}

PRESENTATION = Presentation(
    title=N_("Population Movement"),
    summary=N_("Neighbouring countries unite and share out their people. For how many days?"),
    lines={
        "counts": N_("the board size N and the gaps L and R"),
    },
    lists={},
    fields={
        "N": N_("the board size N"),
        "L": N_("the least gap L"),
        "R": N_("the greatest gap R"),
        "population": N_("a population"),
    },
    input_rules={
        "empty-range": N_("L is %(least)d and R is %(greatest)d, so no border can open."),
        "too-many-days": N_(
            "People move for more than the statement’s %(most)d days. We play up to day %(last)d."
        ),
    },
    phases={
        Phase.OPEN: N_("Open borders"),
        Phase.UNITE: N_("Unite"),
        Phase.LEVEL: N_("Level out"),
    },
    round_name=N_("day %(number)d"),
    facts={
        "people": N_("the populations"),
        "days": N_("the count of days"),
    },
    statement=STATEMENT,
    examples=_EXAMPLES,
    scene=scene,
    contents=contents,
    details=contents,
    mistakes=_MISTAKES,
    crash_causes=N_(
        "Common causes: a recursive search that goes 2,500 calls deep, a loop that never ends, and "
        "making a new visited array for every cell."
    ),
    prints=PrintWords(
        meanings={
            "people": N_("the population of each country"),
        },
        usage=N_(
            "Call it after each day on which people move, with the day k, from 1, the phase "
            "“level” and the populations."
        ),
    ),
    marks={
        "quiet": MarkLook(N_("Nobody moves"), "cross"),
        "unions": MarkLook(N_("Several unions"), "diamond"),
    },
    chart_title=N_("Borders that are open"),
    log_scale=False,
    grid_key=N_("Copied the board: the population of each country"),
)
