"""One hunt of Baby Shark, as boards before and after it. S is the shark, and a digit is a fish."""

import pytest

from engine.puzzles.baby_shark import BABY_SHARK
from engine.puzzles.baby_shark.rules import Rules
from tests.support.strategies import as_text


def tank(picture, **counters):
    rows = picture.replace(".", "0").replace("S", "9").split()
    return Rules().start(BABY_SHARK.read(as_text([[len(rows)], *rows])))._replace(**counters)


def hunted(before):
    *_, (_, after) = Rules().play_round(None, before)
    return after


HUNTS = {
    "the nearest fish is eaten": ("..1 ... S1.", "..1 ... .S.", 1),
    "of the nearest, the topmost": ("... .S1 .1.", "... ..S .1.", 1),
    "of the topmost, the leftmost": ("... 1S1 ...", "... S.1 ...", 1),
    "the topmost wins though left is searched first": (
        ".S.1 1... .... ....",
        "...S 1... .... ....",
        2,
    ),
    "a fish of its own size is passed, not eaten": ("S21 333 ...", ".2S 333 ...", 2),
    "a larger fish forces a detour": ("S31 .3. ...", ".3S .3. ...", 6),
    "distance is by route, not as the crow flies": ("S31 .3. .1.", ".31 .3. .S.", 3),
}
ENDS = {
    "no fish is left": "S. ..",
    "only fish of its own size are left": "S2 22",
    "larger fish close the way, and it cannot swim diagonally": "S3 31",
}
GROWTH = {
    "a meal counts 1, whatever its size": ("S3 ..", (4, 0), (4, 1)),
    "as many meals as its size make it grow, and the count restarts": ("S1 ..", (2, 1), (3, 0)),
    "a larger shark needs more meals": ("S1 ..", (3, 1), (3, 2)),
    "it grows past 9": ("S6 ..", (9, 8), (10, 0)),
}


@pytest.mark.parametrize(("before", "after", "seconds"), HUNTS.values(), ids=HUNTS)
def test_one_hunt(before, after, seconds):
    played, expected = hunted(tank(before, clock=10)), tank(after)
    assert (played.fish, played.shark) == (expected.fish, expected.shark)
    assert played.clock == 10 + seconds


@pytest.mark.parametrize("board", ENDS.values(), ids=ENDS)
def test_a_search_that_finds_nothing_ends_the_run_and_takes_no_time(board):
    assert hunted(tank(board)) == tank(board, stopped=True)


@pytest.mark.parametrize(("board", "before", "after"), GROWTH.values(), ids=GROWTH)
def test_size_and_meals(board, before, after):
    played = hunted(tank(board, size=before[0], meals=before[1]))
    assert (played.size, played.meals) == after


def test_the_starting_cell_is_empty_water():
    assert hunted(hunted(tank("1S1 333 ..."))).clock == 3


def test_the_candidate_that_is_explained_as_chosen_is_the_prey():
    timeline = BABY_SHARK.play(BABY_SHARK.read("3\n0 0 1\n1 9 1\n1 1 1\n"))
    steps = [timeline[index] for index in timeline.steps_of("choose")]
    assert len(steps) == 6
    assert [step.events[0].candidates[0] for step in steps] == [step.state.prey for step in steps]
