"""`check`, `diff` and the browser's ways, for every puzzle in the catalogue."""

import json

import pytest

from engine.catalog import PUZZLES
from engine.diagnosis.cases import generated_cases, written_cases
from engine.prints.diff import diff_text
from tests.support.html import parse
from tests.support.kits import diagnose, each_mistake, each_puzzle, kit, raised, run, source_of
from tests.support.printing import dumped
from webapp.presentation.puzzle import presentation

showing = [puzzle for puzzle in PUZZLES if kit(puzzle).shown_after]
each_showing = pytest.mark.parametrize("puzzle", showing, ids=lambda puzzle: puzzle.slug)
"""Snake and Duplication have tests of their own, for many more formats."""

FORMATS = {
    "spaces": lambda grid: "".join(" ".join(map(str, row)) + " \n" for row in grid) + "\n",
    "brackets": lambda grid: "-----\n" + "".join(f"{row}\n" for row in grid),
    "one line": lambda grid: f"{grid}\n",
    "padded": lambda grid: "".join(
        "\t".join(map(str, [0, *row])) + "\n" for row in [[0] * len(grid[0]), *grid]
    ),
}


def check(gridreplay, tmp_path, puzzle, source, *options):
    (tmp_path / "program.py").write_text(source)
    return json.loads(
        gridreplay("check", puzzle.slug, "--json", tmp_path / "program.py", *options).out
    )


@pytest.mark.processes
@each_puzzle
def test_check_accepts_a_right_program(gridreplay, tmp_path, puzzle):
    assert check(gridreplay, tmp_path, puzzle, source_of(puzzle))["verdict"] == "accepted"


@pytest.mark.slow
@each_mistake
def test_generated_cases_alone_catch_and_name_a_mistake(puzzle, mistake):
    report = diagnose(puzzle, source_of(puzzle, mistake.id))
    failure, named = report.failure, [[each.id for each in fit] for fit in report.hypotheses]
    alike = kit(puzzle).alike
    assert failure.verdict == "wrong-answer"
    assert named == [[id] for id in (alike if mistake.id in alike else [mistake.id])]
    assert failure.case.text.count("\n") <= kit(puzzle).most_lines
    assert failure.case.answer == puzzle.play(puzzle.read(failure.case.text)).answer
    assert failure.answer != failure.case.answer


@pytest.mark.slow
@each_mistake
def test_the_page_lists_a_mistake_for_its_output(client, puzzle, mistake):
    wrong = run(source_of(puzzle, mistake.id), mistake.example)[0]
    form = {"input": mistake.example, "output": str(wrong)}
    page = parse(client.post(f"/find/{puzzle.slug}/output", data=form, follow_redirects=True))
    assert page.select(f"[data-mistake={mistake.id}]")


@pytest.mark.parametrize("format", FORMATS)
@each_showing
def test_right_prints_are_the_same(puzzle, format):
    for case in generated_cases(puzzle, 3, [0, 0, 0.2, 0.3]):
        answer, grids = run(source_of(puzzle), case.text)
        prints = "".join(map(FORMATS[format], grids)) + f"{answer}\n"
        finding = diff_text(puzzle, case.setup, prints)
        assert finding.verdict == ("same" if grids else "unreadable"), case.text


@pytest.mark.slow
@each_showing
def test_wrong_prints_are_never_called_the_same_and_mostly_show_their_step(puzzle):
    cases = [*written_cases(puzzle, puzzle.cases.screening), *generated_cases(puzzle, 4, [0.2] * 4)]
    found = wanted = 0
    for case in cases:
        timeline, (_, right) = puzzle.play(case.setup), run(source_of(puzzle), case.text)
        for mistake in (each for each in puzzle.mistakes if case.exposes((each,))):
            answer, grids = run(source_of(puzzle, mistake.id), case.text)
            prints = "".join(map(FORMATS["spaces"], grids)) + f"{answer}\n"
            finding = diff_text(puzzle, case.setup, prints)
            assert finding.verdict != "same", (mistake.id, case.text)
            steps = timeline.steps_of(*kit(puzzle).shown_after)
            pairs = zip(steps, right, grids, strict=False)
            if step := next((step for step, one, other in pairs if one != other), None):
                wanted += 1
                near = (
                    finding.step is not None
                    and abs(timeline.round_of(finding.step) - timeline.round_of(step)) <= 4
                )
                found += finding.kind == "board" and near
    assert found >= 0.75 * wanted > 0


@each_showing
def test_our_own_function_is_always_read(client, puzzle):
    text, prints = presentation(puzzle).examples[0].text, ""
    timeline = puzzle.play(puzzle.read(text))
    *right, spoiled = timeline.steps_of(*kit(puzzle).shown_after)[:3]
    for index in [*right, spoiled]:
        grid = [list(row) for row in timeline.grid(index)]
        grid[0][1] = int(not grid[0][1]) if index == spoiled else grid[0][1]
        prints += dumped(puzzle, timeline[index].round, timeline[index].phase, grid)
    form = {"input": text, "prints": prints}
    page = parse(client.post(f"/find/{puzzle.slug}/prints", data=form))
    assert page.select_one("#finding")["data-step"] == str(spoiled)
    assert len(page.select(".run-wrong .differing rect")) == 1


@each_showing
def test_a_wrong_answer_after_right_boards_is_a_difference(puzzle):
    for example in presentation(puzzle).examples[:2]:
        answer, grids = run(source_of(puzzle), example.text)
        for shown in (grids, [puzzle.play(puzzle.read(example.text)).grid(0), *grids]):
            prints = "".join(map(FORMATS["spaces"], shown)) + f"{raised(answer, 900)}\n"
            assert diff_text(puzzle, puzzle.read(example.text), prints).kind == "answer"
