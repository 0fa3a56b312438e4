"""The known mistakes of Robots on a Conveyor Belt. Each overrides one of the rules."""

from collections.abc import Callable, Mapping

from typing_extensions import override

from engine.puzzles.conveyor_belt.belt import Belt, each_of
from engine.puzzles.conveyor_belt.rules import Phase, Rules
from engine.puzzles.conveyor_belt.setup import Setup
from engine.simulation.rules import Mistake


class LeavesOnlyAfterWalk(Rules):
    @override
    def turn(self, belt: Belt) -> None:
        self.turn_plates(belt)
        self.carry(belt)


class LeavesOnlyAfterTurn(Rules):
    @override
    def walk(self, belt: Belt) -> None:
        """Robots may go all the way round, and then the oldest is no longer the one ahead."""
        for place in sorted(each_of(belt.robots), key=belt.numbers.__getitem__):
            if not belt.forward(1 << place) & (belt.robots | belt.worn):
                self.step(belt, place)


class ExitAtTheFarEnd(Rules):
    @override
    def exit(self, setup: Setup) -> int:
        return 2 * setup.length - 1


class NewestWalksFirst(Rules):
    @override
    def walk(self, belt: Belt) -> None:
        for place in each_of(belt.walkers):
            self.step(belt, place)
        belt.robots &= ~belt.exit


class WaitingRobotIsLost(Rules):
    @override
    def walk(self, belt: Belt) -> None:
        for place in each_of(belt.robots & belt.exit - 1):
            if belt.walkers >> place & 1:
                self.step(belt, place)
            else:
                belt.robots ^= 1 << place
        belt.robots &= ~belt.exit


class RobotsDoNotRide(Rules):
    @override
    def carry(self, belt: Belt) -> None:
        pass


class ExitTakesNoWear(Rules):
    @override
    def wear_by_walking(self, belt: Belt, place: int) -> None:
        if 1 << place != belt.exit:
            super().wear_by_walking(belt, place)


class LoadsFirst(Rules):
    @override
    def phases(self) -> Mapping[str, Callable[[Belt], None]]:
        return {Phase.LOAD: self.load, Phase.TURN: self.turn, Phase.WALK: self.walk}


MISTAKES = (
    Mistake("leaves-only-after-walk", LeavesOnlyAfterWalk, "3 3\n1 1 2 2 2 1\n"),
    Mistake("leaves-only-after-turn", LeavesOnlyAfterTurn, "3 5\n1 1 1 1 1 1\n"),
    Mistake("exit-at-the-far-end", ExitAtTheFarEnd, "2 3\n1 1 1 1\n"),
    Mistake("newest-walks-first", NewestWalksFirst, "4 5\n2 1 1 1 1 2 2 1\n"),
    Mistake("waiting-robot-is-lost", WaitingRobotIsLost, "4 3\n1 1 1 1 2 2 2 1\n"),
    Mistake("robots-do-not-ride", RobotsDoNotRide, "2 2\n1 1 1 1\n"),
    Mistake("exit-takes-no-wear", ExitTakesNoWear, "3 3\n1 1 1 1 1 1\n"),
    Mistake("loads-first", LoadsFirst, "2 1\n2 1 1 1\n"),
)
