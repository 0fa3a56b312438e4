import pytest

from engine.paste.changes import Change
from engine.paste.reading import read_paste
from engine.paste.screening import text_of_file
from engine.reading import problems
from engine.reading.problems import InputError
from tests.support.inputs import SMALL_SHARK, SMALL_SNAKE

TINY = "4\n0\n1\n2 D\n"
FLAT = TINY.replace("\n", " ")
FISH = "1 2\n2 2 5\n4 3\n"


def read(text):
    return [
        (test.setup.text(), test.expected and int(test.expected)) for test in read_paste(text).tests
    ]


READINGS = {
    "a Java string": ('String s = "4\\n" +\n  "0\\n" +\n  "1\\n2 D\\n";', [(TINY, None)]),
    "a Python string": ('data = """4\n0\n1\n2 D"""', [(TINY, None)]),
    "tuples": ("4\n0\n1\n(2, 'D')", [(TINY, None)]),
    "a fence with data on its line": ("```4\n0\n1\n2 D```", [(TINY, None)]),
    "a fence's language has a digit": (f"```python3\n{TINY}```", [(TINY, None)]),
    "a page's source": (f'<pre id="sample-input-1">{TINY}</pre>', [(TINY, None)]),
    "paragraphs": ("<p>4</p><p>0</p><p>1</p><p>2&nbsp;D</p>", [(TINY, None)]),
    "slashes": ("4 / 0 / 1 / 2 D", [(TINY, None)]),
    "remarks": ("4 # size 4\n0\n# the turns\n1\n2 D // at 2", [(TINY, None)]),
    "a selection that missed the first mark": ("4\n# 0\n# 1\n# 2 D", [(TINY, None)]),
    "thousands": ("4\n0\n1\n1,000 D", [("4\n0\n1\n1000 D\n", None)]),
    "not thousands": ("100\n1\n1,100\n0", [("100\n1\n1 100\n0\n", None)]),
    "prose all round": (f"3190번 뱀\n반례 드립니다!\n{TINY}도움이 되길 바랍니다", [(TINY, None)]),
    "a label before the first value": (f"Input: {TINY}Output: 6", [(TINY, 6)]),
    "bold labels": (f"**입력**\n{TINY}**출력**\n6", [(TINY, 6)]),
    "bracketed labels": (f"[입력 1]\n{TINY}[출력 1]\n6", [(TINY, 6)]),
    "a whole page on one line": (f"예제 입력 1 복사 {FLAT}예제 출력 1 복사 6", [(TINY, 6)]),
    "the same without buttons": (f"예제 입력 2 {FLAT}예제 출력 2 6", [(TINY, 6)]),
    "an arrow on the same line": (f"{FLAT}=> 6", [(TINY, 6)]),
    "an answer under one line": (f"{FLAT}\n6", [(TINY, 6)]),
    "an answer in a remark": ("4\n0\n1\n2 D // ans: 6", [(TINY, 6)]),
    "an answer in a sentence": (f"{TINY}정답은 6입니다.", [(TINY, 6)]),
    "an answer with thousands": (f"{FISH}답: 640,240", [(FISH, 640240)]),
    "a heading's number is no answer": (f"{TINY}예제 출력 1", [(TINY, None)]),
    "the answer beats an output": (f"{TINY}출력: 5\n정답: 6", [(TINY, 6)]),
    "a wrong answer is not expected": (f"{TINY}오답: 5", [(TINY, None)]),
    "an answer and then a size": (f"{TINY}정답 6\n{TINY}", [(TINY, 6), (TINY, None)]),
    "bare answers between tests": (f"{TINY}6\n{SMALL_SNAKE}12", [(TINY, 6), (SMALL_SNAKE, 12)]),
    "tests back to back": (FISH + SMALL_SHARK, [(FISH, None), (SMALL_SHARK, None)]),
    "numbered tests": (f"#1\n{FISH}\n2)\tnext\n{FISH}", [(FISH, None)] * 2),
    "a title is no answer": (f"#1\n{TINY}\n#2\n{TINY}\n3)\n{TINY}", [(TINY, None)] * 3),
    "answers above": (f"// 답: 6\n{TINY}// 답: 12\n{SMALL_SNAKE}", [(TINY, 6), (SMALL_SNAKE, 12)]),
    "answers by number": (
        f"예제 입력 1\n{TINY}예제 입력 2\n{SMALL_SNAKE}예제 출력 1\n6",
        [(TINY, 6), (SMALL_SNAKE, None)],
    ),
    "a negative answer": (f"{TINY}정답: -1", [(TINY, -1)]),
    "empty numbered headings": (f"{TINY}출력 1\n입력 2\n{TINY}출력 2", [(TINY, None)] * 2),
    "an answer in brackets": (f"{TINY}(정답 99)", [(TINY, 99)]),
    "an answer and a complaint": (f"{TINY}Expected: 99, got 13", [(TINY, 99)]),
    "an answer with its unit": (f"{FISH}정답\n16마리", [(FISH, 16)]),
    "headings the other way round": (f"입력 예시 1\n{FISH}출력 예시 1\n16", [(FISH, 16)]),
    "what my code prints": (f"{TINY}제 코드 출력\n13\n정답\n6", [(TINY, 6)]),
    "prose that starts with a digit": (
        f"2023. 4. 5. 12:30\n1%에서 틀려요\ninput() 으로 받아요\n1. 입력\n{TINY}",
        [(TINY, None)],
    ),
    "a missing space": ("4\n0\n1\n2D", [(TINY, None)]),
    "a count of tests": (f"2\n{TINY}{TINY}", [(TINY, None)] * 2),
    "headings and dates that start with a digit": (
        f"## 2.1\n3-1. 반례\n23.04.05\n2023/4/5\n100%\n1 초\n128 MB\n{TINY}2 번째 줄이 0인 경우",
        [(TINY, None)],
    ),
    "a whole problem page": (
        "1 초\t128 MB\t812\t345\t234\t40.1%\n문제\n0: 빈 칸\n1, 2, 3: 크기\n"
        "입력\n첫째 줄에 N이 온다.\n출력\n답이 1,000 이하인 입력만 온다. 없으면 정답은 -1이다.\n"
        f"예제 입력 1\n{TINY}예제 출력 1\n6",
        [(TINY, 6)],
    ),
    "a fence with options": (
        f'~~~ sh title="a b"\n{TINY}~~~\n```` {{.text}}\n7\n````',
        [(TINY, 7)],
    ),
    "a folded answer": (f"{TINY}<details><summary>정답</summary>7</details>", [(TINY, 7)]),
    "an answer after a sentence": (f"{TINY}정답은 다음과 같습니다.\n7", [(TINY, 7)]),
    "a sentence above": (f"답이 7인 반례입니다\n{TINY}", [(TINY, 7)]),
    "a sentence in a remark": ("4\n0\n1\n2 D // 이때 정답은 7", [(TINY, 7)]),
    "a sentence beats an output": (f"{TINY}출력: 5\n그런데 7이 나와야 해요", [(TINY, 7)]),
    "a label beats a sentence": (f"{TINY}정답: 6\n처음엔 답이 7인 줄 알았어요", [(TINY, 6)]),
    "marked answers above": (f"# 6\n{TINY}\n# 1\n{TINY}", [(TINY, 6), (TINY, 1)]),
    "marked answers below": (f"{TINY}# 6\n\n{TINY}# 1", [(TINY, 6), (TINY, 1)]),
    "titles from the middle": (f"#3\n{TINY}\n#4\n{TINY}", [(TINY, None)] * 2),
    "titles and marked answers": (f"#1\n{TINY}# 6\n\n#2\n{TINY}# 7", [(TINY, 6), (TINY, 7)]),
    "only the second has one above": (f"{TINY}\n정답: 7\n{TINY}", [(TINY, None), (TINY, 7)]),
    "the same under a heading": (f"{TINY}예제 2\n답: 7\n입력\n{TINY}", [(TINY, None), (TINY, 7)]),
    "the same under a rule": (f"{TINY}---\n# 7\n{TINY}", [(TINY, None), (TINY, 7)]),
    "the same in words": (f"{TINY}다음 입력은 답이 7입니다\n\n{TINY}", [(TINY, None), (TINY, 7)]),
    "one below and one above": (f"{TINY}답 6\n\n답 7\n{TINY}", [(TINY, 6), (TINY, 7)]),
    "a right answer stays with its test": (f"{TINY}\n정답: 6\n{TINY}", [(TINY, 6), (TINY, None)]),
    "an arrow points back": (f"{TINY}\n=> 7\n{TINY}", [(TINY, 7), (TINY, None)]),
    "so do words": (f"{TINY}\n위 입력의 정답은 7입니다. 또\n{TINY}", [(TINY, 7), (TINY, None)]),
    "words that count": (f"{TINY}{TINY}첫 번째 입력의 정답은 7입니다", [(TINY, 7), (TINY, None)]),
    "a last answer shows the habit": (
        f"{TINY}\n답: 7\n{TINY * 2}\n답: 8",
        [(TINY, 7), (TINY, None), (TINY, 8)],
    ),
    "a bare answer beats a sentence": (f"{TINY}6\n정답은 7 아닌가요? 답은 7인데", [(TINY, 6)]),
    "high titles": (f"# 10\n{TINY}\n# 11\n{TINY}", [(TINY, None)] * 2),
    "a lone marked number that is right": (f"# 6\n{TINY}", [(TINY, 6)]),
    "a line of code": (f"{TINY}6\n풀이\nanswer = 0", [(TINY, 6)]),
    "bounds": (f"1 ≤ N ≤ 100\n2 <= N <= 100\n{TINY}", [(TINY, None)]),
    "verdicts": (f"{TINY}AC: 7\nWA: 8", [(TINY, 7)]),
    "each below a blank line": (f"{TINY}\n답: 6\n{TINY}\n답: 7", [(TINY, 6), (TINY, 7)]),
}

SENTENCES = {
    "이 경우 정답은 11입니다.": 11,
    "정답은 11인데 제 코드는 13이 나와요": 11,
    "제 답은 13인데 정답은 **11**이에요": 11,
    "여기서는 11이 정답입니다": 11,
    "11초가 나와야 합니다": 11,
    "그러면 -1을 출력해야 해요": -1,
    "기대 출력이 640,240 입니다만 달라요": 640240,
    "The answer for this case is 11, but I get 13.": 11,
    "It should print 11": 11,
    "11 is the answer": 11,
    "제 답은 13입니다": None,
    "제가 구한 답은 13입니다": None,
    "답이 13이 나오는데 왜 틀렸나요?": None,
    "답이 13으로 나옵니다": None,
    "정답이 13이라고 생각했는데 아니네요": None,
    "답이 1 크게 나와요": None,
    "답이 1씩 차이나요": None,
    "먹을 물고기가 없으면 답은 0입니다": None,
    "int answer = 0;": None,
    "답은 100 이하입니다": None,
    "결과: 13 (오답)": None,
    "The answer is 1 more than mine": None,
    "My answer is 13": None,
    "오답은 13이고요": None,
    "정답은 13이 아닙니다": None,
    "정답 비율은 40%네요": None,
    "답이 100 이하라고 했는데요": None,
    "정답은 11 아니면 답이 12겠죠": None,
}


@pytest.mark.parametrize(("sentence", "answer"), SENTENCES.items())
def test_an_answer_in_a_sentence(sentence, answer):
    assert read(TINY + sentence) == [(TINY, answer)]


@pytest.mark.parametrize(
    "after", ["돌려 보면 결과가 7이네요", "이렇게 하면\n7", "출력 맞나요? 7 같은데"]
)
def test_a_number_that_may_be_an_answer_is_never_dropped_without_a_word(after):
    paste = read_paste(TINY + after)
    assert paste.tests[0].expected is None
    assert paste.changes[Change.UNUSED_NUMBER] == {5 + after.count("\n")}


@pytest.mark.parametrize(("text", "tests"), READINGS.values(), ids=READINGS)
def test_reading(text, tests):
    assert read(text) == tests


REFUSALS = {
    "a line that may be switched off": ("4\n1\n# 1 2\n1 3\n0", 3, problems.Ambiguous),
    "two answers": (f"{TINY}-> 6\n-> 7", 6, problems.Ambiguous),
    "an unmarked number on the one line": (f"{FLAT}6", 1, problems.Leftover),
    "an answer with a space in it": (f"{FISH}정답 640 240", 4, problems.Leftover),
    "answers above and below": (f"답: 6\n{TINY}답: 6", 6, problems.Ambiguous),
    "two bare numbers": (f"{FISH}7\n8", 5, problems.Leftover),
    "a wrapped line": ("4 0 1 2\nD", 1, problems.Unrecognised),
    "a test cut short by the next": (f"1 2\n2 2 5\n예제 입력 2\n{FISH}", 3, problems.EndsEarly),
    "prose inside a test": ("4\n0\nthe turns\n1\n2 D", 3, problems.WrongWidth),
    "a fault in the second test": (f"{TINY}6\n4\n0\n1\n2 R", 9, problems.Broken),
    "a wrong count of tests": (f"3\n{FISH}{FISH}", 1, problems.WrongWidth),
    "a further turn in Korean letters": (f"{TINY}5 ㅇ", 5, problems.ListTooLong),
    "a further turn with a word": (f"{TINY}5 D 추가", 5, problems.ListTooLong),
    "a superscript": ("4\n0\n1\n1² D", 4, problems.NotANumber),
    "lines as pasted": ("```\r\n> 4\\n0\r\n> 1<br>2 R", 3, problems.Broken),
    "C++": (f"// {FLAT}\n#include <iostream>", 2, problems.SourceCode),
    "Python": ("n = int(input())", 1, problems.SourceCode),
    "Java": ("import java.util.*;", 1, problems.SourceCode),
    "binary": ("\x7fELF\x02\x01\x01\0\0\0", None, problems.NotText),
}


@pytest.mark.parametrize(("text", "line", "problem"), REFUSALS.values(), ids=REFUSALS)
def test_refusal(text, line, problem):
    with pytest.raises(InputError) as caught:
        read_paste(text)
    assert (caught.value.line, type(caught.value.problem)) == (line, problem)


def test_every_change_is_noted_with_its_line():
    changes = read_paste("Test 2\n> ４\u200b\n0 # 9<br>1\\n\n1,000, d\n출력: 5\n정답: 4").changes
    assert changes == {
        Change.TEXT: {1, 5},
        **{key: {2} for key in [Change.MARKS, Change.FULL_WIDTH, Change.INVISIBLE]},
        **{key: {3} for key in [Change.COMMENTS, Change.HTML, Change.ESCAPES]},
        **{key: {4} for key in [Change.THOUSANDS, Change.PUNCTUATION, Change.CASE]},
    }


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff", "\ufeff\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "cp949"])
def test_a_file_reads_however_it_was_saved(encoding, mark, line_end):
    mark = mark or "\ufeff" * (encoding == "utf-32-le")
    text = f"{mark}예제 입력 1\n{SMALL_SNAKE}정답: 12\n\x1a".replace("\n", line_end)
    assert read(text_of_file(text.encode(encoding, errors="ignore"))) == [(SMALL_SNAKE, 12)]


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x02\0\0\0",
        b"PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0",
        b"{\\rtf1 4\\par 0}",
        b"MZ\x90\0\x03\0\0\0\x04\0\0\0\xff\xff\0\0\xb8\0\0\0\0\0\0\0",
        bytes(range(256)) * 1000,
    ],
    ids=["png", "zip", "rtf", "exe", "large"],
)
def test_a_file_that_is_not_text(data):
    with pytest.raises(InputError) as caught:
        text_of_file(data)
    assert caught.value.problem == problems.NotText()


@pytest.mark.parametrize("start", ["", "\n"], ids=["even", "odd"])
def test_an_answer_that_powershell_appended(start):
    data = (start + TINY).encode() + "6\r\n".encode("utf-16-le")
    assert read(text_of_file(data)) == [(TINY, 6)]
    assert read(data.decode()) == [(TINY, 6)]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8", f"\u200b{TINY}"),
        ("utf-8", f"{TINY}→ 999\n"),
        ("utf-8", "1_0\n"),
        ("cp949", f"{TINY}→ 999\n"),
        ("cp949", f"※ 예제 ①\n{TINY}정답: 999"),
        ("cp949", "정답: 12"),
        ("cp1252", "4\xa04\n1 1 0\n1 1 1 1\n1 0 0 1\n1 0 1 1\n1 1 1 1\n"),
        ("utf-16-le", "2\n9\u30001\n0 0\n"),
        ("utf-16-be", "■□□\n□■□\n9"),
    ],
)
def test_a_short_file_with_a_few_symbols_keeps_its_text(encoding, text):
    assert text_of_file(text.encode(encoding)) == text


@pytest.mark.parametrize("line_end", ["&#10;", "&#13;", "&#x0d;&#x0a;", "&NewLine;"])
def test_any_html_entity_is_read(line_end):
    assert read(TINY.replace(" ", "&ensp;").replace("\n", line_end)) == read(TINY)


def test_an_entity_with_thousands_of_digits_is_only_text():
    assert read(f"see &#{'9' * 5000}; below\n{TINY}") == read(TINY)
