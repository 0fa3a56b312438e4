"""`gridreplay diff` on the output of real programs."""

import json
import tracemalloc
from threading import Event

import pytest

from engine.execution.process import Limits
from engine.execution.programs import compiled
from tests.support.inputs import (
    LONGEST_SNAKE,
    MISTAKES,
    SHARED,
    SHARK,
    SMALL_SHARK,
    SMALL_SNAKE,
    SNAKE,
    shared_rows,
)
from tests.support.kits import edited, folder_of
from tests.support.printing import SNAKE_FORMATS, snake_prints
from tests.support.tools import needs_tool_for
from webapp.presentation.puzzle import presentation

PRINTING = [("//PrintCurrent();", "PrintCurrent();")]
SNAKE_BUGS = {
    "tail-first": (
        [
            (
                "if (board[next_x][next_y] == 2)",
                "if (board[next_x][next_y] != 1) board[back_x][back_y] = 0;\n"
                "if (board[next_x][next_y] == 2)",
            ),
            ("board[back_x][back_y] = 0;\n            snake.pop", "snake.pop"),
        ],
        4,
    ),
    "turn-late": ([("direcion[x] = c;", "direcion[x + 1] = c;")], 2),
    "apple-stays": (
        [
            ("int ans;", "int ans, apples[101][101];"),
            ("board[r - 1][c - 1] = 1;", "apples[r - 1][c - 1] = board[r - 1][c - 1] = 1;"),
            ("board[back_x][back_y] = 0;", "board[back_x][back_y] = apples[back_x][back_y];"),
        ],
        4,
    ),
    "count-survived": (
        [('cout << ans << "\\n";\n\n    return', "cout << ans - 1;\n    return")],
        3,
    ),
}
SHARK_PRINTS = [
    (
        "    max_del = -1\n",
        "    print('swim'); [print(*map(len, row)) for row in fish]\n    max_del = -1\n",
    ),
    (
        "    sx, sy = x, y\n",
        "    sx, sy = x, y\n    print('hunt'); [print(*map(len, row)) for row in fish]\n",
    ),
]


@pytest.fixture
def diff(gridreplay, tmp_path):
    def run(puzzle, text, prints, *options):
        (tmp_path / "input").write_text(text)
        (tmp_path / "prints").write_bytes(prints)
        return gridreplay("diff", puzzle.slug, tmp_path / "input", tmp_path / "prints", *options)

    return run


def outputs(source, suffix, texts):
    needs_tool_for(suffix)
    with compiled(source, f"main{suffix}") as program:
        return [program(text, Limits(60), Event()).output for text in texts]


def found(result):
    report = json.loads(result.out)
    assert result.status == ["same", "differs", "unreadable"].index(report["verdict"])
    return report["verdict"], report["step"]


def baseline(puzzle, name, edits):
    samples = [row["input"] for row in shared_rows(f"puzzles/{puzzle.number}/samples.jsonl")]
    return edited((SHARED / "baselines" / name).read_text(encoding="utf-8"), edits), samples


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "name", "edits"), [(SNAKE, "3190.cpp", PRINTING), (SHARK, "23290.py", SHARK_PRINTS)]
)
def test_the_baselines_prints_are_the_same_on_every_sample(diff, puzzle, name, edits):
    source, samples = baseline(puzzle, name, edits)
    for text, prints in zip(
        samples, outputs(source, name[name.index(".") :], samples), strict=True
    ):
        assert found(diff(puzzle, text, prints, "--json")) == ("same", None)


@pytest.mark.slow
@pytest.mark.parametrize("id", SNAKE_BUGS)
def test_the_snake_baseline_with_a_bug(diff, id):
    (edits, second), text = SNAKE_BUGS[id], MISTAKES[id].example
    (prints,) = outputs(baseline(SNAKE, "3190.cpp", PRINTING + edits)[0], ".cpp", [text])
    assert found(diff(SNAKE, text, prints, "--json")) == ("differs", second)


@pytest.mark.parametrize(
    ("id", "edit"),
    [
        ("clockwise", ("(d + 7) % 8", "(d + 1) % 8")),
        ("tie-last", ("del_fish > max", "del_fish >= max")),
        ("smell-1-round", ("[j] == 2", "[j] == 1")),
    ],
)
def test_the_shark_baseline_with_a_bug(diff, id, edit):
    source, samples = baseline(SHARK, "23290.py", [*SHARK_PRINTS, edit])
    setup = SHARK.read(samples[3])
    right, wrong = SHARK.play(setup), SHARK.play(setup, [MISTAKES[id]])
    first = next(
        at for at in range(len(right)) if at % 5 in (2, 3) and right.grid(at) != wrong.grid(at)
    )
    (prints,) = outputs(source, ".py", samples[3:4])
    assert found(diff(SHARK, samples[3], prints, "--json")) == ("differs", first)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "suffix"), [("C++", ".cpp"), ("Java", ".java"), ("Python", ".py")]
)
def test_the_snake_snippets_are_read(diff, language, suffix):
    snippet = presentation(SNAKE).prints.snippets[language]
    source = (folder_of(SNAKE) / f"solution{suffix}").read_text(encoding="utf-8")
    if suffix == ".py":
        board = "[[(r, c) in body for c in range(size + 1)] for r in range(size + 1)]"
        source = snippet + edited(
            source, [("while True:", f"while True:\n    dump(second, {board})")]
        )
    else:
        source = edited(source, [("// snippet", snippet), ("// dump", "dump")])
    (prints,) = outputs(source, suffix, [SMALL_SNAKE])
    assert found(diff(SNAKE, SMALL_SNAKE, prints, "--json")) == ("same", None)
    assert found(diff(SNAKE, SMALL_SNAKE.replace("3 D", "2 D"), prints, "--json")) == ("differs", 3)


@pytest.mark.parametrize(
    ("language", "suffix", "program"),
    [
        ("Python", ".py", '%s\ndump(1, "swim", [[0, 9, 0, 0]] * 4)'),
        (
            "C++",
            ".cpp",
            '#include <iostream>\n%s\nint main() {int a[4][4] = {{9}}; dump(1, "swim", a, 4, 4);}',
        ),
        (
            "Java",
            ".java",
            'class A{%s public static void main(String[] a) {dump(1, "swim", new int[4][4]);}}',
        ),
    ],
)
def test_the_shark_snippets_are_read_even_if_the_first_board_is_wrong(
    diff, language, suffix, program
):
    (prints,) = outputs(program % presentation(SHARK).prints.snippets[language], suffix, [""])
    assert found(diff(SHARK, SMALL_SHARK, prints, "--json")) == ("differs", 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
def test_the_report_shows_both_boards_and_the_reading(diff, encoding):
    wrong = SNAKE.play(SNAKE.read(SMALL_SNAKE), [MISTAKES["turn-late"]])
    out = diff(SNAKE, SMALL_SNAKE, snake_prints(wrong, "a sentence").encode(encoding)).out
    assert out.startswith(
        "The first wrong board is that of second 4 (step 4), on line 38 of the prints."
    )
    assert "   1   0  0  0  2  2* 0  0   |  0  0  0  2  0* 0  0\n" in out
    assert "Values: the snake, an apple is “1” (--as values=body:1)" in out


def test_a_label_may_give_the_step_itself(diff):
    assert found(diff(SHARK, SMALL_SHARK, b"@step 2\n" + b"0 9 0 0\n" * 4, "--json")) == (
        "differs",
        2,
    )


def test_unreadable_prints_get_the_snippets(diff):
    result = diff(SNAKE, SMALL_SNAKE, b"hello")
    assert result.status == 2
    assert "def dump(second, board):" in result.out


def test_misuse(diff):
    assert "holds 2 tests" in diff(SNAKE, SMALL_SNAKE * 2, b"").err
    assert "Choose from: layout values" in diff(SNAKE, SMALL_SNAKE, b"", "--as", "x=1").err


@pytest.mark.slow
def test_large_prints_are_streamed(diff):
    timeline = SNAKE.play(SNAKE.read(LONGEST_SNAKE))
    prints = "".join(SNAKE_FORMATS["spaces"](timeline[step]) for step in range(1500)).encode()
    tracemalloc.start()
    report = json.loads(diff(SNAKE, LONGEST_SNAKE, prints, "--json").out)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (report["verdict"], report["same_up_to"]) == ("same", 1499)
    assert peak < len(prints) / 2
