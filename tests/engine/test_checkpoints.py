"""A timeline whose states outgrow its budget gives the same steps from checkpoints."""

import gc
import tracemalloc
from random import Random
from typing import NamedTuple

import pytest

from engine.board.cells import Shape
from engine.board.grid import Grid
from engine.catalog import PUZZLES
from engine.simulation import states
from engine.simulation.explainer import Explainer
from engine.simulation.memory import bytes_held
from engine.simulation.phased import PhasedTimeline
from engine.simulation.rules import PhasedRules
from webapp.presentation.puzzle import presentation

PHASED = [puzzle for puzzle in PUZZLES if issubclass(puzzle.rules, PhasedRules)]


class Sweep(NamedTuple):
    """The input of a made-up puzzle with large states: each round changes one more cell."""

    shape: Shape
    rounds: int


class SweepRules(PhasedRules):
    played = 0

    def start(self, setup):
        return 0, Grid.filled(setup.shape)

    def is_over(self, setup, state):
        return state[0] == setup.rounds

    def play_round(self, setup, state):
        self.played += 1
        count, grid = state
        cell = count % setup.shape.rows + 1, count // setup.shape.rows + 1
        yield "sweep", (count + 1, grid.changed({cell: 1}))

    def answer(self, state):
        return str(state[1].total)


class SweepExplainer(Explainer):
    def events(self, phase, before, after):
        return [after[0] - before[0]]

    def marks(self, timeline):
        return iter(())

    def chart_value(self, state):
        return state[1].total

    def grid(self, state):
        return state[1].rows

    def content(self, state, cell):
        return state[1][cell]


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr(states, "BUDGET", 3_000_000)


def seen_at(timeline, index):
    step = timeline[index]
    return step.round, step.phase, step.events, timeline.grid(index), timeline.cell_contents(index)


@pytest.mark.parametrize("puzzle", PHASED, ids=lambda puzzle: puzzle.slug)
def test_checkpoints_give_the_same_run(monkeypatch, puzzle):
    setup = puzzle.read(presentation(puzzle).examples[2].text)
    whole = puzzle.play(setup)
    monkeypatch.setattr(states, "BUDGET", whole.size_in_bytes() // 8)
    thinned = puzzle.play(setup)
    steps = [
        *Random(1).choices(range(len(whole)), k=30),
        *range(whole.last, whole.last - 20, -1),
        0,
    ]

    assert bytes_held(thinned) < bytes_held(whole)
    assert (thinned.answer, thinned.last) == (whole.answer, whole.last)
    assert [seen_at(thinned, at) for at in steps] == [seen_at(whole, at) for at in steps]
    assert list(thinned.marks()) == list(whole.marks())
    assert thinned.changes((2, 2)) == whole.changes((2, 2))


@pytest.mark.usefixtures("small_budget")
def test_large_states_keep_to_the_size_that_the_timeline_reports():
    """Keeping all 10,000 states would take 33 MB."""
    tracemalloc.start()
    timeline = PhasedTimeline(SweepExplainer, Sweep(Shape.square(200), 10_000), SweepRules())
    reported = timeline.size_in_bytes()
    for index in Random(1).choices(range(len(timeline)), k=20):
        assert timeline.state(index)[0] == index
    gc.collect()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert timeline.answer == "10000"
    assert held == pytest.approx(reported, rel=0.2)
    assert reported < 1.2 * states.BUDGET
    assert peak < 2 * states.BUDGET


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize(("way", "most"), [(1, 2), (-1, 10)], ids=["forwards", "backwards"])
def test_stepping_plays_only_a_few_rounds_again(way, most):
    rules = SweepRules()
    timeline = PhasedTimeline(SweepExplainer, Sweep(Shape.square(200), 10_000), rules)
    rules.played = 0
    assert [timeline[at].events for at in range(1, 10_001)[::way]] == [(1,)] * 10_000
    assert 10_000 <= rules.played <= most * 10_000


class LongRoundRules(SweepRules):
    def play_round(self, setup, state):
        """The second round has 2,000 steps."""
        for _ in range(2000 if state[0] == 1 else 1):
            ((phase, state),) = super().play_round(setup, state)
            yield phase, state


@pytest.mark.usefixtures("small_budget")
def test_a_very_long_round_is_kept_small_and_never_played_again():
    rules = LongRoundRules()
    timeline = PhasedTimeline(SweepExplainer, Sweep(Shape.square(200), 2002), rules)
    rules.played = 0
    steps = [*Random(1).choices(range(2003), k=40), 1, 2, 2001, 2002]
    assert [timeline.state(at)[1].total for at in steps] == steps
    assert (list(timeline.round_ends), rules.played) == ([0, 1, 2001, 2002], 0)
    assert timeline.changes((100, 2)) == [300]
    assert timeline.size_in_bytes() < states.BUDGET
