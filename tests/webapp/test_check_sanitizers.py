"""An index out of range or an overflow is reported with its line, and is never the verdict."""

import json
import shutil

import pytest

from tests.support.inputs import SNAKE
from tests.support.kits import edited, folder_of
from tests.support.tools import needs_tool_for

pytestmark = pytest.mark.processes

RIGHT = (folder_of(SNAKE) / "solution.cpp").read_text(encoding="utf-8")
HARMLESS = {
    "an array": ("int a[3][3] = {}; volatile int b = a[0][size > 2 ? 3 : 0];", "out-of-range"),
    "a vector": ("std::vector<int> a(1); volatile int b = a[size > 2];", "out-of-range"),
    "a sum": ("volatile int a = 2147483645; a = a + size;", "overflow"),
}


def with_line(code):
    """Adds a line to the right solution once it has read the size. Returns it with its number."""
    lines = ["#include <vector>", *RIGHT.splitlines()]
    at = next(at for at, line in enumerate(lines) if "&size" in line or ">> size" in line) + 1
    return "\n".join([*lines[:at], f"{{ {code} }}", *lines[at:]]), at + 1


@pytest.fixture
def check(gridreplay, tmp_path):
    needs_tool_for(".cpp")

    def run(source, *options):
        (tmp_path / "풀이 1.cpp").write_text(source, encoding="utf-8")
        return gridreplay("check", "snake", tmp_path / "풀이 1.cpp", "--cases", 10, *options)

    return run


@pytest.fixture
def only_clang(check, monkeypatch, tmp_path):
    if not shutil.which("clang++"):
        pytest.skip("clang++ is not installed")
    (tmp_path / "bin").mkdir()
    for tool in ("clang++", "ld"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))


@pytest.mark.parametrize(("code", "kind"), HARMLESS.values(), ids=HARMLESS)
def test_a_harmless_fault_is_a_warning_beside_accepted(check, code, kind):
    source, line = with_line(code)
    result = check(source, "--json")
    report = json.loads(result.out)
    assert (result.status, report["verdict"]) == (0, "accepted")
    assert (report["sanitizer"]["kind"], report["sanitizer"]["line"]) == (kind, line)
    assert int(report["sanitizer"]["input"].split()[0]) > 2


def test_a_clean_program_gets_no_warning(check):
    assert json.loads(check(RIGHT, "--json").out)["sanitizer"] is None


def test_a_fault_explains_a_failure(check):
    source, line = with_line("volatile int a = 2147483645; if ((a = a + size) < 0) return 0;")
    said = check(source).out
    assert said.startswith("Wrong answer")
    assert f"On this input, an integer overflows in line {line}." in said


@pytest.mark.usefixtures("only_clang")
def test_clang_takes_gccs_header_and_warns_too(check):
    source, line = with_line(HARMLESS["an array"][0])
    said = check(edited(source, [("#include <vector>\n", "#include <bits/stdc++.h>\n")])).out
    assert said.startswith("Accepted")
    assert f"Warning: On this input, line {line} uses an index that is out of range." in said
