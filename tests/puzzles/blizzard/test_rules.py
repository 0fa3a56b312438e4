"""The phases of Blizzard, as boards or lines before and after them.

A digit is a marble and . is an empty cell. A line is the spiral unwound from slot 1.
"""

import pytest

from engine.board.cells import Direction
from engine.board.grid import Grid
from engine.puzzles.blizzard.rules import Rules, Spiral
from engine.puzzles.blizzard.setup import Setup
from engine.puzzles.blizzard.spiral import board_of
from engine.reading.spells import Spell


def marbles(text):
    return bytes(map(int, text.replace(".", "0")))


def board(picture):
    return Grid.of(map(marbles, picture.split()))


FULL = "11111 22222 33.33 11111 22222"
STRIKES = {
    "up, across the spiral's walls": (FULL, Direction.UP, 2, "11.11 22.22 33.33 11111 22222"),
    "down, as far as its distance": (FULL, Direction.DOWN, 1, "11111 22222 33.33 11.11 22222"),
    "left": (FULL, Direction.LEFT, 2, "11111 22222 ...33 11111 22222"),
    "right": (FULL, Direction.RIGHT, 1, "11111 22222 33..3 11111 22222"),
    "beyond the line's end": ("... 1.. 2..", Direction.UP, 1, "... 1.. 2.."),
}
CLOSINGS = {
    "marbles slide inwards, round the corners": ("321 1.. 2.3", "..3 1.2 231"),
    "slot 1 is refilled": ("... ..2 131", "... 1.. 312"),
}
BURSTS = {
    "three in a row stay": ("1112", "1112", 0),
    "four burst, and score their values": ("122223", "1....3", 8),
    "the outermost run bursts too": ("133333", "1.....", 15),
    "all long runs burst together": ("1111222231", "........31", 12),
}
REGROUPINGS = {
    "a run becomes its length and its value": ("2231", "221311"),
    "the line can get shorter": ("111222", "3132"),
    "what does not fit is dropped": ("12312", "11121311"),
    "an empty line stays empty": ("", ""),
}


def test_the_line_starts_left_of_the_centre_and_winds_counter_clockwise():
    assert Rules().start(Setup(board("876 1.5 234"), ())).line == marbles("12345678")


@pytest.mark.parametrize(("before", "way", "distance", "after"), STRIKES.values(), ids=STRIKES)
def test_strike(before, way, distance, after):
    struck = Rules().strike(Rules().start(Setup(board(before), ())), Spell(way, distance))
    assert (board_of(struck.line, struck.size), struck.score) == (board(after), 0)


@pytest.mark.parametrize(("before", "after"), CLOSINGS.values(), ids=CLOSINGS)
def test_close_up(before, after):
    closed = Rules().close(Rules().start(Setup(board(before), ())))
    assert board_of(closed.line, closed.size) == board(after)


@pytest.mark.parametrize(("before", "after", "score"), BURSTS.values(), ids=BURSTS)
def test_burst(before, after, score):
    wave = Rules().wave(marbles(before))
    assert Rules().burst(Spiral(5, marbles(before)), wave) == Spiral(5, marbles(after), score)


@pytest.mark.parametrize(("before", "after"), REGROUPINGS.values(), ids=REGROUPINGS)
def test_regroup(before, after):
    assert Rules().regroup(Spiral(3, marbles(before))) == Spiral(3, marbles(after))


def test_waves_go_on_until_nothing_bursts():
    # The strike takes slot 7, the 3 between the 1s.
    setup = Setup(board_of(marbles("322111312213"), 5), (Spell(Direction.UP, 1),))
    played = list(Rules().play_round(setup, Rules().start(setup)))
    assert " ".join(phase for phase, _ in played) == "strike close burst close burst close regroup"
    assert played[-1][1] == Spiral(5, marbles("131113"), score=4 + 8, casts=1)
