import pytest
from hypothesis import given

from engine import catalog
from engine.decoding import decode
from engine.faults import InputError, Unrecognised
from tests.inputs import SHARK, SMALL_SHARK, SMALL_SNAKE, SNAKE
from tests.strategies import puzzles_with_inputs


@given(puzzles_with_inputs)
def test_a_printed_setup_reads_back(case):
    puzzle, text = case
    setup = puzzle.read(text)
    assert setup.text() == text
    assert puzzle.read(setup.text()) == setup


@given(puzzles_with_inputs)
def test_the_puzzle_is_detected(case):
    puzzle, text = case
    assert catalog.detect(text) is puzzle


@given(puzzles_with_inputs)
def test_a_missing_line_is_never_read_past(case):
    puzzle, text = case
    lines = text.splitlines()
    for index in range(len(lines)):
        with pytest.raises(InputError):
            puzzle.read("\n".join(lines[:index] + lines[index + 1 :]))


@pytest.mark.parametrize(
    ("old", "new"), [("\n", "\r\n"), ("\n", "\r"), ("\n", " \n\n"), (" ", "\t"), (" ", "\xa0")]
)
def test_spacing_means_nothing(old, new):
    assert SNAKE.read(SMALL_SNAKE.replace(old, new)).text() == SMALL_SNAKE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_reads_however_it_was_saved(encoding):
    assert SHARK.read(decode(SMALL_SHARK.encode(encoding))).text() == SMALL_SHARK
    assert decode("예제 입력".encode(encoding)).removeprefix("\ufeff") == "예제 입력"


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("7\n1\n9 9\n", SNAKE),
        ("101\n", SNAKE),
        ("6.0\n", SNAKE),
        ("5 x\n", SHARK),
        ("1 4\n2 2 0\n", SHARK),
        ("11 4\n", SHARK),
    ],
)
def test_faulty_input_goes_to_the_nearest_puzzle(text, puzzle):
    assert catalog.detect(text) is puzzle


@pytest.mark.parametrize("first_line", ["hello", "1 2 3", "import sys"])
def test_no_puzzle_is_guessed_without_a_sign(first_line):
    with pytest.raises(InputError) as caught:
        catalog.detect(f"\n{first_line}\n")
    assert (caught.value.line, caught.value.fault) == (2, Unrecognised(first_line))
