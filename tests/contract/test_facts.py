"""Every puzzle declares the facts by which a program is watched."""

import pytest
from bs4 import BeautifulSoup

from engine.simulation.facts import Kind, flat, unflattened
from engine.watching.recording_runs import learning_cases
from engine.watching.report import Watch
from tests.support.kits import each_puzzle
from webapp.drawing.watched import frame, rules_at
from webapp.presentation.display import DisplayOptions
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import uncached_replay
from webapp.replays.watched import Watched

pytestmark = each_puzzle


@pytest.fixture
def replay(puzzle):
    return uncached_replay(puzzle, max(learning_cases(puzzle), key=lambda case: case.steps).setup)


def test_each_fact_has_a_name_and_a_board_can_be_drawn(puzzle):
    ids = [fact.id for fact in puzzle.facts]
    assert sorted(ids) == sorted(presentation(puzzle).facts)
    assert {fact.form_of for fact in puzzle.facts} <= {None, *ids}
    assert any(fact.put for fact in puzzle.facts)


def test_there_are_enough_small_cases_and_each_fact_changes_in_them(puzzle):
    timelines = [puzzle.play(case.setup) for case in learning_cases(puzzle)]
    assert len(timelines) == 16
    for fact in puzzle.facts:
        assert any(len(set(fact.through(run, len(run)))) > 1 for run in timelines), fact.id


def test_a_value_that_is_put_into_a_state_is_its_fact(puzzle, replay):
    run = replay.timeline
    for fact in (fact for fact in puzzle.facts if fact.put):
        start, *_, end = fact.through(run, len(run))
        state = fact.put(run.state(run.last), unflattened(fact.kind, start, run.shape))
        expected = start[: len(end)] if fact.kind is Kind.POSITIONS else start
        got = flat(fact.kind, fact.of(state), run.shape)
        assert all(ours in (None, theirs) for ours, theirs in zip(got, expected, strict=True))


def test_every_step_is_drawn_with_pieces_and_has_its_rule(puzzle, replay):
    watched, display = Watched(replay, Watch([], None), []), DisplayOptions("ko")
    for step in range(1, replay.last + 1):
        drawn = BeautifulSoup(frame(watched, step, {}, display), "html.parser")
        assert (len(drawn.select(".board")), drawn.select(".printed")) == (2, [])
    watched.step = replay.last
    played = {replay.timeline.phase_of(step) for step in range(1, replay.last + 1)}
    assert len(rules_at(watched)) >= len(played)
