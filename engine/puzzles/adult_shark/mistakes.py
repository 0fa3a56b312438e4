"""What wrong solutions of Adult Shark do in place of one rule."""

from engine.puzzle import Mistake
from engine.puzzles.adult_shark import rules as right
from engine.puzzles.adult_shark.rules import Rules
from engine.puzzles.adult_shark.sea import Phase, Sea
from engine.puzzles.adult_shark.setup import LAST_SECOND

_FADE_FIRST = (Phase.FADE, Phase.CHOOSE, Phase.MOVE, Phase.EVICT, Phase.MARK)


def one_at_a_time(rules: Rules, sea: Sea) -> Sea:
    owners, chosen = dict(sea.owners), []
    for shark in sea.sharks:
        chosen.append(right.pick(shark, sea.moves[shark], owners))
        owners[chosen[-1].cell] = shark.number
    return sea._replace(chosen=chosen)


def scents_leave_too(rules: Rules, sea: Sea) -> Sea:
    after = right.evict(rules, sea)
    if after is sea:
        return sea
    left = {shark.number for shark in after.sharks}
    return after._replace(owners={at: owner for at, owner in sea.owners.items() if owner in left})


def fallback_keeps_heading(rules: Rules, sea: Sea) -> Sea:
    arrivals = [
        new._replace(heading=old.heading) if new.cell in sea.owners else new
        for old, new in zip(sea.sharks, sea.chosen, strict=True)
    ]
    return right.move(rules, sea._replace(chosen=arrivals))


MISTAKES = (
    Mistake(
        "plays-second-1001",
        "last_second",
        LAST_SECOND + 1,
        "3 2 996\n0 0 0\n0 0 0\n1 0 2\n3 3\n1 4 2 3\n1 2 3 4\n1 3 4 2\n4 1 2 3\n4 2 3 1\n"
        "1 3 4 2\n4 2 1 3\n1 3 2 4\n",
        passes_samples=True,
    ),
    Mistake(
        "stops-before-1000",
        "last_second",
        LAST_SECOND - 1,
        "3 2 992\n0 0 0\n0 1 0\n2 0 0\n4 3\n1 2 3 4\n2 1 3 4\n3 1 2 4\n4 2 1 3\n2 4 1 3\n"
        "4 2 3 1\n3 2 1 4\n1 2 4 3\n",
        passes_samples=True,
    ),
    Mistake(
        "fades-before-choosing",
        "order",
        _FADE_FIRST,
        "2 2 2\n0 2\n1 0\n2 1\n3 4 2 1\n4 2 3 1\n3 2 1 4\n4 3 1 2\n3 1 2 4\n3 2 4 1\n"
        "3 2 4 1\n4 3 2 1\n",
    ),
    Mistake(
        "one-at-a-time",
        "choose",
        one_at_a_time,
        "2 2 1\n0 2\n1 0\n1 1\n1 4 2 3\n1 3 2 4\n4 2 3 1\n4 3 1 2\n1 3 4 2\n4 1 3 2\n"
        "1 2 3 4\n1 2 4 3\n",
    ),
    Mistake(
        "scents-leave-too",
        "evict",
        scents_leave_too,
        "3 3 2\n1 0 0\n0 3 0\n2 0 0\n1 1 2\n2 1 3 4\n4 2 1 3\n2 4 1 3\n4 1 3 2\n1 4 3 2\n"
        "4 1 3 2\n2 1 4 3\n2 3 4 1\n2 1 4 3\n4 3 2 1\n2 4 3 1\n2 4 1 3\n",
    ),
    Mistake(
        "fallback-keeps-heading",
        "move",
        fallback_keeps_heading,
        "3 2 2\n0 1 0\n2 0 0\n0 0 0\n1 1\n4 3 2 1\n3 1 4 2\n1 3 4 2\n1 2 4 3\n1 4 2 3\n"
        "2 1 3 4\n3 2 1 4\n1 3 2 4\n",
    ),
)
