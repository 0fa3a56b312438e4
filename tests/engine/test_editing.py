import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.board.cells import Direction
from engine.board.editing import Action, Draft
from engine.diagnosis.cases import legal_case
from tests.support.inputs import HUGE_SHARK, SHARK, SMALL_SNAKE, SNAKE


def acted(puzzle, draft, name, cell=(1, 1), direction=Direction.RIGHT, number=0):
    return puzzle.editor.actions[name](draft, Action(cell, direction, number))


def steered(draft, ways):
    for way in ways.split():
        draft = acted(SNAKE, draft, "steer", direction=Direction[way])
    return draft


def test_steering_records_the_turns():
    draft = steered(Draft(SNAKE.editor.start), "RIGHT RIGHT DOWN DOWN RIGHT")
    assert (draft.setup.text(), draft.step) == ("6\n0\n2\n2 D\n4 L\n", 5)


def test_following_the_plan_keeps_it_and_leaving_it_drops_the_rest():
    draft = Draft(SNAKE.read(SMALL_SNAKE))
    assert steered(draft, "RIGHT RIGHT RIGHT DOWN").setup == draft.setup
    assert steered(draft, "RIGHT RIGHT RIGHT RIGHT DOWN").setup.text().endswith("\n1\n4 D\n")


@pytest.mark.parametrize(
    ("ways", "remark"),
    [("DOWN", "first-move"), ("RIGHT LEFT", "reverse"), ("RIGHT UP UP", "crashed")],
)
def test_a_move_that_cannot_be_made_says_why(ways, remark):
    assert steered(Draft(SNAKE.editor.start), ways).remark == remark


def test_the_rounds_stop_short_of_a_million_fish():
    draft = acted(
        SHARK, Draft(SHARK.editor.legalised(SHARK.read(HUGE_SHARK))), "rounds", number=100
    )
    one_more = SHARK.read(HUGE_SHARK.replace("100", str(draft.setup.rounds + 1)))
    assert draft.remark == "million"
    assert int(SHARK.play(draft.setup).answer) <= 1_000_000 < int(SHARK.play(one_more).answer)


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", [SNAKE, SHARK], ids=["snake", "shark"])
@given(data=st.data())
@settings(max_examples=40)
def test_any_actions_leave_an_input_that_the_judge_could_send(puzzle, data):
    draft = Draft(puzzle.editor.start)
    for name in data.draw(st.lists(st.sampled_from(list(puzzle.editor.actions)), max_size=25)):
        line = st.integers(1, draft.setup.shape.rows)
        cell, direction = data.draw(st.tuples(line, line)), data.draw(st.sampled_from(Direction))
        draft = acted(puzzle, draft, name, cell, direction, data.draw(st.integers(-5, 120)))
        draft = Draft(draft.setup, min(max(draft.step, 0), puzzle.play(draft.setup).last))
        assert legal_case(puzzle, draft.setup)
