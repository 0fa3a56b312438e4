"""What the prints page and `gridreplay diff` show of a finding."""

import json

import pytest

from engine.prints.diff import Finding
from engine.prints.doubts import Cause
from engine.puzzles.adult_shark import ADULT_SHARK
from tests.support.html import parse, words_in
from tests.support.inputs import MISTAKES, SHARK, SMALL_SNAKE, SNAKE, replay_of
from tests.support.printing import dumped, snake_grid, snake_prints, spaced
from webapp.presentation.display import DisplayOptions
from webapp.presentation.puzzle import presentation
from webapp.wording.findings import summary

TWO_ROUNDS = "1 2\n3 4 3\n1 1\n"
ADULT_INPUT = presentation(ADULT_SHARK).examples[0].text


@pytest.fixture
def page(client):
    def post(puzzle, text, prints, **form):
        form |= {"input": text, "prints": prints}
        return parse(client.post(f"/find/{puzzle.slug}/prints", data=form))

    return post


@pytest.fixture
def diff(gridreplay, tmp_path):
    def run(puzzle, text, prints, *options):
        (tmp_path / "input").write_text(text)
        (tmp_path / "prints").write_text(prints)
        return gridreplay("diff", puzzle.slug, tmp_path / "input", tmp_path / "prints", *options)

    return run


def drawn(shown):
    """Returns the numbers of the right board and of the printed one, in reading order."""
    return [[text.get_text() for text in run.select(".printed text")] for run in shown(".run")]


def flat(grid):
    return [str(value) for row in grid for value in row]


def snake_run(*ids):
    return SNAKE.play(SNAKE.read(SMALL_SNAKE), [MISTAKES[id] for id in ids])


def test_transposed_apples_are_shown_as_printed_at_the_start(page):
    wrong = snake_run("apple-transposed")
    prints = "".join(dumped(SNAKE, at, "", wrong.grid(at)) for at in range(wrong.last))
    shown = page(SNAKE, SMALL_SNAKE, prints + f"{wrong.answer}\n")
    assert shown.select_one("#finding")["data-step"] == "0"
    assert drawn(shown.select)[1] == flat(wrong.grid(0))


def test_a_grid_with_its_columns_first_is_not_mirrored(page, diff):
    right, wrong = (
        [list(zip(*snake_grid(step), strict=True)) for step in run]
        for run in (snake_run(), snake_run("turn-late"))
    )
    prints = "\n".join(map(spaced, wrong))
    assert drawn(page(SNAKE, SMALL_SNAKE, prints).select) == [flat(right[4]), flat(wrong[4])]
    assert "   5   2* 0  0  0  0  0  0   |  0* 0  0" in diff(SNAKE, SMALL_SNAKE, prints).out


def scents(kind):
    timeline = ADULT_SHARK.play(ADULT_SHARK.read(ADULT_INPUT))
    seas = (timeline.state(step) for step in timeline.round_ends[:5])
    lines = range(1, timeline.shape.rows + 1)
    held = (sea.owners if kind == "owners" else sea.timers() for sea in seas)
    return [[[each.get((r, c), 0) for c in lines] for r in lines] for each in held]


@pytest.mark.parametrize("kind", ["owners", "timers"])
def test_scents_are_shown_beside_the_right_scents(page, diff, kind):
    right, printed = scents(kind), scents(kind)
    printed[-1][0][0] += 1
    prints = "".join(dumped(ADULT_SHARK, k, "mark", grid) for k, grid in enumerate(printed))
    assert drawn(page(ADULT_SHARK, ADULT_INPUT, prints).select) == [
        flat(right[-1]),
        flat(printed[-1]),
    ]
    lines = diff(ADULT_SHARK, ADULT_INPUT, prints).out.replace("*", " ").splitlines()
    halves = [line.partition("  |  ")[2] for line in lines]
    assert " ".join(halves).split() == flat(right[-1])


def test_a_correction_ends_with_its_paste(page):
    prints = snake_prints(snake_run(), "spaces", first=1)
    digest = page(SNAKE, SMALL_SNAKE, prints).select_one("[name=corrected]")["value"]
    form = {"steps": "start,second", "corrected": digest}
    corrected = page(SNAKE, SMALL_SNAKE, prints.replace("\n", "\r\n"), **form)
    assert corrected.select_one("#finding")["data-verdict"] == "differs"
    following = page(SNAKE, SMALL_SNAKE, snake_prints(snake_run(), "brackets", first=1), **form)
    assert following.select_one("#finding")["data-verdict"] == "same"
    assert not following.select("#corrections [selected]")


def test_a_number_before_the_only_board_is_not_passed_over(diff):
    board = spaced(SHARK.play(SHARK.read(TWO_ROUNDS)).grid(10))
    result = diff(SHARK, TWO_ROUNDS, f"2\n{board}")
    assert result.status == 2
    assert "If 2 is the program’s answer, it is wrong: the answer is 3." in result.out
    assert diff(SHARK, TWO_ROUNDS, f"3\n{board}").status == 0


def test_a_wrong_answer_alone_is_called_wrong(page, diff):
    said = "only an answer, and it is 2 instead of 3."
    assert said in diff(SHARK, TWO_ROUNDS, "2\n").out
    assert said in words_in(page(SHARK, TWO_ROUNDS, "2\n").select_one("#finding"))


def test_a_board_that_is_not_trusted_is_shown_without_a_verdict(page, diff):
    grids = [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 2, 0, 0]] * 4
    prints = "".join(dumped(SHARK, k, "duplicate", grid) for k, grid in enumerate(grids, 1))
    report = json.loads(diff(SHARK, TWO_ROUNDS, prints, "--json").out)
    assert (report["verdict"], report["cause"]) == ("unreadable", "no-match")
    assert (report["step"], report["cells"]) == (None, [])
    shown = page(SHARK, TWO_ROUNDS, prints)
    assert "may come from another input" in words_in(shown.select_one("#finding"))
    assert drawn(shown.select)[1] == flat(grids[0])


def test_each_cause_has_its_own_words():
    replay, display = replay_of(SNAKE, SMALL_SNAKE), DisplayOptions("en", 1)
    said = {summary(Finding("no-reading", line=1, cause=each), replay, display) for each in Cause}
    assert len(said) == len(Cause)
