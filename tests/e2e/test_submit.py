"""The submit page: verdicts, the editor, Run, and programs that misbehave."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.blind import right_programs
from tests.support.inputs import SHARED, SHARK, SMALL_SNAKE, SNAKE
from tests.support.kits import edited, source_of
from tests.support.submitting import PATIENCE, Submitter

pytestmark = pytest.mark.alone

RIGHT = source_of(SNAKE)
SOURCES = right_programs(SNAKE, "tuning") | right_programs(SNAKE, "browser")
READ_N = '#include <stdio.h>\nint main(void) {\n  int n; scanf("%d", &n);\n'
STL = "#include <bits/stdc++.h>\nusing namespace std;\n"


@pytest.fixture(scope="module")
def shared_context(browser, server):
    """One context for all these tests, so that the runtimes are downloaded once."""
    with browser.new_context(base_url=server, locale="en-US") as opened:
        opened.set_default_timeout(PATIENCE)
        yield opened


@pytest.fixture
def user(shared_context, patience):
    visitor = Submitter(shared_context.new_page(), ())
    visitor.page.goto("/puzzles/snake")
    visitor.page.evaluate("() => localStorage.clear()")
    visitor.page.goto("/submit/snake")
    yield visitor
    visitor.page.close()
    assert visitor.errors == []


@pytest.mark.parametrize("name", ["solution.py", "solution.js", "solution.c", "solution.cpp"])
def test_a_right_program_is_accepted_and_its_code_stays_in_the_browser(user, name):
    sent = []
    user.page.on("request", lambda request: sent.append(request.url + (request.post_data or "")))
    mark = "# own_words" if name.endswith(".py") else "// own_words"
    report = user.judge(name, f"{mark}\n{SOURCES[name]}")
    assert (report["verdict"], report["notes"], report["sanitizer"]) == ("accepted", [], None)
    expect(user("#verdict")).to_contain_text(f"All {report['cases']:,} tests passed")
    assert any("/verdict" in each for each in sent)
    assert not any("own_words" in each for each in sent)


@pytest.mark.skipif(not SHARED.exists(), reason="needs ../shared")
@pytest.mark.parametrize(("puzzle", "name"), [(SNAKE, "3190.cpp"), (SHARK, "23290.py")])
def test_the_baselines_are_accepted(user, puzzle, name):
    user.page.goto(f"/submit/{puzzle.slug}")
    assert user.judge(name, (SHARED / "baselines" / name).read_bytes())["verdict"] == "accepted"


def test_a_mistake_is_named_and_mended_in_place(user):
    user.type_source(source_of(SNAKE, "tail-first"))
    expect(user("#language option:checked")).to_have_text("Python (detected)")
    report = user.judge()
    assert (report["verdict"], report["mistakes"]) == ("wrong-answer", ["tail-first"])
    assert report["link"].endswith("/tail-first")
    assert user("#failing-input").inner_text() == report["input"]
    expect(user(".answers dd")).to_have_text([report["expected"], report["actual"]])
    expect(user("#verdict .named .run")).to_have_count(2)
    answer = user.page.frame_locator("iframe").locator("#answer")
    expect(answer).to_have_attribute("data-answer", report["expected"])
    expect(user("h1 .is-tried")).to_be_visible()
    user.page.evaluate("() => localStorage.setItem('status:rolling-die', 'accepted')")
    user.type_source(RIGHT)
    assert user.judge()["verdict"] == "accepted"
    expect(user("#retried")).to_contain_text("passes now")
    expect(user("#next a:visible")).to_have_attribute("href", "/puzzles/migration")
    assert user.violations() == []
    user.page.goto("/set?puzzles=21611,3190")
    user("[data-puzzle=snake] a", has_text="Judge my code").click()
    assert user.judge()["verdict"] == "accepted"
    expect(user("#next .button:visible")).to_have_attribute("href", "/puzzles/blizzard")
    expect(user("#back-to-set")).to_have_attribute("href", re.compile(r"puzzles=21611,3190$"))
    assert user.judge("a.py", "def (")["verdict"] == "compile-error"
    user.page.goto("/")
    expect(user(".exhibit[data-puzzle=snake] .is-accepted")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "source", "verdict", "line"),
    [
        ("a.py", "n = int(input())\nif n\n  pass", "compile-error", 2),
        ("a.js", "let a = 1;\n\nlet b = ;\nconsole.log(a);", "compile-error", 3),
        ("a.cpp", "#include <vector>\nint main() {\n  int a = 1\n}", "compile-error", 3),
        ("a.py", "n = int(input())\n\nprint([][n])", "crash", 3),
        ("a.js", "let a = 1;\nconsole.log(a.b.c);", "crash", 2),
        ("a.c", READ_N + '  printf("%d", 5 / (n / 1000));\n}', "crash", 4),
        ("a.cpp", STL + "int main() {\n  vector<int> v(1);\n  cout << v.at(7);\n}", "crash", 5),
        ("a.py", "import sys\nsys.setrecursionlimit(10**6)\ndef f(): f()\nf()", "crash", 3),
        ("a.js", "\nconst f = (n) => 1 + f(n + 1);\nconsole.log(f(0));", "crash", 2),
    ],
    ids=lambda value: str(value)[:14],
)
def test_an_error_marks_its_line(user, name, source, verdict, line):
    report = user.judge(name, source)
    assert (report["verdict"], user.marked_line) == (verdict, line)
    expect(user("#verdict [data-slot=errors]")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "source", "verdict", "cause"),
    [
        ("a.py", "input()\nwhile True: pass", "timeout", "endless loop"),
        ("a.py", "while True: print('x' * 100)", "limit", "too much"),
        ("a.c", READ_N + '  for (;;) printf("%999d\\n", n);\n}', "limit", "too much"),
        ("a.py", "a = [input()]\nwhile True: a.append(bytes(10**8))", "limit", "memory"),
        ("a.js", "for (let a = []; ; ) a.push(new Array(1e6).fill(1));", "limit", "memory"),
    ],
    ids=["loop", "flood", "c-flood", "hog", "js-hog"],
)
def test_a_runaway_program_is_ended_and_the_next_one_runs(user, name, source, verdict, cause):
    assert user.judge(name, source)["verdict"] == verdict
    expect(user("#verdict")).to_contain_text(cause)
    user.choose_file(name, SOURCES["solution" + name[1:]])
    user.run()
    assert set(user(".trial .tag").all_inner_texts()) == {"Accepted"}


DEEP = (
    "const f = (n) => n && 1 + f(n - 1);\nif (require('fs').readFileSync(0).length > 400) f(3e4);\n"
)
LONG = READ_N + '  long big = n; big *= 2000000000; big *= 4;\n  printf("%d", big > 8e9);\n}'
NEGATIVE_SIZE = "int main() { vector<int> v; long long last = v.size() - 1; cout << last; }"


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("a.py", "import numpy\nnumpy.zeros(1)\n" + RIGHT, "package"),
        ("a.js", "require('os').cpus();", "package"),
        ("a.js", "{\n" + DEEP + "}\n" + SOURCES["solution.js"], "stack"),
        (
            "a.cpp",
            "#include <vector>\nint main() { try { throw 1; } catch (...) {} }",
            "exceptions",
        ),
        ("a.cpp", "#include <vector>\nint main(int n, char**) { int v[n] = {0}; }", "compiler"),
        ("a.c", LONG, "32-bit"),
        ("a.cpp", STL + NEGATIVE_SIZE, "32-bit"),
        ("a.cpp", STL + "int main() { cout << max((int64_t)1, 0L); }", "32-bit"),
        ("a.js", "process.stdin.on('pause', () => console.log(1));", "package"),
        ("Main.java", SOURCES["Main.java"], "java"),
    ],
    ids=["numpy", "node", "stack", "try", "array", "long", "size", "int64", "event", "java"],
)
def test_the_browsers_limits_are_not_blamed_on_the_program(user, name, source, cause):
    report = user.judge(name, source)
    assert (report["verdict"], report["cause"]) == ("unsupported", cause)
    expect(user("#verdict")).to_contain_text("gridreplay check snake")


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("int a[2] = {}; volatile int at = 2, got = a[at];", "out-of-range"),
        ("std::vector<int> a(2); volatile int at = 2, got = a[at];", "out-of-range"),
        ("volatile int most = 2147483647, got = most + 1;", "overflow"),
    ],
    ids=["array", "vector", "overflow"],
)
def test_a_harmless_fault_is_a_warning_with_its_line(user, statement, kind):
    before = f"#include <vector>\nint early() {{\n{statement}\nreturn 0; }}\nint ran = early();\n"
    report = user.judge("a.cpp", before + SOURCES["solution.cpp"])
    assert (report["verdict"], report["sanitizer"]["kind"]) == ("accepted", kind)
    assert report["sanitizer"]["line"] == user.marked_line == 3


def test_what_gcc_compiles_is_compiled(user):
    source = (
        "#include <iostream>\n#include <queue>\n#include <algorithm>\nusing namespace std;\n"
        "int map[5], size, y1, index;\nstruct P { bool operator<(P& other) { return 0; } } p[2];\n"
        "int main() { cin >> map[0]; size = y1; sort(p, p + 2); cout << __gcd(8, 4) + __lg(4); }"
    )
    report = user.judge("a.cpp", source)
    assert (report["verdict"], report["actual"], report["notes"]) == (
        "wrong-answer",
        "6",
        ["c++14"],
    )


def test_a_clash_that_gcc_has_too_is_a_compile_error(user):
    report = user.judge("a.cpp", "#include <cmath>\nint y1;\nint main() {}")
    assert (report["verdict"], user.marked_line) == ("compile-error", 2)


def test_what_node_runs_is_run(user):
    user.choose_file(
        "a.js",
        """Object.defineProperty(Array.prototype, "peek", { value: 1 });
        Math.runs = (Math.runs ?? 0) + 1;
        let text = "";
        process.stdin.on("readable", () => { for (let c; (c = process.stdin.read());) text += c; });
        require("events").once(process.stdin, "end").then(() => {
          console.assert(text.includes(require("os").EOL));
          console.log(text ? Math.runs : -1);
        });""",
    )
    user.run()
    assert user(".trial [data-slot=actual]").all_text_contents() == ["1"] * 3


def test_no_draft_is_lost_to_another_tab_or_to_the_home_page(user):
    user.type_source("print(1)")
    with user.page.context.new_page() as page:
        page.goto("/submit/snake")
        Submitter(page, ()).type_source("print(2)")
    user.judge()
    assert user.draft["source"] == "print(2)"
    user("#run-failing").click()
    expect(user(".trial .tag")).to_have_text("Wrong answer")
    expect(user("#failing-input")).to_be_visible()
    user.page.goto("/")
    user("#input").fill("# 3190\nprint(3)")
    user("#submit").click()
    expect(user(".cm-line")).to_have_text(["# 3190", "print(3)"])
    user.page.reload()
    user("#previous-draft").click()
    expect(user(".cm-line")).to_have_text(["print(2)"])


@pytest.mark.parametrize("encoding", ["cp949", "utf-16", "utf-8-sig"])
def test_a_file_is_read_as_check_reads_it(user, encoding):
    source = "# 뱀이 사과를 먹는다\nprint(input(), '초')\n"
    user.choose_file("뱀.py", source.replace("\n", "\r\n").encode(encoding))
    user.run()
    assert user.draft["source"] == source


def test_run_shows_the_output_the_prints_and_the_answer(user):
    user.type_source(edited(RIGHT, [("print(second)", "print('<b>at</b>', head)\nprint(second)")]))
    user("#own summary").click()
    user("#own-input").fill(SMALL_SNAKE)
    user.run()
    answer = SNAKE.play(SNAKE.read(SMALL_SNAKE)).answer
    expect(user(".trial .tag")).to_have_text("Extra output")
    expect(user(".trial dd")).to_have_text([answer, answer])
    expect(user("[data-slot=printed]")).to_contain_text("<b>at</b> (")
    assert user(".trial a").get_attribute("href").startswith("/r/snake/")
    user("#own-input").fill("6\n1\n")
    user.run()
    expect(user("#trials .alert")).to_contain_text("apple")
    user("#own-input").fill("int bfs(int x, int y) {")
    user.run()
    expect(user("#refusal")).to_contain_text("looks like source code")


def test_stop_and_a_reload_end_a_run_and_keep_the_draft(user):
    looping = "input()\nwhile True: pass"
    user.type_source(looping)
    for interrupt in (user("#stop").click, user.page.reload):
        user("#judge").click()
        expect(user("#stage-title")).to_have_text("Running tests")
        interrupt()
        expect(user("#progress")).to_be_hidden()
        expect(user("#refusal")).to_be_hidden()
        expect(user(".cm-line")).to_have_text(looping.split("\n"))
    assert user("#verdict").get_attribute("data-report") is None
    assert user.judge("a.py", RIGHT)["verdict"] == "accepted"
    user.page.goto("/submit/blizzard")
    expect(user(".cm-placeholder")).to_be_visible()


def test_a_draft_in_the_first_format_opens_whole(user):
    frozen = (
        '{"source":"print(1) # 뱀","language":"python","file":"a.py","input":"2 0 1 1 D",'
        '"failing":"2\\n0\\n1\\n1 D\\n"}'
    )
    user.page.evaluate("text => localStorage.setItem('draft:snake', text)", frozen)
    user.page.reload()
    expect(user(".cm-line")).to_have_text(["print(1) # 뱀"])
    expect(user("#language")).to_have_value("python")
    expect(user("#own-input")).to_have_value("2 0 1 1 D")
    user("#judge").click()
    expect(user("#retried")).to_contain_text("still fails")


@pytest.mark.parametrize("comment", ["# 3190번\n", "# 뱀\n", ""], ids=["number", "name", "asked"])
def test_source_in_the_paste_box_comes_here_unsent(user, comment):
    posts = []
    user.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    user.page.goto("/")
    user("#input").fill(comment + RIGHT)
    expect(user("#which-puzzle")).to_be_visible()
    user("#submit").click()
    if not comment:
        user("#which-puzzle [data-slug=snake]").click()
    expect(user(".cm-line").nth(comment.count("\n"))).to_have_text(RIGHT.partition("\n")[0])
    assert (user.draft["source"], posts) == (comment + RIGHT, [])


def test_source_in_the_paste_box_outlives_a_switch_of_theme_unsent(user):
    user.page.goto("/")
    user("#input").fill(RIGHT)
    user("#open-settings").click()
    with user.page.expect_navigation(), user.page.expect_request("**/?theme=system") as sent:
        user("[formaction$='theme=system']").click()
    expect(user("#input")).to_have_value(RIGHT)
    assert "import" in RIGHT
    assert "import" not in sent.value.post_data


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_no_violation(user, theme):
    user.page.emulate_media(color_scheme=theme)
    found = user.violations()
    for source in [RIGHT.replace("print(", "print(1 + "), "def f(:", "input()\n[][0]"]:
        user.judge("a.py", source)
        found += user.violations()
    user.run()
    found += user.violations()
    user.choose_file("Main.java", SOURCES["Main.java"])
    user("#java-file").wait_for()
    assert found + user.violations() == []


def test_java_is_tested_by_a_file_and_its_result_pasted_back(user, tmp_path):
    source = SOURCES["Main.java"].replace("System.out.println(", "System.out.println(1 + ")
    (tmp_path / "Main.java").write_text(source, encoding="utf-8")
    user.choose_file("Main.java", source)
    with user.page.expect_download() as download:
        user("#java-file").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    ran = subprocess.run(["java", "Judge3190.java"], cwd=tmp_path, capture_output=True, text=True)
    user("#java-result").fill(ran.stdout)
    report = user.report()
    assert (report["verdict"], int(report["actual"])) == (
        "wrong-answer",
        int(report["expected"]) + 1,
    )
