"""What wrong solutions of Wizard Shark and Blizzard do in place of one rule."""

from collections.abc import Sequence

from engine.puzzle import Mistake
from engine.puzzles.blizzard import rules as right
from engine.puzzles.blizzard.rules import Spiral
from engine.puzzles.blizzard.spiral import Line, Run
from engine.spells import Spell


def first_slot_not_refilled(spiral: Spiral) -> Spiral:
    return spiral._replace(line=spiral.line[:1] + spiral.line[1:].replace(b"\0", b""))


def old_tail_stays(spiral: Spiral) -> Spiral:
    line = right.regroup(spiral).line
    return spiral._replace(line=line + spiral.line[len(line) :])


def last_run_untested(line: Line) -> Sequence[Run]:
    return [run for run in right.tested(line) if run.slots[-1] < len(line)]


def one_run_at_a_time(runs: Sequence[Run]) -> Sequence[Run]:
    return runs[:1]


def strike_scores(spiral: Spiral, spell: Spell) -> Spiral:
    after = right.strike(spiral, spell)
    return after._replace(score=spiral.score + sum(spiral.line) - sum(after.line))


MISTAKES = (
    Mistake(
        "first-slot-not-refilled",
        "close",
        first_slot_not_refilled,
        "5 1\n0 0 0 0 0\n1 1 1 2 0\n3 3 0 2 0\n1 1 1 1 0\n0 0 0 0 0\n3 2\n",
    ),
    Mistake(
        "old-tail-stays",
        "regroup",
        old_tail_stays,
        "5 2\n0 0 0 0 0\n3 3 2 2 0\n2 3 0 2 0\n3 1 1 1 0\n0 0 0 0 0\n3 2\n2 1\n",
        passes_samples=True,
    ),
    Mistake(
        "last-run-untested",
        "tested",
        last_run_untested,
        "3 1\n0 0 0\n1 0 1\n1 2 1\n2 1\n",
        passes_samples=True,
    ),
    Mistake(
        "one-run-at-a-time",
        "wave",
        one_run_at_a_time,
        "5 1\n0 0 0 2 2\n1 3 3 3 1\n1 2 0 1 2\n1 1 1 3 1\n2 2 2 1 1\n4 2\n",
        passes_samples=True,
    ),
    Mistake(
        "no-chain-bursts",
        "most_waves",
        1,
        "5 1\n0 0 0 0 0\n1 1 1 2 0\n0 1 0 2 0\n0 2 1 2 0\n0 0 0 0 0\n2 1\n",
    ),
    Mistake("strike-scores", "strike", strike_scores, "3 1\n0 0 0\n1 0 0\n1 2 0\n2 1\n"),
)
