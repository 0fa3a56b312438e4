"""Sets up what a job needs, in .venv, and does the job. It needs nothing but Python 3.11.

python scripts/run.py serve [--port P]    serve the app from this folder
python scripts/run.py start               serve it and open the browser, as start.cmd does
python scripts/run.py quick [SLUG]        run the quick tests, of all puzzles or of one
python scripts/run.py test [PYTEST ARGS]  run all the tests
python scripts/run.py browsers            run a few tests in Firefox and WebKit (Linux only)
python scripts/run.py bench [NAME...]     measure speed and memory against their targets
python scripts/run.py install             make `gridreplay` a command that works anywhere
python scripts/run.py lint                run the linters and type checkers (needs Node.js)
"""

from __future__ import annotations

import locale
import os
import shutil
import socket
import subprocess
import sys
import time
import webbrowser
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "scripts" / "constraints.txt"
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal")
HOST = "127.0.0.1"
PORT = 8000
"""`start` never moves to a free port: a browser keeps drafts and solved marks for each address."""

USAGE_IN_KOREAN = """필요한 것을 .venv에 설치한 뒤 작업을 실행합니다. Python 3.11만 있으면 됩니다.

python scripts/run.py serve [--port P]    이 폴더에서 앱을 실행합니다
python scripts/run.py start               앱을 실행하고 브라우저를 엽니다(start.cmd와 같음)
python scripts/run.py quick [SLUG]        빠른 테스트만 실행합니다(전체 또는 한 문제)
python scripts/run.py test [PYTEST ARGS]  모든 테스트를 실행합니다
python scripts/run.py browsers            Firefox와 WebKit에서 몇 가지를 테스트합니다(Linux 전용)
python scripts/run.py bench [NAME...]     속도와 메모리를 재서 목표와 비교합니다
python scripts/run.py install             어디서나 쓸 수 있는 gridreplay 명령을 설치합니다
python scripts/run.py lint                린터와 타입 검사를 실행합니다(Node.js 필요)
"""


def say(english: str, korean: str) -> None:
    """The app's translations need packages that may not be installed yet."""
    system = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.setlocale(locale.LC_CTYPE)
    print(korean if system.lower().startswith("ko") else english, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def module(*arguments: str) -> int:
    return subprocess.call([PYTHON, "-m", *arguments], cwd=ROOT)


def set_up(*groups: str) -> None:
    """Installs the app's dependencies and the named groups, unless they are there already.

    The project itself is run in place: an editable install breaks under a Hangul path on Windows.
    """
    import tomllib  # Not at the top, so that an older Python gets as far as our message.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [*project["project"]["dependencies"]]
    for group in groups:
        wanted += project["dependency-groups"][group]
    stamp = VENV / "-".join(["installed", *groups])
    recipe = "\n".join([*wanted, CONSTRAINTS.read_text(encoding="utf-8")])
    if not succeeds(PYTHON, "-c", "import pip", quiet=True):
        create_venv()
    if stamp.exists() and stamp.read_text(encoding="utf-8") == recipe:
        return
    say("Installing packages into .venv...", ".venv에 패키지를 설치합니다...")
    if module(
        "pip", "install", "-q", "--disable-pip-version-check", "-c", str(CONSTRAINTS), *wanted
    ):
        say(
            "The packages could not be installed. Check your connection and run this again.",
            "패키지를 설치하지 못했습니다. 인터넷 연결을 확인한 뒤 다시 실행하세요.",
        )
        sys.exit(2)
    stamp.write_text(recipe, encoding="utf-8")


def create_venv() -> None:
    if succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        return
    if os.name == "nt":
        say(
            "Python could not create .venv. Move this folder to your Downloads and try again.",
            ".venv를 만들지 못했습니다. 이 폴더를 다운로드 폴더로 옮긴 뒤 다시 실행하세요.",
        )
    else:
        say(
            "Python could not create .venv. On Debian or Ubuntu: sudo apt install python3-venv",
            ".venv를 만들지 못했습니다. Debian이나 Ubuntu라면: sudo apt install python3-venv",
        )
    sys.exit(2)


def has_browser() -> bool:
    return succeeds(PYTHON, "-m", "tests.support.chromium", quiet=True)


def get_browser() -> None:
    if has_browser():
        return
    say("Getting Chromium for the browser tests...", "브라우저 테스트에 쓸 Chromium을 받습니다...")
    if module("playwright", "install", "chromium") == 0 and has_browser():
        return
    if shutil.which("apt-get"):
        # -n: fail instead of waiting for a password.
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "-n", "apt-get"]
        succeeds(*apt, "update", "-qq")
        succeeds(*apt, "install", "-y", "-qq", "chromium", "fonts-noto-cjk")
    if not has_browser():
        say(
            "There is no browser to test with. Install Chrome, Edge or Chromium (Debian: "
            "sudo apt install chromium), or set GRIDREPLAY_CHROMIUM to the path of one.",
            "테스트에 쓸 브라우저가 없습니다. Chrome, Edge, Chromium 중 하나를 설치하거나(Debian: "
            "sudo apt install chromium) GRIDREPLAY_CHROMIUM에 실행 파일 경로를 지정하세요.",
        )
        sys.exit(2)


def serve(arguments: list[str]) -> int:
    set_up()
    return module("webapp", "serve", *arguments)


def is_serving() -> bool:
    """Tells gridreplay from another program on the port. Unlike urllib, this asks no proxy."""
    try:
        with closing(HTTPConnection(HOST, PORT, timeout=3)) as connection:
            connection.request("GET", "/healthz")
            with connection.getresponse() as response:
                return response.getheader("Server") == "gridreplay"
    except (OSError, HTTPException):
        return False


def open_when_serving(address: str) -> None:
    while not is_serving():
        time.sleep(0.2)
    say(
        f"Opening {address} in your browser. Keep this window open: closing it stops the app.",
        f"브라우저에서 {address} 주소를 엽니다. 이 창을 닫으면 앱이 꺼지니 그대로 열어 두세요.",
    )
    webbrowser.open(address)


def start(_arguments: list[str]) -> int:
    address = f"http://{HOST}:{PORT}"
    try:
        reserved = socket.create_server((HOST, PORT))
    except OSError:
        if is_serving():
            say(
                f"gridreplay is already running. Opening {address} in your browser.",
                f"gridreplay가 이미 실행 중입니다. 브라우저에서 {address} 주소를 엽니다.",
            )
            return 0 if webbrowser.open(address) else 1
        say(
            f"Another program is using port {PORT}, which gridreplay needs.\n"
            "If gridreplay is still getting ready in another window, wait for that one.\n"
            "If not, close any other server or restart the computer, and try again.",
            f"gridreplay에 필요한 {PORT}번 포트를 다른 프로그램이 쓰고 있습니다.\n"
            "다른 창에서 gridreplay가 아직 준비 중이라면 그 창이 준비될 때까지 기다리세요.\n"
            "아니라면 켜 둔 다른 서버를 끄거나 컴퓨터를 다시 시작한 뒤 실행하세요.",
        )
        return 2
    say(
        "Getting gridreplay ready. The first time, this can take a few minutes.",
        "gridreplay를 준비합니다. 처음에는 몇 분 걸릴 수 있습니다.",
    )
    # Holding the port keeps a second double click from installing into the same .venv.
    with reserved:
        set_up()
    Thread(target=open_when_serving, args=[address], daemon=True).start()
    return module("webapp", "serve", "--port", str(PORT))


def quick(arguments: list[str]) -> int:
    """Runs the tests that need no browser, server or compiler. A slug adds its slow tests."""
    slugs = sorted(folder.name for folder in (ROOT / "templates" / "puzzles").iterdir())
    if len(arguments) > 1 or not set(arguments) <= set(slugs):
        known = ", ".join(slugs)
        say(
            f"Name one of these puzzles, or none: {known}",
            f"다음 중 하나를 적거나 비워 두세요: {known}",
        )
        return 2
    set_up("test")
    marks = "not browser and not processes"
    chosen = ["-m", marks, "-k", *arguments] if arguments else ["-m", f"{marks} and not slow"]
    return module("pytest", *IN_PARALLEL, "-q", *chosen)


def test(arguments: list[str]) -> int:
    set_up("test")
    get_browser()
    # The tests start hundreds of Pythons, which may be set not to keep what they compile.
    module("compileall", "-q", "engine", "webapp")
    if arguments:
        return module("pytest", *IN_PARALLEL, *arguments)
    return max(module("pytest", *IN_PARALLEL, "-m", "not alone"), module("pytest", "-m", "alone"))


def browsers(arguments: list[str]) -> int:
    set_up("test")
    return module("pytest", "tests/other_browsers", *arguments)


def bench(arguments: list[str]) -> int:
    set_up("test")
    get_browser()
    return module("tests.benchmarks", *arguments)


def install(_arguments: list[str]) -> int:
    """pipx gives the command an environment of its own: `engine` and `webapp` are common names."""
    set_up("install")
    # As a URL, because pip splits this variable at spaces.
    os.environ["PIP_CONSTRAINT"] = CONSTRAINTS.as_uri()
    if status := module("pipx", "install", "--force", "."):
        return status
    module("pipx", "ensurepath")
    say(
        "Done. Open a new terminal and run: gridreplay serve",
        "설치가 끝났습니다. 새 터미널을 열고 실행하세요: gridreplay serve",
    )
    return 0


def lint(_arguments: list[str]) -> int:
    set_up("test", "lint")
    npm = shutil.which("npm")
    if not npm or not succeeds(npm, "--prefix", ".ci", "install", "--silent", "--no-package-lock"):
        say(
            "The script checkers could not be installed. They need Node.js and npm.",
            "스크립트 검사 도구를 설치하지 못했습니다. Node.js와 npm이 필요합니다.",
        )
        return 2
    passed = [
        succeeds(PYTHON, "-m", "ruff", "check"),
        succeeds(PYTHON, "-m", "ruff", "format", "--check"),
        succeeds(PYTHON, "-m", "mypy"),
        succeeds(PYTHON.with_name("lint-imports"), "--no-logo"),
        succeeds(PYTHON, "-m", "djlint", "templates"),
        succeeds(PYTHON, "-m", "djlint", "templates", "--extension", "svg"),
        succeeds(npm, "--prefix", ".ci", "run", "--silent", "biome"),
        succeeds(npm, "--prefix", ".ci", "run", "--silent", "tsc"),
    ]
    return 0 if all(passed) else 1


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        say("gridreplay needs Python 3.11 or later.", "Python 3.11 이상이 필요합니다.")
        return 2
    jobs = {
        job.__name__: job for job in (serve, start, quick, test, browsers, bench, install, lint)
    }
    if not arguments or arguments[0] not in jobs:
        say(str(__doc__), USAGE_IN_KOREAN)
        return 2
    try:
        return jobs[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
