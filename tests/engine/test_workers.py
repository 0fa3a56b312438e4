"""A source that runs many times in one process behaves as it does in a process of its own."""

from threading import Event

import pytest

from engine.diagnosis.plan import planned_cases
from engine.execution.judging import judge_program
from engine.execution.process import Limits
from engine.execution.programs import compiled
from tests.support.inputs import SNAKE
from tests.support.kits import edited, folder_of, source_of
from tests.support.tools import needs_tool_for

pytestmark = pytest.mark.processes


def java(body, members=""):
    return (
        f"import java.io.*; import java.util.*; public class Main {{ {members} "
        f"public static void main(String[] a) throws Exception {{ {body} }} }}"
    )


READ = "int n = new Scanner(System.in).nextInt();"
PYTHON = {
    "a global": "total = globals().get('total', 0) + int(input()); print(total)",
    "a default argument": "def f(seen=[]):\n seen += [input()]; return seen\nprint(f())",
    "open(0)": "print(open(0).read())",
    "a closed stdin": "with open(0) as file: print(file.read())",
    "os.read": "import os; os.write(1, os.read(0, 99))",
    "bytes": "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())",
    "unread lines": "print(input())",
    "exit": "print(input()); exit(); print('more')",
    "a status": "import sys; sys.exit(int(input()))",
    "os._exit": "import os; print(input(), flush=True); os._exit(0)",
    "an exception": "print(10 // (int(input()) - 2))",
    "a thread": "import threading; threading.Thread(target=lambda: print(input())).start()",
    "atexit": "import atexit; atexit.register(print, input())",
    "a main guard": "if __name__ == '__main__': print(input())",
    "a replaced builtin": "import builtins; n = input(); builtins.input = None; print(n)",
    "a redirected stdin": "import sys; sys.stdin = open('input.txt'); print(input())",
    "a redirected stdout": "import sys; sys.stdout = open('output.txt', 'w'); print(input())",
    "a file left behind": "import os; print(os.path.exists('mine')); os.mkdir('mine')",
    "the recursion limit": "def f(n):\n try: return f(n + 1)\n except RecursionError: return n\n"
    "print(f(0) // 10); import sys; sys.setrecursionlimit(9999)",
}
JAVA = {
    "a static field": java(f"{READ} System.out.println(total += n);", "static int total;"),
    "a static reader": java(
        "System.out.println(in.readLine());",
        "static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));",
    ),
    "exit": java(
        f"{READ} try {{ System.out.print(n); System.exit(n - 1); }}"
        " finally { System.out.print(9); }"
    ),
    "a closed writer": java(
        f"{READ} PrintWriter out = new PrintWriter(System.out); out.println(n); out.close();"
    ),
    "an exception": java(f"{READ} System.out.println(10 / (n - 2));"),
    "a thread": java(
        f'new Thread(null, () -> {{ {READ} System.out.println(n); }}, "", 1 << 26).start();'
    ),
}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        *(pytest.param("a.py", each, id=f"python: {what}") for what, each in PYTHON.items()),
        *(pytest.param("A.java", each, id=f"java: {what}") for what, each in JAVA.items()),
    ],
)
def test_a_worker_gives_the_same_results(name, source):
    needs_tool_for(name[1:])

    def results(program):
        runs = (program(text, Limits(), Event()) for text in ["1\n7\n", "2\n8\n", "3\n9\n"])
        return [(run.status, run.output, run.exceeded) for run in runs]

    with compiled(source, name) as program, program.in_workers() as shared:
        assert results(shared) == results(program)


def test_a_slow_start_does_not_count_against_the_first_run(monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import time; time.sleep(2)")
    with compiled("print(input())", "a.py") as program, program.in_workers() as shared:
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        run = shared("7\n", Limits(seconds=1), Event())
    assert (run.output.strip(), run.exceeded) == (b"7", None)


def judged(source, name="a.py", count=40):
    with compiled(source, name) as program:
        plan = planned_cases(SNAKE, [], count, 0)
        return judge_program(SNAKE, program, plan, seed=0, limits=Limits(), jobs=2).report


def test_most_cases_share_a_process_and_a_few_get_their_own(monkeypatch, tmp_path):
    monkeypatch.setenv("PIDS", str(tmp_path / "pids"))
    noting = "import os; pids = os.environ['PIDS']; print(os.getpid(), file=open(pids, 'a'))\n"
    report = judged(noting + source_of(SNAKE), count=200)
    pids = (tmp_path / "pids").read_text().split()
    assert report.failure is None
    assert len(pids) > report.cases_run > 150
    assert 3 < len(set(pids)) < 10


LEAK = "import math; math.runs = getattr(math, 'runs', 0) + 1\n"
"""A worker does not undo this, as it imports each module once."""


@pytest.mark.parametrize("after", [1, 15])
def test_state_that_leaks_between_runs_is_not_blamed_on_the_program(after):
    leaking = edited(
        source_of(SNAKE), [("print(second)", f"print(second + (math.runs > {after}))")]
    )
    assert judged(LEAK + leaking).failure is None


def test_state_that_leaks_between_runs_does_not_hide_a_bug():
    hiding = edited(source_of(SNAKE), [("(second)", "(second + (math.runs == 1 and size > 2))")])
    assert judged(LEAK + hiding).failure.verdict == "wrong-answer"


def test_java_that_leaks_through_a_property_is_accepted():
    needs_tool_for(".java")
    source = (folder_of(SNAKE) / "solution.java").read_text(encoding="utf-8")
    start = source.index("{", source.index("void main")) + 1
    once = 'if (System.setProperty("ran", "yes") != null) return;'
    assert judged(source[:start] + once + source[start:], "A.java", count=4).failure is None
