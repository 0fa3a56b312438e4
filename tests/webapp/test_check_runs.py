"""How `check` runs programs, and what it says of each way of failing."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from engine.execution.recipes import link_flags
from engine.sources.files import localise
from engine.sources.java import java_names
from tests.support.inputs import SNAKE
from tests.support.kits import edited, folder_of, wrong_source
from tests.support.server import GRIDREPLAY, ROOT
from tests.support.tools import needs_tool_for

pytestmark = pytest.mark.processes

RIGHT = (folder_of(SNAKE) / "solution.py").read_text()
QUICK = ["--cases", 4, "--no-hand-picked"]
SPAWNING = """
import subprocess, sys, time
sleeper = [sys.executable, "-c", "import time; time.sleep(600)"]
child = subprocess.Popen(sleeper, start_new_session=True)
with open(sys.argv[1], "a") as pids:
    print(child.pid, file=pids)
time.sleep(600)
"""


@pytest.fixture
def check(gridreplay, tmp_path):
    def run(source, *options, name="풀이 1.py", encoding="utf-8"):
        (tmp_path / name).write_text(source, encoding=encoding)
        return gridreplay("check", "snake", tmp_path / name, *options)

    return run


def verdict(result):
    return json.loads(result.out)["verdict"]


def all_ended(pids):
    processes = [
        psutil.Process(pid) for pid in map(int, pids.read_text().split()) if psutil.pid_exists(pid)
    ]
    _, alive = psutil.wait_procs(processes, timeout=1)
    return all(process.status() == psutil.STATUS_ZOMBIE for process in alive)


def test_the_report_in_both_languages(check):
    english = check(wrong_source("count-survived"))
    assert english.status == 1
    assert "Input:\n2\n0\n1\n2 D\n\nExpected: 2\nPrinted:  1" in english.out
    assert "The crash’s second is not counted\n" in english.out
    assert re.search(r"http://127.0.0.1:8000/compare/snake/\S+/count-survived\n$", english.out)
    korean = check(wrong_source("count-survived"), "--lang", "ko").out
    assert "충돌한 1초를 세지 않음" in korean
    assert korean.encode("cp949")


def test_accepted_says_how_many_cases_ran(check):
    assert re.fullmatch(
        r"Accepted: all \d+ cases passed. Other inputs may still fail.\n", check(RIGHT, *QUICK).out
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_source_in_any_encoding(check, encoding):
    source = f"# coding: cp949\n뱀 = 1\n{RIGHT}"
    assert verdict(check(source, "--json", *QUICK, encoding=encoding)) == "accepted"


@pytest.mark.parametrize(
    "lines",
    [
        "sys.stdin = open('input.txt')",
        "sys.stdin = open(r'C:\\Users\\나\\예제 1.txt', 'r')",
        "sys.stdin = open('../tests/in')",
        "sys.stdin = open(os.path.dirname(__file__) + '/data.txt')",
        "sys.stdin = open(os.path.dirname(__file__) + '/data/in.txt')",
        "sys.stdin = open(os.path.join(os.path.dirname(__file__), 'data', 'in.txt'))",
        "sys.stdout = open('output.txt', 'w')",
        "assert not os.path.exists('mine'); os.mkdir('mine')",
        "print('debug', file=sys.stderr)",
    ],
)
def test_each_run_has_its_own_folder_with_the_file_that_it_opens(check, lines):
    assert verdict(check(f"import os, sys\n{lines}\n{RIGHT}", "--json", *QUICK)) == "accepted"


def test_other_strings_are_left_alone():
    source = 'print("a/b" + "\\n"); read("/dev/stdin"); open(0)'
    assert localise(source)[:3] == (source, {"input.txt"}, set())


def test_javas_main_class_need_not_be_the_public_one():
    source = (
        "package a.b; public class A { class In {} } class B { static void main(String[] x) {} }"
    )
    assert java_names(source) == ("A.java", "a.b.B")


def test_any_command_after_two_dashes(gridreplay):
    result = gridreplay(
        "check", "3190", *QUICK, "--", sys.executable, folder_of(SNAKE) / "solution.py", "--lang=ko"
    )
    assert result.out.startswith("Accepted")


FAILURES = {
    "extra-output": (f"print('start')\n{RIGHT}", "Remove the debug output"),
    "crash": (f"{RIGHT}assert size < 4", "AssertionError"),
    "limit": ("data = [b'x' * (10**6 + n) for n in range(999)]\nwhile True: pass", "out of memory"),
    "timeout": (f"{RIGHT}while size > 3: pass", "ran out of time"),
}


@pytest.mark.parametrize("name", FAILURES)
def test_each_way_of_failing(check, monkeypatch, name):
    # The time to spend on runs that hit a limit shrinks with the time limit below.
    monkeypatch.setattr("engine.diagnosis.check.MOST_LOST_SECONDS", 1.5)
    source, said = FAILURES[name]
    options = [*QUICK, "--time-limit", 0.6, "--memory-limit", 64]
    assert verdict(check(source, "--json", *options)) == name
    assert said in check(source, *options).out


@pytest.mark.parametrize(
    "ending",
    [
        "print(second - 1); print('time', second)",
        "print(second); print(size)",
        "print(f'N?{second}')",
    ],
)
def test_a_right_answer_among_other_output_is_never_blamed(check, ending):
    result = check(edited(RIGHT, [("print(second)", ending)]), *QUICK)
    assert result.out.startswith("Extra output")
    assert "Its output ends:" in result.out


def test_endless_output_is_cut_off(check):
    assert "printed far too much" in check("while True: print('x' * 9999)", *QUICK).out


def test_a_crash_is_shrunk_to_an_input_that_still_crashes(check):
    report = json.loads(check(f"{RIGHT}assert size < 9", "--json").out)
    assert re.fullmatch(r"9\n0\n1\n1 [LD]\n", report["input"])


def test_a_wrong_answer_is_preferred_to_a_timeout(check):
    source = edited(
        RIGHT, [("print(second)", "while second == 2: pass\nprint(second + (size > 2))")]
    )
    assert verdict(check(source, "--json", "--time-limit", 0.5)) == "wrong-answer"


def test_a_wrong_program_that_prints_boards_gets_its_first_wrong_one(check):
    printing = [("    second += 1\n", "    print(second, list(queue))\n    second += 1\n")]
    source = edited(wrong_source("apple-stays"), printing)
    report = json.loads(check(source, "--json").out)
    assert (report["verdict"], report["mistakes"]) == ("wrong-answer", ["apple-stays"])
    assert report["step"] == 5
    assert "The first wrong board is that of second 5 (step 5)" in check(source).out


def test_a_programs_words_stay_text(check):
    assert "\x1b" not in check("import sys; sys.exit('\\x1b[2J')", *QUICK).out


@pytest.mark.parametrize(("name", "source"), [("a.py", "def f(:"), ("a.cpp", "int main( {")])
def test_a_compile_error_is_said_plainly(check, name, source):
    needs_tool_for(Path(name).suffix)
    result = check(source, "--json", name=name)
    assert (result.status, verdict(result)) == (2, "compile-error")
    assert result.err.startswith("The source does not compile:")


def test_a_missing_compiler_points_to_the_browser(check, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    result = check("class A {}", name="A.java")
    assert result.status == 2
    assert re.match("javac was not found.*/find/snake", result.err)


def test_java_is_found_in_java_home(gridreplay, monkeypatch):
    needs_tool_for(".java")
    monkeypatch.setenv("JAVA_HOME", str(Path(shutil.which("javac")).resolve().parent.parent))
    monkeypatch.setenv("PATH", "")
    assert gridreplay("check", "snake", folder_of(SNAKE) / "solution.java", *QUICK).status == 0


def test_a_timeout_ends_the_whole_process_tree(gridreplay, tmp_path):
    command = [sys.executable, "-c", SPAWNING, tmp_path / "pids"]
    gridreplay("check", "snake", *QUICK, "--time-limit", 0.5, "--", *command)
    assert all_ended(tmp_path / "pids")


def test_a_child_in_a_new_session_does_not_outlive_a_quick_run(check, monkeypatch, tmp_path):
    monkeypatch.setenv("PIDS", str(tmp_path / "pids"))
    start = "import os; path = os.environ['PIDS']" + SPAWNING.replace("sys.argv[1]", "path")
    start = start.removesuffix("time.sleep(600)\n")
    assert check(start + RIGHT, *QUICK).status == 0
    assert all_ended(tmp_path / "pids")


@pytest.mark.parametrize(
    ("target", "flags"),
    [
        ("x86_64-linux-gnu", ["-lm"]),
        ("x86_64-w64-mingw32", ["-static", "-Wl,--stack,268435456", "-lm"]),
        ("x86_64-w64-windows-gnu", ["-static", "-Wl,--stack,268435456", "-lm"]),
        ("x86_64-pc-windows-msvc", ["-Wl,/STACK:268435456"]),
    ],
)
def test_each_target_gets_flags_that_its_linker_takes(target, flags):
    assert link_flags(target) == flags


@pytest.mark.skipif(
    sys.platform == "win32", reason="a test cannot send Ctrl-C to one process there"
)
def test_ctrl_c_ends_the_whole_process_tree(tmp_path):
    pids = tmp_path / "pids"
    command = [*GRIDREPLAY, "check", "snake", "--", sys.executable, "-c", SPAWNING, pids]
    # A shell starts its background jobs with Ctrl-C ignored.
    listening = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    process = subprocess.Popen(command, cwd=ROOT, preexec_fn=listening)
    while not (pids.exists() and pids.read_text()):
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal.SIGINT)
    assert process.wait(20) == 130
    assert all_ended(pids)


def test_open_serves_the_comparison_and_opens_it(tmp_path):
    (tmp_path / "wrong.py").write_text(wrong_source("swap-ld"))
    opened = tmp_path / "opened"
    (tmp_path / "browser.py").write_text(
        f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])"
    )
    browser = f"{Path(sys.executable).as_posix()} {(tmp_path / 'browser.py').as_posix()} %s"
    command = [*GRIDREPLAY, "check", "snake", tmp_path / "wrong.py", "--open", "--json"]
    with subprocess.Popen(
        command, cwd=ROOT, env=os.environ | {"BROWSER": browser}, stdout=subprocess.PIPE
    ) as process:
        try:
            link = json.loads(process.stdout.readline())["link"]
            assert b'data-mistake="swap-ld"' in build_opener(ProxyHandler({})).open(link).read()
            for _ in range(200):
                if opened.exists() and opened.read_text():
                    break
                time.sleep(0.05)
            assert opened.read_text() == link
        finally:
            process.kill()


def test_an_exception_in_a_thread_is_a_crash(check):
    source = "import threading\nthreading.Thread(target=lambda: [][0]).start()"
    said = check(source, *QUICK).out
    assert said.startswith("Runtime error")
    assert "an exception in one of its threads" in said
    assert "IndexError" in said


@pytest.mark.parametrize(
    ("printed", "verdict"),
    [
        ("print('ans', second); print('elapsed 0')", "extra-output"),
        ("print(second); print('answer:', second + 1)", "wrong-answer"),
    ],
)
def test_a_number_that_is_called_the_answer_is_the_answer(check, printed, verdict):
    source = edited(RIGHT, [("print(second)", printed)])
    assert json.loads(check(source, "--json", *QUICK).out)["verdict"] == verdict
