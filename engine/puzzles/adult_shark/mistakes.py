"""The known mistakes of Adult Shark. Each overrides one of the rules."""

from typing_extensions import override

from engine.puzzles.adult_shark.rules import Phase, Rules, Sea
from engine.puzzles.adult_shark.setup import LAST_SECOND, Setup
from engine.simulation.rules import Mistake, Round


class PlaysSecond1001(Rules):
    @override
    def last_second(self) -> int:
        return LAST_SECOND + 1


class StopsBefore1000(Rules):
    @override
    def last_second(self) -> int:
        return LAST_SECOND - 1


class FadesBeforeChoosing(Rules):
    @override
    def play_round(self, setup: Setup, sea: Sea) -> Round[Sea]:
        sea = sea._replace(second=sea.second + 1)
        yield Phase.FADE, (sea := self.fade(sea))
        yield Phase.CHOOSE, (sea := self.choose(sea))
        yield Phase.MOVE, (sea := self.move(sea))
        yield Phase.EVICT, (sea := self.evict(sea))
        yield Phase.MARK, self.mark(sea)


class OneAtATime(Rules):
    @override
    def choose(self, sea: Sea) -> Sea:
        owners, chosen = dict(sea.owners), []
        for shark in sea.sharks:
            chosen.append(self.pick(shark, sea.moves[shark], owners))
            owners[chosen[-1].cell] = shark.number
        return sea._replace(chosen=chosen)


class ScentsLeaveToo(Rules):
    @override
    def evict(self, sea: Sea) -> Sea:
        after = super().evict(sea)
        if after is sea:
            return sea
        left = {shark.number for shark in after.sharks}
        return after._replace(
            owners={at: owner for at, owner in sea.owners.items() if owner in left}
        )


class FallbackKeepsHeading(Rules):
    @override
    def move(self, sea: Sea) -> Sea:
        arrivals = [
            new._replace(heading=old.heading) if new.cell in sea.owners else new
            for old, new in zip(sea.sharks, sea.chosen, strict=True)
        ]
        return super().move(sea._replace(chosen=arrivals))


MISTAKES = (
    Mistake(
        "plays-second-1001",
        PlaysSecond1001,
        "3 2 996\n0 0 0\n0 0 0\n1 0 2\n3 3\n1 4 2 3\n1 2 3 4\n1 3 4 2\n4 1 2 3\n4 2 3 1\n"
        "1 3 4 2\n4 2 1 3\n1 3 2 4\n",
        passes_samples=True,
    ),
    Mistake(
        "stops-before-1000",
        StopsBefore1000,
        "3 2 992\n0 0 0\n0 1 0\n2 0 0\n4 3\n1 2 3 4\n2 1 3 4\n3 1 2 4\n4 2 1 3\n2 4 1 3\n"
        "4 2 3 1\n3 2 1 4\n1 2 4 3\n",
        passes_samples=True,
    ),
    Mistake(
        "fades-before-choosing",
        FadesBeforeChoosing,
        "2 2 2\n0 2\n1 0\n2 1\n3 4 2 1\n4 2 3 1\n3 2 1 4\n4 3 1 2\n3 1 2 4\n3 2 4 1\n"
        "3 2 4 1\n4 3 2 1\n",
    ),
    Mistake(
        "one-at-a-time",
        OneAtATime,
        "2 2 1\n0 2\n1 0\n1 1\n1 4 2 3\n1 3 2 4\n4 2 3 1\n4 3 1 2\n1 3 4 2\n4 1 3 2\n"
        "1 2 3 4\n1 2 4 3\n",
    ),
    Mistake(
        "scents-leave-too",
        ScentsLeaveToo,
        "3 3 2\n1 0 0\n0 3 0\n2 0 0\n1 1 2\n2 1 3 4\n4 2 1 3\n2 4 1 3\n4 1 3 2\n1 4 3 2\n"
        "4 1 3 2\n2 1 4 3\n2 3 4 1\n2 1 4 3\n4 3 2 1\n2 4 3 1\n2 4 1 3\n",
    ),
    Mistake(
        "fallback-keeps-heading",
        FallbackKeepsHeading,
        "3 2 2\n0 1 0\n2 0 0\n0 0 0\n1 1\n4 3 2 1\n3 1 4 2\n1 3 4 2\n1 2 4 3\n1 4 2 3\n"
        "2 1 3 4\n3 2 1 4\n1 3 2 4\n",
    ),
)
