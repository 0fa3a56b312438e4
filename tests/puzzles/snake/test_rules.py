"""Boards are drawn with 1 for the tail, 2, 3... along the body, an arrow for the head, @ apples."""

from collections import deque

import pytest
from hypothesis import example, given

from engine.board.cells import Direction, neighbour
from engine.puzzles.snake import SNAKE, events
from engine.puzzles.snake.rules import Crash, Game, Obstacle, Rules
from engine.puzzles.snake.setup import Side
from tests.puzzles.snake import reference
from tests.support.inputs import LONGEST_SNAKE, SMALL_SNAKE, TAIL_FIRST
from tests.support.strategies import snake_inputs

ARROWS = {"^": Direction.UP, ">": Direction.RIGHT, "v": Direction.DOWN, "<": Direction.LEFT}


def game(picture, schedule=None):
    rows = picture.split()
    marks = [(mark, (r, c)) for r, row in enumerate(rows, 1) for c, mark in enumerate(row, 1)]
    arrow, head = next(entry for entry in marks if entry[0] in ARROWS)
    body = [cell for mark, cell in sorted(marks) if mark.isdigit()] + [head]
    apples = {cell for mark, cell in marks if mark == "@"}
    return Game(len(rows), apples, schedule or {}, head, deque(body), set(body), ARROWS[arrow])


def play(text):
    return SNAKE.play(SNAKE.read(text))


LEFT, RIGHT = {1: Side.LEFT}, {1: Side.RIGHT}
SECONDS = {
    "a lone head moves on": (">.. ... ...", None, ".>. ... ..."),
    "the tail follows": ("1>. ... ...", None, ".1> ... ..."),
    "the tail follows round a corner": ("12. .v. ...", None, ".1. .2. .v."),
    "an apple is eaten and the tail stays": ("1>@ ... ...", None, "12> ... ..."),
    "an apple beside the way stays": (">.. .@. ...", None, ".>. .@. ..."),
    "D turns clockwise, after the move": (">.. ... ...", RIGHT, ".v. ... ..."),
    "L turns counter-clockwise, after the move": ("... >.. ...", LEFT, "... .^. ..."),
    "L from facing up is left": ("... ... .^.", LEFT, "... .<. ..."),
    "D from facing left is up": ("... ..< ...", RIGHT, "... .^. ..."),
    "a later turn does nothing yet": (">.. ... ...", {2: Side.RIGHT}, ".>. ... ..."),
    "a meal and a turn share a second": (">@. ... ...", RIGHT, "1v. ... ..."),
    "the cell behind the tail is free": ("... .^1 .32", None, ".^. .3. .21"),
}
CRASHES = {
    "the top wall": (".^ ..", Obstacle.WALL),
    "the right wall": (".> ..", Obstacle.WALL),
    "the bottom wall": (".. v.", Obstacle.WALL),
    "the left wall": ("<. ..", Obstacle.WALL),
    "the body": ("123 .^4 ...", Obstacle.BODY),
    "the tail, which has not left yet": ("12 ^3", Obstacle.BODY),
}


@pytest.mark.parametrize(("before", "schedule", "after"), SECONDS.values(), ids=SECONDS)
def test_one_second(before, schedule, after):
    played, expected = game(before, schedule), game(after, schedule)
    expected.second = 1
    assert next(Rules().seconds(played))[0] == expected.head
    assert played == expected


@pytest.mark.parametrize(("before", "obstacle"), CRASHES.values(), ids=CRASHES)
def test_a_crash_leaves_the_board_as_it_was(before, obstacle):
    played, expected = game(before, RIGHT), game(before, RIGHT)
    expected.second = 1
    expected.crash = Crash(neighbour(expected.head, expected.heading), obstacle)
    assert list(Rules().seconds(played)) == []
    assert played == expected


ANSWERS = {
    "the answer is the second of the crash": ("2\n0\n1\n9 D\n", 2),
    "X counts from the start of the game": ("2\n0\n2\n1 D\n2 D\n", 4),
    "the heading is kept after the last turn": ("3\n0\n1\n1 D\n", 4),
    "turns after the crash are unused": ("3\n0\n2\n1 D\n10000 L\n", 4),
    "the starting cell is solid": (TAIL_FIRST, 4),
    "an eaten apple is gone": ("2\n2\n1 2\n2 1\n5\n1 D\n2 D\n3 D\n4 D\n5 D\n", 7),
    "the longest game": (LONGEST_SNAKE, 10_000),
}


@pytest.mark.parametrize(("text", "answer"), ANSWERS.values(), ids=ANSWERS)
def test_whole_game(text, answer):
    timeline = play(text)
    assert (timeline.answer, timeline.last) == (str(answer), answer)


def test_events_say_what_happened():
    timeline = play(SMALL_SNAKE)
    assert timeline[0].events == ()
    assert timeline[2].events == (events.Advanced((1, 3), Direction.RIGHT), events.Ate((1, 3)))
    assert timeline[3].events == (
        events.Advanced((1, 4), Direction.RIGHT),
        events.Trailed((1, 2)),
        events.Turned(Side.RIGHT, Direction.DOWN),
    )
    assert timeline[9].first(events.Turned) == events.Turned(Side.LEFT, Direction.DOWN)
    assert timeline[12].events == (events.Crashed((8, 2), Obstacle.WALL, into_tail=False),)


def test_the_crash_step_keeps_the_tail_in_place():
    timeline = play(TAIL_FIRST)
    assert timeline[4].events == (events.Crashed((1, 1), Obstacle.BODY, into_tail=True),)
    assert timeline[4].state == timeline[3].state


@pytest.mark.parametrize("index", [-1, 13])
def test_there_is_no_step_outside_the_game(index):
    with pytest.raises(IndexError):
        play(SMALL_SNAKE)[index]


@given(snake_inputs())
@example(LONGEST_SNAKE)
def test_it_agrees_with_the_reference_at_every_step(text):
    timeline = SNAKE.play(SNAKE.read(text))
    expected = []
    answer = reference.snake(text, watch=lambda *state: expected.append(state))
    boards = [step.state for step in timeline]
    assert [(b.body, b.heading.value, set(b.apples)) for b in boards] == [*expected, expected[-1]]
    assert timeline.answer == str(answer)
