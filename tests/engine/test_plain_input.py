import pytest
from hypothesis import given

from engine.paste.reading import PasteError, read_paste
from engine.reading.problems import InputError, Unrecognised
from tests.support.inputs import SHARK, SNAKE
from tests.support.strategies import puzzles_with_inputs, snake_inputs


@given(puzzles_with_inputs)
def test_a_printed_setup_reads_back(case):
    puzzle, text = case
    setup = puzzle.read(text)
    assert setup.text() == text
    assert puzzle.read(setup.text()) == setup
    assert puzzle.warnings(setup) == []


@given(puzzles_with_inputs)
def test_the_puzzle_is_detected_and_nothing_is_changed(case):
    puzzle, text = case
    paste = read_paste(text)
    assert (paste.puzzle, paste.changes) == (puzzle, {})


@given(puzzles_with_inputs)
def test_a_missing_line_is_never_read_past(case):
    puzzle, text = case
    lines = text.splitlines()
    for index in range(len(lines)):
        with pytest.raises(InputError):
            read_paste("\n".join(lines[:index] + lines[index + 1 :]), puzzle)


@given(snake_inputs())
def test_a_game_never_outlasts_its_bound(text):
    setup = SNAKE.read(text)
    assert SNAKE.play(setup).last <= setup.most_steps()


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("7\n1\n9 9\n", SNAKE),
        ("101\n", SNAKE),
        ("6.0\n", SNAKE),
        ("7 0 1 3 R", SNAKE),
        ("5 x\n", SHARK),
        ("1 4\n2 2 0\n", SHARK),
        ("11 4\n", SHARK),
    ],
)
def test_faulty_input_goes_to_the_nearest_puzzle(text, puzzle):
    with pytest.raises(PasteError) as caught:
        read_paste(text)
    assert caught.value.puzzle is puzzle


@pytest.mark.parametrize("first_line", ["hello", "2 2 2 2", "?"])
def test_no_puzzle_is_guessed_without_a_sign(first_line):
    with pytest.raises(InputError) as caught:
        read_paste(f"\n{first_line}\n")
    assert (caught.value.line, caught.value.problem) == (2, Unrecognised(first_line))
