from collections import Counter

from hypothesis import example, given

from engine.puzzles.shark_duplication import SHARK_DUPLICATION
from engine.puzzles.shark_duplication.setup import HEADINGS
from engine.puzzles.snake import SNAKE
from tests import plain
from tests.inputs import LONGEST_SNAKE
from tests.strategies import shark_inputs, snake_inputs


@given(snake_inputs())
@example(LONGEST_SNAKE)
def test_snake_agrees_at_every_step(text):
    timeline = SNAKE.play(SNAKE.read(text))
    expected = []
    answer = plain.snake(text, watch=lambda *state: expected.append(state))
    boards = [step.state for step in timeline]
    assert [(b.body, b.heading.value, set(b.apples)) for b in boards] == [*expected, expected[-1]]
    assert timeline.answer == str(answer)


@given(shark_inputs())
def test_shark_agrees_at_every_step(text):
    timeline = SHARK_DUPLICATION.play(SHARK_DUPLICATION.read(text))
    for step, (fish, shark, smells) in zip(timeline, plain.shark(text), strict=True):
        assert step.state.fish == Counter(((r, c), HEADINGS[d]) for r, c, d in fish)
        assert (step.state.shark, set(step.state.smells)) == (shark, smells)
    assert timeline.answer == str(len(fish))
