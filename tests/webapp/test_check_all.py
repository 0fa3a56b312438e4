"""`check-all`: which puzzle a path names, the table, and the JSON."""

import json
import unicodedata

import pytest

from tests.support.inputs import SNAKE
from tests.support.kits import source_of
from webapp.cli.solutions import puzzle_of

QUICK = ["--cases", 30]


@pytest.mark.parametrize(
    ("path", "slug"),
    [
        ("BOJ_3190_kim", "snake"),
        ("Main_bj_16236_아기상어2", "baby-shark"),
        ("백준/Gold/3190.\u2005뱀/뱀", "snake"),
        ("3190_14499/boj14499", "rolling-die"),
        ("2025/0412/20201234/kim_BabyShark", "baby-shark"),
        ("마법사_상어와_토네이도/Main", "tornado"),
        ("미세먼지안녕!", "fine-dust"),
        (unicodedata.normalize("NFD", "낚시왕_김"), "fishing-king"),
        ("Wizard Shark and Rain Dance", "rain-dance"),
        ("kim1234/뱀", "snake"),
        ("week1/20055/kim1234", "conveyor-belt"),
        ("1226/컨베이어벨트위의로봇", "conveyor-belt"),
        ("1주차(3190, 14503)/뱀", "snake"),
        ("3190_뱀/김철수", "snake"),
        ("week2_3190/컨베이어벨트위의로봇", None),
        ("뱀/뱀과 사다리 게임", None),
        ("16236/청소년상어", None),
        ("뱀/boj10875", None),
        ("뱀/1012", None),
        ("week3/snake_case", None),
        ("snake/3190/1260", None),
        ("4991. 로봇 청소기/로봇 청소기", None),
        ("주사위 굴리기 2", None),
        ("뱀과 사다리 게임", None),
        ("뱀은 사과를 좋아해", None),
        ("snake_and_ladder", None),
        ("3190_14499/Main", None),
        ("131900", None),
    ],
)
def test_a_path_names_a_puzzle_only_beyond_doubt(path, slug):
    puzzle, why = puzzle_of(path.split("/"))
    assert (puzzle and puzzle.slug, bool(why)) == (slug, not slug)


@pytest.fixture
def study(tmp_path):
    for path, source in {
        "이/3190.py": source_of(SNAKE),
        "kim/뱀/main.py": source_of(SNAKE, "swap-ld"),
        "kim/1260.py": "raise SystemExit('never run')",
        "kim/3190.kt": "",
        "kim/뱀/Judge3190.java": "",
        "kim/뱀/__init__.py": "print()",
        "kim/14503.py": "\n",
        "db/migration/V1.java": "class V1 {}",
        "README.md": "3190",
        ".venv/3190.py": "",
    }.items():
        (file := tmp_path / "study" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source, encoding="utf-8")
    return tmp_path / "study"


@pytest.mark.processes
def test_the_json_is_a_list_of_checks_reports(gridreplay, study):
    result = gridreplay("check-all", study, "--json", *QUICK)
    wrong, right = json.loads(result.out)
    alone = json.loads(gridreplay("check", "snake", study / wrong["path"], "--json", *QUICK).out)
    assert result.status == 1
    assert (right["path"], right["puzzle"], right["verdict"]) == ("이/3190.py", "snake", "accepted")
    assert wrong.keys() == {"path", "puzzle", *alone}
    assert (wrong["mistakes"], wrong["input"]) == (["swap-ld"], alone["input"])
    skipped = [line.split(":")[0] for line in result.err.splitlines() if "Skipped" in line]
    kims = ["1260.py", "14503.py", "3190.kt", "뱀/Judge3190.java", "뱀/__init__.py"]
    assert skipped == ["Skipped db/migration/V1.java", *(f"Skipped kim/{name}" for name in kims)]
    assert "run with your own rights" in result.err


@pytest.mark.processes
def test_one_broken_solution_does_not_stop_the_table(gridreplay, study):
    (study / "a3190.py").write_text("def (")
    (study / "b3190.py").write_text("import not_a_package\nnot_a_package.run()")
    result = gridreplay("check-all", study, *QUICK)
    assert [" ".join(line.split()) for line in result.out.splitlines()[1:6]] == [
        "a3190.py 3190 Snake Compile error",
        "kim/뱀/main.py 3190 Snake Wrong answer L and D are swapped",
        "이/3190.py 3190 Snake Accepted",
        "",
        "1 of 3 accepted.",
    ]
    assert "Skipped b3190.py: Line 1 needs a package" in result.err
    assert result.status == 2


@pytest.mark.processes
def test_a_folder_of_right_solutions_passes(gridreplay, study):
    assert gridreplay("check-all", study / "이", *QUICK).status == 0


@pytest.mark.parametrize(("name", "said"), [("", "no solution to judge"), ("x", "not a folder")])
def test_nothing_to_judge_is_an_error(gridreplay, tmp_path, name, said):
    result = gridreplay("check-all", tmp_path / name)
    assert (result.status, result.out) == (2, "")
    assert said in result.err
