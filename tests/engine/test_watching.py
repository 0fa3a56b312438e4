"""Watches a sample of the corpus, and programs with the forms that a recorder must survive."""

import pytest

from engine import catalog
from engine.diagnosis.cases import written_cases
from engine.execution.programs import compiled
from engine.execution.watching import runs_of
from engine.watching.recording_runs import learning_cases
from engine.watching.watch import as_json
from tests.support import corpus
from tests.support.inputs import SMALL_SNAKE, SNAKE
from tests.support.kits import each_puzzle, edited, source_of

pytestmark = pytest.mark.processes


@pytest.mark.parametrize(
    ("slug", "name", "variable"),
    [
        ("rain-dance", "last-diagonal-missed", "arr"),
        ("rain-dance", "cloud-takes-all-water", "w"),
        ("snake", "apple-compared-not-cleared", "apple"),
        ("snake", "no-top-wall", None),
        ("snake", "last-column-is-wall", None),
        ("robot-vacuum", "turns-clockwise", "robot.head"),
        ("baby-shark", "clock-overwritten", "sec"),
        ("adult-shark", "last-own-scent-taken", "shark"),
        ("blizzard", "reach-one-short", "arr"),
        ("shark-duplication", "heading-eight-not-eaten", "fish"),
    ],
)
def test_a_bug_gets_its_round_and_its_line(slug, name, variable):
    puzzle = catalog.find(slug)
    bug = next(bug for bug in corpus.bugs(puzzle, "tuning") if bug.name == name)
    case = bug.cases[0]
    seen = as_json(corpus.watched(bug.source, bug.file, bug.cases)[0], case)
    states = (corpus.states(each, bug.file, [case])[0] for each in (bug.right, bug.wrong))
    assert puzzle.play(case.setup).round_of(seen["step"]) in corpus.true_rounds(
        puzzle, case, *states
    )
    assert seen["variable"] == variable
    assert bug.lines & set(seen["lines"])
    assert len(seen["lines"]) <= bug.source.count("\n") / 3


@each_puzzle
def test_a_right_program_agrees_to_the_end(puzzle):
    source = corpus.plain(corpus.sources(puzzle, "tuning")["b.py"])
    found, _ = corpus.watched(source, "b.py", learning_cases(puzzle)[:1])
    assert found.first(found.believed)[1].outcome == "agrees"


def test_a_wrong_answer_from_a_right_state_points_at_the_print():
    source = edited(source_of(SNAKE), [("print(second)", "print(second + 1)")])
    cases = written_cases(SNAKE, [SMALL_SNAKE])
    seen = as_json(corpus.watched(source, "a.py", cases)[0], cases[0])
    assert seen["step"] is None
    assert source.splitlines().index("print(second + 1)") + 1 in seen["lines"][:5]


def test_nothing_is_claimed_of_a_program_without_the_state():
    cases = written_cases(SNAKE, [SMALL_SNAKE])
    found, _ = corpus.watched("n = 0\nfor i in range(9):\n  n += i\nprint(0)", "a.py", cases)
    assert (found.believed, as_json(found, cases[0])) == ([], None)


CPP = """#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
class P { int x = 1; public: char y = 2; bool operator<(const P &o) const { return x < o.x; } } p;
enum Way { UP, DOWN } way = DOWN;
map<pair<int, int>, set<int>> m; queue<tuple<int, bool, long long>> q; int big[500][500];
int main() { // 한글
  int n = 2; vector<bool> v(n); int vla[n][n];
  rep(i, n) rep(j, n) vla[i][j] = i + j;
  auto add = [&](int k) { m[{1, k}].insert(3); };
  switch (n) { case 2: int inner; add(2); break; default: break; }
  if (!n) goto end; else for (auto each : v) q.push({4, each, -5});
  int skipped; big[0][1] = 7;
  end: do n--; while (n);
  cout << 0;
}"""
C = """#include <stdio.h>
typedef struct { int r, c; } Cell;
Cell cells[3];
int main(void) { int new = 4, *heap = malloc(8); cells[1].c = new; printf("0"); return 0; }"""
JAVA = """import java.util.*;
public class Main {
  static class P { final int x; P(int x) { super(); this.x = x; } }
  static Map<String, P> m = new HashMap<>();
  static int twice(int n) { while (true) { if (n > 0) return 2 * n; n++; } }
  public static void main(String[] a) {
    int later, grid[][]; final int fixed; fixed = 1;
    outer: for (char c : "ab".toCharArray()) switch (c) { case 'a': continue outer; default: }
    later = twice(fixed); grid = new int[][] {{1, 0}};
    Runnable add = () -> { m.put("key", new P(3)); };
    add.run();
    System.out.println(0);
  }
}"""
PYTHON = """import threading
from collections import defaultdict, deque
class P:
    __slots__ = ["x"]
def main():
    q, m, p = deque([(1, "L")]), defaultdict(lambda: 0), P()
    p.x = [p]
    m[1, 2] += 3
    print(0)
threading.Thread(target=main).start()"""


@pytest.mark.parametrize(
    ("file", "source", "values"),
    [
        (
            "a.cpp",
            CPP,
            {
                "p": (1, 2),
                "way": 1,
                "m": (((1, 2), (3,)),),
                "q": ((4, 0, -5), (4, 0, -5)),
                "big": ((0, 7, 0), (0,)),
                "main:v": (0, 0),
                "main:vla": ((0, 1), (1, 2)),
            },
        ),
        ("a.c", C, {"cells": ((0, 0), (0, 4), (0, 0))}),
        ("Main.java", JAVA, {"m": (("key", (3,)),), "main:later": 2, "main:grid": ((1, 0),)}),
        ("a.py", PYTHON, {"main:q": ((1, ord("L")),), "main:m": (((1, 2), 3),)}),
    ],
    ids=["cpp", "c", "java", "python"],
)
def test_values_are_recorded(file, source, values):
    with compiled(source, file) as program:
        runs = runs_of(program, corpus.judgement_of(written_cases(SNAKE, [SMALL_SNAKE])), jobs=1)
    assert {name: runs[0].recording.values[name][-1] for name in values} == values
    assert runs[0].recording.printed.strip() == b"0"


@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("a.py", "n = 0\nwhile True:\n  n += 1"),
        ("a.c", "int main(void) { for (unsigned n = 0;;) n++; }"),
        ("Main.java", "class Main { public static void main(String[] a) { for (;;) a = null; } }"),
    ],
    ids=["python", "c", "java"],
)
def test_an_endless_loop_is_cut_short(file, source):
    with compiled(source, file) as program:
        runs = runs_of(program, corpus.judgement_of(written_cases(SNAKE, [SMALL_SNAKE])), jobs=1)
    assert [run.recording.is_cut for run in runs] == [True] * 17
