"""`check` judges the logic of programs as people really save them."""

import json

import pytest

from tests.support.inputs import SNAKE
from tests.support.kits import edited, folder_of, wrong_source
from tests.support.tools import needs_tool_for

pytestmark = pytest.mark.processes

QUICK = ["--cases", 4, "--no-hand-picked"]


def right(suffix, *edits):
    return edited((folder_of(SNAKE) / f"solution{suffix}").read_text(encoding="utf-8"), edits)


def numbered(source):
    """Rewrites a Python solution for the practice sites."""
    body = edited(source, [("print(second)", "print(f'#{test} {second}')")]).splitlines()
    return "\n    ".join(["for test in range(1, int(input()) + 1):", *body])


@pytest.fixture
def check(gridreplay, tmp_path):
    def run(suffix, source, *options):
        needs_tool_for(suffix)
        (file := tmp_path / f"풀이 1{suffix}").write_text(source, encoding="utf-8")
        return gridreplay("check", "snake", file, *options)

    return run


GLOBAL_SIZE = [
    ("int board[", "using namespace std;\nint size;\nint board["),
    ("size, count", "count"),
]
SCANF_S = [
    ('scanf("%d", &r), scanf(" %c", &turns[r])', 'scanf_s("%d", &r), scanf_s(" %c", &turns[r], 1)')
]
SAVED = {
    "unused import": (
        ".py",
        f"import nowhere, sys as s\nfrom os import (\n  no,\n)\n{right('.py')}s.exit()",
        ["unused-import"],
    ),
    "an import whose name the program takes": (
        ".py",
        f"from nowhere import second, x\n{right('.py')}def f(x): return x",
        ["unused-import"],
    ),
    "input.txt": (".py", f"import sys\nsys.stdin = open('input.txt')\n{right('.py')}", ["files"]),
    "input.txt in a comment": (".py", f"# sys.stdin = open('input.txt')\n{right('.py')}", []),
    "guarded import": (".py", f"try: import nowhere\nexcept ImportError: pass\n{right('.py')}", []),
    "python from a blog": (
        ".py",
        right(".py").replace("    ", "\xa0" * 4) + "\u200b",
        ["special-spaces"],
    ),
    "c++ from a blog": (".cpp", right(".cpp").replace("    ", "\xa0 \u200b"), ["special-spaces"]),
    "a space in a comment": (".py", f"# a\xa0b\n{right('.py')}", []),
    "a global named size": (".cpp", right(".cpp", *GLOBAL_SIZE), ["c++14"]),
    "c++20": (
        ".cpp",
        right(".cpp", ("// snippet", "consteval int one() { return 1; }")),
        ["c++20"],
    ),
    "void main in a comment": (".cpp", right(".cpp", ("// snippet", "// void main()")), []),
    "scanf_s": (".c", right(".c", *SCANF_S), ["visual-studio", "files"]),
    "void main": (
        ".c",
        right(".c", ("int main", "void main"), ("return 0;", "")),
        ["visual-studio", "files"],
    ),
    "a missing header": (
        ".cpp",
        right(".cpp", ("// snippet", "int most = INT_MAX;")),
        ["visual-studio"],
    ),
    "pow, and a global named index": (
        ".cpp",
        right(".cpp", ("// snippet", "int index = pow(2, 3);")),
        ["visual-studio"],
    ),
    "dev/stdin": (
        ".js",
        right(".js", ("`${__dirname}/test.txt`", "1 ? 'dev/stdin' : 'a.txt'")),
        [],
    ),
    "numbered tests": (".py", numbered(right(".py")), ["numbered-tests"]),
}


@pytest.mark.parametrize(("suffix", "source", "notes"), SAVED.values(), ids=SAVED)
def test_a_right_program_is_accepted_with_its_notes(check, suffix, source, notes):
    report = json.loads(check(suffix, source, "--json", *QUICK).out)
    assert (report["verdict"], report["notes"]) == ("accepted", notes)


def test_a_note_is_said_in_both_languages(check):
    source = f"import nowhere\n{right('.py')}"
    assert check(".py", source, *QUICK).out.startswith("Note: The source has an import that fails")
    assert check(".py", source, *QUICK, "--lang", "ko").out.startswith("참고: ")


def test_a_wrong_program_with_numbered_tests_gets_its_own_mistake(check):
    source = numbered(wrong_source("swap-ld"))
    report = json.loads(check(".py", source, "--json", "--cases", 20).out)
    assert (report["verdict"], report["mistakes"]) == ("wrong-answer", ["swap-ld"])


def test_a_debug_print_is_not_taken_for_a_tests_number(check):
    report = json.loads(check(".py", f"print('#1 start')\n{right('.py')}", "--json", *QUICK).out)
    assert (report["verdict"], report["notes"]) == ("extra-output", [])


def test_a_missing_package_that_is_used_gets_one_message(check):
    result = check(".py", f"import sys\nimport nowhere as np\nnp.zeros(3)\n{right('.py')}")
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith("Line 2 needs a package")
    assert "“import nowhere as np”" in result.err


def test_a_crash_keeps_its_line_and_names_the_users_file(check):
    source = "from nowhere import (\n    a,\n)\n1 / 0\n"
    assert (
        'File "풀이 1.py", line 4'
        in json.loads(check(".py", source, "--json", *QUICK).out)["errors"]
    )


@pytest.mark.parametrize(
    ("suffix", "source", "place"),
    [
        (".py", "if 1:\n\xa0\xa0a = 1\nb = (", '"풀이 1.py", line 3'),
        (".cpp", 'int main() {\n  int a; scanf_s("%d", &a);\n  b = 1;\n}', "풀이 1.cpp:3"),
        (".java", "public class Main {\n  int a = b;\n}", "풀이 1.java:2"),
    ],
    ids=["python", "c++", "java"],
)
def test_a_compile_error_names_the_users_file_and_the_real_fault(check, suffix, source, place):
    said = check(suffix, source).err
    assert place in said
    assert "scanf_s" not in said


def test_a_chosen_standard_is_the_only_one_tried(check):
    source = right(".cpp", *GLOBAL_SIZE)
    assert "does not compile" in check(".cpp", source, "--std", "c++17").err
    assert json.loads(check(".cpp", source, "--std", "c++14", "--json", *QUICK).out)["notes"] == []
    assert "does not fit the language" in check(".py", right(".py"), "--std", "c++14").err


def test_scanf_s_skips_each_buffers_size(check):
    reading = 'char c, w[9]; int n; scanf_s(" %c %*d %8s %d", &c, 1, w, 9, &n);'
    source = f'int main() {{ {reading} fprintf(stderr, "%c|%s|%d", c, w, n); return 1; }}'
    report = json.loads(check(".c", source, "--json", *QUICK).out)
    size, _, count, second, *_ = report["input"].split()
    assert report["errors"] == f"{size}|{count}|{second}"


def test_the_output_limit_covers_files(check):
    source = "out = open('output.txt', 'w')\nwhile True: out.write('x' * 9999)"
    assert "printed far too much" in check(".py", source, *QUICK).out


def test_a_module_on_the_sources_own_path_is_not_called_missing(check, tmp_path):
    (tmp_path / "mine.py").write_text("ready = True")
    start = f"import sys\nsys.path.append({str(tmp_path)!r})\nimport mine\nassert mine.ready\n"
    assert check(".py", start + right(".py"), *QUICK).out.startswith("Accepted")
