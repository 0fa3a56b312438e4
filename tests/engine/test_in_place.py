"""A timeline whose rules change one state in place gives every step, in any order."""

from random import Random

import pytest

from engine.catalog import PUZZLES
from engine.simulation import states
from engine.simulation.comparison import Comparison
from engine.simulation.in_place import InPlaceRules
from webapp.presentation.puzzle import presentation

pytestmark = pytest.mark.parametrize(
    "puzzle",
    [each for each in PUZZLES if issubclass(each.rules, InPlaceRules)],
    ids=lambda p: p.slug,
)


def copies(puzzle, setup):
    """Plays a run straight through, and returns a copy of each state."""
    rules = puzzle.rules()
    state = rules.start(setup)
    kept = [state.copy()]
    while not rules.is_over(state):
        for phase in rules.phases().values():
            phase(state)
            kept.append(state.copy())
    return kept


@pytest.mark.parametrize("budget", [1, states.BUDGET], ids=["one checkpoint", "many"])
def test_any_order_gives_the_same_states(monkeypatch, puzzle, budget):
    setup = puzzle.read(presentation(puzzle).examples[2].text)
    monkeypatch.setattr(states, "BUDGET", budget)
    timeline, wanted = puzzle.play(setup), copies(puzzle, setup)
    steps = [*Random(1).choices(range(len(wanted)), k=60), *range(770, 760, -1), timeline.last, 0]
    assert len(timeline) == len(wanted) > 800
    assert [timeline.state(at) for at in steps] == [wanted[at] for at in steps]
    cell = (1, 2)
    held = [timeline.cell_contents(at)[cell] for at in range(len(timeline))]
    assert list(timeline.changes(cell)) == [
        at for at in range(1, len(held)) if held[at] != held[at - 1]
    ]


def test_the_first_difference_is_the_first_step_with_other_cells(puzzle):
    setup = puzzle.read(presentation(puzzle).examples[0].text)
    for mistake in puzzle.mistakes:
        runs = Comparison(puzzle.play(setup), puzzle.play(setup, [mistake]))
        shown = map(runs.indices, range(runs.last + 1))
        same = [runs.right.cell_contents(a) == runs.wrong.cell_contents(b) for a, b in shown]
        if False in same:
            assert runs.first_difference == same.index(False), mistake.id
