"""The file that tests a Java source on the user's computer."""

import subprocess

import pytest

from engine.browser import java
from engine.browser.page import UnsupportedError
from engine.diagnosis.plan import hand_picked, planned_cases
from tests.support.blind import right_programs
from tests.support.inputs import SNAKE

pytestmark = pytest.mark.processes

RIGHT = right_programs(SNAKE, "tuning")["Main.java"]
PLAN = list(planned_cases(SNAKE, hand_picked(SNAKE), 60, 0))
WORDS = {"running": "실행 중", "done": "Done.", "missing": "Missing:"}


def main(body, before=""):
    head = "public static void main(String[] a) throws Exception"
    return f"public class Main {{\n{before}\n{head} {{\n{body}\n}}}}"


def wrapped(body, before=""):
    """Returns the right solution under another name, called by a main of our own."""
    inner = RIGHT.replace("public class Main", "class Inner").replace("Main", "Inner")
    return inner + main(body, before)


def printed_by(folder, source, encoding="utf-8"):
    (folder / "Main.java").write_text(source, encoding=encoding)
    file = java.test_file(PLAN, source, WORDS)
    (folder / file.name).write_text(file.text, encoding="ascii")
    subprocess.run(["javac", "--release", "8", "-nowarn", file.name], cwd=folder, check=True)
    command = ["java", "-Xmx256m", file.name.removesuffix(".java")]
    return subprocess.run(command, cwd=folder, capture_output=True, timeout=200).stdout.decode()


def result_of(folder, source, **options):
    return java.read_result(PLAN, printed_by(folder, source, **options))


def test_a_right_program_passes_with_fresh_statics_an_exit_and_a_korean_comment(tmp_path):
    body = "if (runs++ > 0) return; // 뱀\nInner.main(a); System.exit(0); System.out.println(1);"
    judgement, _ = result_of(tmp_path, wrapped(body, "static int runs;"), encoding="cp949")
    assert (judgement.report.failure, judgement.report.cases_run) == (None, len(PLAN))


@pytest.mark.parametrize(
    ("source", "verdict", "line"),
    [
        (main("System.out.println(3);"), "wrong-answer", None),
        (wrapped('System.out.println("start"); Inner.main(a);'), "extra-output", None),
        (main("System.out.println(a[3]);"), "crash", 4),
        (main("while (a != null) {}"), "timeout", None),
        (main('while (a != null) System.out.println("x");'), "limit", None),
        (main("a = new String[1 << 30];"), "limit", None),
    ],
    ids=["wrong", "prints", "crash", "loop", "flood", "memory"],
)
def test_a_failure_comes_back_with_a_small_test(tmp_path, source, verdict, line):
    judgement, found = result_of(tmp_path, source)
    failure = judgement.report.failure
    assert (failure.verdict, found) == (verdict, line)
    assert failure.case.text.count("\n") == 4


def test_a_program_in_a_package_is_found_as_an_ide_builds_it(tmp_path):
    source = "package boj.week1;\n" + RIGHT
    file = java.test_file(PLAN, source, WORDS)
    (folder := tmp_path / "src").mkdir()
    (folder / "Main.java").write_text(source, encoding="utf-8")
    (folder / file.name).write_text(file.text)
    subprocess.run(["javac", "-encoding", "UTF-8", "-d", tmp_path, *folder.iterdir()], check=True)
    ran = subprocess.run(["java", "boj.week1.Judge3190"], cwd=tmp_path, capture_output=True)
    judgement, _ = java.read_result(PLAN, ran.stdout.decode())
    assert (judgement.report.failure, judgement.report.cases_run) == (None, len(PLAN))


def test_a_program_that_reads_a_file_is_not_blamed(tmp_path):
    (tmp_path / "input.txt").write_text("7")
    body = 'System.out.println(new java.util.Scanner(new java.io.File("input.txt")).next());'
    with pytest.raises(UnsupportedError, match="file"):
        result_of(tmp_path, main(body))


def test_a_result_may_be_wrapped_but_not_cut_or_from_other_tests(tmp_path):
    printed = printed_by(tmp_path, main("System.out.println(3);")).strip()
    assert len(printed) < 120
    judgement, _ = java.read_result(PLAN, f"> {printed[:-20]}\r\n{printed[-20:]}\r\nProcess ended")
    assert judgement.report.failure.answer == "3"
    for plan, text, cause in [
        (PLAN, printed[:-3], "damaged"),
        (PLAN, printed[:-14] + printed[-13:], "damaged"),
        (PLAN[1:], printed, "otherTests"),
    ]:
        with pytest.raises(java.ResultError, match=cause):
            java.read_result(plan, text)
