"""Overriding one rule changes the run, its states and its events, with nothing else touched."""

import pytest

from engine.board.cells import Direction
from engine.puzzles.shark_duplication.events import Swam
from engine.puzzles.snake.rules import Rules as SnakeRules
from engine.simulation.rules import can_combine
from tests.support.inputs import MISTAKES, SHARK, SNAKE, TAIL_FIRST


def run(puzzle, text, *ids):
    return puzzle.play(puzzle.read(text), [MISTAKES[id] for id in ids])


@pytest.mark.parametrize(
    ("puzzle", "text", "id", "right", "wrong"),
    [
        (SNAKE, TAIL_FIRST, "no-self-collision", "4", "5"),
        (SNAKE, TAIL_FIRST, "never-grows", "4", "5"),
        (SNAKE, TAIL_FIRST, "count-survived", "4", "3"),
        (SHARK, "1 8\n1 3 4\n3 1\n", "clockwise", "1", "3"),
        (SHARK, "1 8\n1 3 4\n3 1\n", "tie-last", "1", "27"),
        (SHARK, "1 10\n1 2 4\n4 3\n", "stuck-vanishes", "7", "2"),
        (SHARK, "1 12\n4 1 2\n2 1\n", "smell-whole-path", "1", "84"),
        (SHARK, "1 10\n1 3 5\n3 4\n", "smell-1-round", "1", "29"),
        (SHARK, "1 2\n4 1 2\n2 1\n", "copies-before-shark", "1", "0"),
    ],
)
def test_an_override_changes_the_answer(puzzle, text, id, right, wrong):
    assert (run(puzzle, text).answer, run(puzzle, text, id).answer) == (right, wrong)


def test_events_follow_the_overridden_rule():
    swim = run(SHARK, "1 1\n1 2 3\n4 4\n", "clockwise")[2].first(Swam)
    assert [heading for heading, _ in swim.barred] == [Direction.UP, Direction.UP_RIGHT]
    assert swim.arrival == ((1, 3), Direction.RIGHT)


def test_the_timeline_follows_a_body_that_is_torn_apart():
    class FreesTheNeck(SnakeRules):
        def trail(self, game):
            neck = game.body[-2]
            game.body.remove(neck)
            return neck

    timeline = SNAKE.simulator.timeline(SNAKE.read("5\n1\n1 2\n1\n9 D\n"), FreesTheNeck(), None)
    assert timeline[3].state.body == ((1, 1), (1, 4))


@pytest.mark.parametrize(
    "pair",
    [
        ("no-revisit", "order-udlr"),
        ("no-revisit", "offgrid-step-skipped"),
        ("offgrid-step-skipped", "order-udlr"),
        ("eats-start-cell", "smell-whole-path"),
        ("smell-3-rounds", "smell-accumulates"),
        ("relative-times", "turn-late"),
        ("apple-zero-based", "apple-transposed"),
    ],
    ids="+".join,
)
def test_mistakes_in_neighbouring_rules_combine(pair):
    assert can_combine(MISTAKES[id] for id in pair)


def test_two_versions_of_one_rule_do_not_combine():
    assert not can_combine([MISTAKES["turn-early"], MISTAKES["turn-late"]])
