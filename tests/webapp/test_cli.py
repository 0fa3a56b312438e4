import os
import re
import socket
import subprocess

import pytest

from tests.support.inputs import SMALL_SHARK, SMALL_SNAKE, path_of
from tests.support.server import GRIDREPLAY, ROOT
from webapp.wording.languages import first_spoken


@pytest.mark.parametrize("puzzle", ["shark-duplication", "23290"])
def test_solve_prints_the_answer_alone(gridreplay, puzzle):
    result = gridreplay("solve", puzzle, stdin=SMALL_SHARK)
    assert (result.status, result.out, result.err) == (0, "16\n", "")


def test_link_prints_the_address(gridreplay):
    result = gridreplay("link", "snake", stdin=SMALL_SNAKE)
    assert result.out == f"http://127.0.0.1:8000{path_of(SMALL_SNAKE)}\n"


def test_link_takes_a_step_and_a_server(gridreplay):
    result = gridreplay(
        "link", "snake", "--step", 5, "--base", "https://a.test/x/", stdin=SMALL_SNAKE
    )
    assert result.out == f"https://a.test/x{path_of(SMALL_SNAKE, 5)}\n"


@pytest.mark.parametrize(("asked", "step"), [(-4, 0), (99, 12)])
def test_link_goes_to_the_nearest_end(gridreplay, asked, step):
    assert gridreplay("link", "snake", "--step", asked, stdin=SMALL_SNAKE).out.endswith(
        f"={step}\n"
    )


MISUSES = [
    (["solve"], "PUZZLE is missing."),
    (["solve", "chess"], "There is no puzzle called “chess”. Choose one of: snake (3190)"),
    (["solve", "snake", "nowhere.txt"], "There is no such file: nowhere.txt"),
    (["solve", "snake", "."], "This is a folder, not a file: ."),
    (["solve", "snake", "a", "b"], "There are too many arguments: b"),
    (["solve", "--fast"], "There is no option “--fast”."),
    (["check", "snake"], "Give either a source file, or a command after --."),
    (["check", "snake", "README.md"], "This is not a .py, .cpp, .c, .java or .js file"),
    (["check", "snake", "--", "no-such-program"], "There is no such command: no-such-program"),
    (["check", "snake", "--time-limit", "0"], "--time-limit must be a number from 0.1 to 3600."),
    (["fly"], "There is no command “fly”."),
    (["serve", "--port"], "The option --port lacks its value"),
    (["serve", "--port", "70000"], "--port must be a whole number from 0 to 65535."),
    (["link", "snake", "--step", "x"], "--step must be a whole number."),
    (["link", "snake", "--base", "a.test"], "--base must be an address such as"),
]


@pytest.mark.parametrize(("arguments", "cause"), MISUSES)
def test_misuse_is_explained_in_both_languages(gridreplay, arguments, cause):
    result = gridreplay(*arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
    korean = gridreplay("--lang", "ko", *arguments).err
    assert re.search("[가-힣]", korean.splitlines()[0])
    assert korean.encode("cp949")


@pytest.mark.parametrize(
    "command", [[], ["serve"], ["solve"], ["link"], ["check"], ["diff"], ["export"]]
)
def test_help_in_both_languages(gridreplay, command):
    english, korean = gridreplay(*command, "--help"), gridreplay(*command, "--help", "--lang=ko")
    assert (english.status, korean.status) == (0, 0)
    assert english.out.startswith("Usage: gridreplay")
    assert korean.out.startswith("사용법: gridreplay")
    assert "Options" not in korean.out
    assert korean.out.encode("cp949")
    assert english.out.encode("cp949")


def test_a_port_in_use_is_explained(gridreplay):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = gridreplay("serve", "--port", port)
    assert result.status == 2
    assert f"Port {port} is already in use." in result.err


@pytest.mark.parametrize(("error", "status"), [(KeyboardInterrupt, 130), (ZeroDivisionError, 3)])
def test_ctrl_c_and_our_own_fault_have_their_status(gridreplay, monkeypatch, error, status):
    def fail(*_):
        raise error

    monkeypatch.setattr("webapp.cli.commands.read_input", fail)
    result = gridreplay("solve", "snake")
    assert result.status == status
    assert "Traceback" not in result.err


@pytest.mark.parametrize("system", ["ko_KR.UTF-8", "Korean_Korea.949", "ko-KR"])
def test_korean_systems_are_recognised(system):
    assert first_spoken([system]) == "ko"


@pytest.mark.processes
def test_a_cp949_console_and_a_hangul_path(tmp_path):
    file = tmp_path / "바탕 화면" / "예제 입력.txt"
    file.parent.mkdir()

    def solve(text):
        file.write_text(text, encoding="utf-16")
        environment = os.environ | {"PYTHONIOENCODING": "cp949", "LANGUAGE": "ko"}
        command = [*GRIDREPLAY, "solve", "snake", file]
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)

    assert solve(SMALL_SNAKE).stdout.split() == [b"12"]
    refused = solve("🐍")
    assert refused.returncode == 2
    assert refused.stderr.decode("cp949").startswith("1번째 줄: 보드 크기 N")
