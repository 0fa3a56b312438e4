"""The kinds of paste, in any combination."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.paste.reading import read_paste
from engine.reading.problems import Ambiguous, InputError
from tests.support.inputs import SHARK, SNAKE
from tests.support.strategies import shark_inputs, snake_inputs

FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
pick = st.sampled_from

GAPS = pick([" ", "\t", "  ", "\xa0", ", ", ",", " \u200b", "&nbsp;"])
HEADINGS = pick(
    ["", "예제 입력 {}", "예제 입력 {} 복사", "### Test case {}", "Input:", "반례 {})", "---"]
)
PROSE = pick(
    ["", "", "### 2.1 예제 입력", "1 초 128 MB", "1, 2, 3: 물고기의 크기", "23.04.05", "3.2"]
)
LABELLED = ["ans: {}", "정답 {}", "답 : {}"]
SENTENCES = ["이 경우 정답은 {}입니다.", "{}이 나와야 해요", "The answer should be {}."]
ANSWERS = pick(["{}", "-> {}", "예제 출력 {1}\n{0}", "Output\n{}", *LABELLED, *SENTENCES])
MARKS = pick(["", "", "# ", "// ", "> ", " * ", "> > ", "> # "])
WRAPPERS = pick(
    [
        "{}",
        "```\n{}\n```",
        "```cpp\n{}\n```",
        "``` text\n{}\n```",
        "/*\n{}\n*/",
        "'''\n{}\n'''",
        '"{}"',
    ]
)
LINE_ENDS = pick(["\n", "\r\n", "\r", "\n\n", " \n", "\\n", "\\r\\n", "<br>", "<br />\n", "\u2028"])


@st.composite
def pastes(draw, damaged=False):
    puzzle, inputs = draw(pick([(SNAKE, snake_inputs()), (SHARK, shark_inputs())]))
    tests = draw(
        st.lists(
            st.tuples(inputs, st.none() | st.integers(0, 99999).map(str)), min_size=1, max_size=3
        )
    )
    gap, mark, blocks = draw(GAPS), draw(MARKS), []
    # Only an answer above the very first test shows that the others stand above theirs too.
    above = draw(st.none() | pick(LABELLED + SENTENCES)) if tests[0][1] else None
    for number, (text, expected) in enumerate(tests[:1] if damaged else tests, start=1):
        lines = text.splitlines()
        if damaged:
            del lines[draw(st.integers(0, len(lines) - 1))]
        elif draw(st.booleans()):
            lines = [" ".join(lines)]
        lines = [line.replace(" ", gap) for line in lines]
        if expected is not None and not damaged:
            answer = (above or draw(ANSWERS)).format(expected, number).split("\n")
            lines = answer + lines if above else lines + answer
        block = draw(WRAPPERS).format("\n".join(mark + line for line in lines))
        blocks.append(f"{draw(PROSE)}\n{draw(HEADINGS).format(number)}\n{block}")
    text = "\n".join(blocks).replace("\n", draw(LINE_ENDS))
    text = text.lower() if draw(st.booleans()) else text
    text = text.translate(FULL_WIDTH) if draw(st.booleans()) else text
    return puzzle, tests, draw(pick(["", "\ufeff"])) + text


@pytest.mark.slow
@given(pastes())
@settings(max_examples=600)
def test_the_reading_is_right_unless_there_are_two(case):
    puzzle, tests, text = case
    try:
        paste = read_paste(text)
    except InputError as error:
        if not isinstance(error.problem, Ambiguous):
            raise
    else:
        assert paste.puzzle is puzzle
        assert [(test.setup.text(), test.expected) for test in paste.tests] == tests


@pytest.mark.slow
@given(pastes(damaged=True))
@settings(max_examples=200)
def test_no_dressing_hides_a_missing_line(case):
    puzzle, _, text = case
    with pytest.raises(InputError):
        read_paste(text, puzzle)
