"""In the boards, a digit is a fish with that heading, S the shark, ~ a smell."""

from collections import Counter

import pytest
from hypothesis import given

from engine.board.cells import Direction
from engine.puzzles.shark_duplication import SHARK_DUPLICATION, events
from engine.puzzles.shark_duplication.rules import Rules
from engine.puzzles.shark_duplication.sea import Barrier, Phase, Sea, Smell
from engine.puzzles.shark_duplication.setup import HEADINGS
from tests.puzzles.shark_duplication import reference
from tests.support.inputs import HUGE_ANSWER, HUGE_SHARK, SMALL_SHARK, shared_input
from tests.support.strategies import shark_inputs

ROUND = 5


def played(phase, before):
    return getattr(Rules(), phase)(before)


def sea(picture, smell_dated=ROUND):
    cells = {
        (r, c): marks
        for r, row in enumerate(picture.split("/"), 1)
        for c, marks in enumerate(row.split(), 1)
    }
    assert len(cells) == 16
    fish = Counter(
        (at, HEADINGS[int(m)]) for at, marks in cells.items() for m in marks if m.isdigit()
    )
    smells = {at: Smell(smell_dated, smell_dated + 2) for at in cells if "~" in cells[at]}
    return Sea(ROUND, dict(fish), next(at for at in cells if "S" in cells[at]), smells, {})


def play(text):
    return SHARK_DUPLICATION.play(SHARK_DUPLICATION.read(text))


SWIMS = {
    "each heading leads its own way": (
        ". . . . / . 12345678 . . / . . . . / . . . S",
        "2 3 4 . / 1 . 5 . / 8 7 6 . / . . . S",
    ),
    "the edge turns a fish counter-clockwise": (
        ". 3 . . / . . . . / . . . . / . . . S",
        "1 . . . / . . . . / . . . . / . . . S",
    ),
    "heading 1 wraps to 8": (
        ". . . . / S 1 . . / . . . . / . . . .",
        ". . . . / S . . . / 8 . . . / . . . .",
    ),
    "a smell bars the way": (
        ". . . . / . 5 ~ . / . . . . / . . . S",
        ". . 4 . / . . ~ . / . . . . / . . . S",
    ),
    "the eighth heading is tried too": (
        "4 . . . / ~ S . . / . . . . / . . . .",
        ". 5 . . / ~ S . . / . . . . / . . . .",
    ),
    "a boxed-in fish stays, heading unchanged": (
        "4 ~ . . / ~ S . . / . . . . / . . . .",
        "4 ~ . . / ~ S . . / . . . . / . . . .",
    ),
    "fish leave a smell and the shark's cell": (
        "~5 . . . / S5 . . . / . . . . / . . . .",
        "~ 5 . . / S 5 . . / . . . . / . . . .",
    ),
    "fish do not bar each other, and groups merge": (
        ". 123 . . / . . . . / . . . . / . . . S",
        "111 . . . / . . . . / . . . . / . . . S",
    ),
}
HUNTS = {
    "the largest catch wins": (
        "S 1 . . / . . . . / . . . . / 11 . . .",
        ". 1 . . / . . . . / . . . . / S~ . . .",
    ),
    "with nothing to catch it still walks: up, up, up": (
        ". . . . / . . . . / . . . . / . . S .",
        ". . S . / . . . . / . . . . / . . . .",
    ),
    "up comes before left": (
        ". . . 1 / . . . . / . . . . / 1 . . S",
        ". . . S~ / . . . . / . . . . / 1 . . .",
    ),
    "left comes before down": (
        "1 . . S / . . . . / . . . . / . . . 1",
        "S~ . . . / . . . . / . . . . / . . . 1",
    ),
    "down comes before right": (
        "S . . 1 / . . . . / . . . . / 1 . . .",
        ". . . 1 / . . . . / . . . . / S~ . . .",
    ),
    "a cell entered twice scores once": (
        "S 11 . . / . . . . / . . . . / 111 . . .",
        ". 11 . . / . . . . / . . . . / S~ . . .",
    ),
    "fish on the starting cell are safe": (
        "S1 . . . / . . . . / . . . . / 11 . . .",
        "1 . . . / . . . . / . . . . / S~ . . .",
    ),
    "unless the shark steps back there": (
        "S11 . . . / . . . . / . . . . / 1 . . .",
        "~ . . . / S . . . / . . . . / 1 . . .",
    ),
    "smells never stop the shark, and only cells that lost fish smell": (
        "S . . . / ~ . . . / . . . . / 1 . . .",
        ". . . . / ~ . . . / . . . . / S~ . . .",
    ),
    "fish on all three cells go": (
        "S 1 23 4 / . . . . / . . . . / . . . .",
        ". ~ ~ S~ / . . . . / . . . . / . . . .",
    ),
}
ONE_SMELL = "S . . ~ / . . . . / . . . . / . . . ."


@pytest.mark.parametrize(("before", "after"), SWIMS.values(), ids=SWIMS)
def test_swim(before, after):
    assert played(Phase.SWIM, sea(before)) == sea(after)


@pytest.mark.parametrize(("before", "after"), HUNTS.values(), ids=HUNTS)
def test_hunt(before, after):
    assert played(Phase.HUNT, sea(before)) == sea(after)


def test_a_new_kill_restarts_a_smell_and_does_not_add_to_it():
    before = sea("S . . ~1 / . . . . / . . . . / . . . .", smell_dated=ROUND - 1)
    assert played(Phase.HUNT, before).smells == {(1, 4): Smell(ROUND, ROUND + 2)}


@pytest.mark.parametrize(("age", "left"), [(0, 1), (1, 1), (2, 0)])
def test_a_smell_fades_when_it_is_two_rounds_old(age, left):
    assert len(played(Phase.FADE, sea(ONE_SMELL, ROUND - age)).smells) == left


def test_duplicates_land_as_they_were_cast_even_on_a_smell_or_the_shark():
    cast = played(Phase.CAST, sea("1 2 3 . / . . . . / . . . . / . . . S"))
    later = sea("S ~ 35 . / . . . . / . . . . / . . . .")._replace(recorded=cast.recorded)
    assert played(Phase.DUPLICATE, later) == sea("S1 ~2 335 . / . . . . / . . . . / . . . .")


def test_duplicates_are_not_eaten_in_the_round_that_made_them():
    assert play("1 2\n4 1 2\n2 1\n").answer == "1"


def test_phase_p_of_round_k_is_step_5k_minus_5_plus_p():
    steps = [(step.round, step.phase) for step in play(SMALL_SHARK)]
    phases = ["cast", "swim", "hunt", "fade", "duplicate"]
    assert steps == [(0, "start"), *((k, phase) for k in range(1, 5) for phase in phases)]


def test_counts_are_exact_at_any_size():
    assert play(HUGE_SHARK).answer == HUGE_ANSWER


def test_sample_1_for_a_hundred_rounds():
    text = shared_input(SHARK_DUPLICATION, "sample-1").replace("5 1", "5 100", 1)
    assert play(text).answer == "588901734063265242657"


def test_events_say_what_happened_and_why():
    timeline = play("1 3\n1 2 3\n1 1\n")
    start = ((1, 2), Direction.UP)
    barred = (
        (Direction.UP, Barrier.EDGE),
        (Direction.UP_LEFT, Barrier.EDGE),
        (Direction.LEFT, Barrier.SHARK),
    )
    arrival = ((2, 1), Direction.DOWN_LEFT)
    assert timeline[1].events == (events.Recorded({start: 1}),)
    assert timeline[2].events == (events.Swam(start, 1, barred, arrival),)
    hunt = timeline[3].first(events.Hunted)
    assert hunt.path.moves == (Direction.DOWN, Direction.UP, Direction.DOWN)
    assert (hunt.start, hunt.eaten, len(hunt.ranking), hunt.tied) == ((1, 1), {arrival: 1}, 18, 11)
    assert timeline[4].events == (events.Faded({}),)
    assert timeline[5].events == (events.Landed({start: 1}),)
    assert timeline[14].events == (events.Faded({(2, 1): Smell(1, 3)}),)


@given(shark_inputs())
def test_it_agrees_with_the_reference_at_every_step(text):
    timeline = SHARK_DUPLICATION.play(SHARK_DUPLICATION.read(text))
    for step, (fish, shark, smells) in zip(timeline, reference.shark(text), strict=True):
        assert step.state.fish == Counter(((r, c), HEADINGS[d]) for r, c, d in fish)
        assert (step.state.shark, set(step.state.smells)) == (shark, smells)
    assert timeline.answer == str(len(fish))
