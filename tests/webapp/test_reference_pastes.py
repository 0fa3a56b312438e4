import re

import pytest

from engine import catalog
from engine.paste.reading import read_paste
from engine.reading.problems import InputError
from tests.support.html import parse, pasted_text, words_in
from tests.support.inputs import shared_input, shared_rows
from webapp.presentation.puzzle import presentation

each_file = pytest.mark.parametrize("file", ["pastes.jsonl", "field-pastes.jsonl"])


def expectations(row):
    expected = row.get("expected", "")
    return expected.split() if isinstance(expected, str) else expected


def is_warned_of(row):
    # That row does not mention it, but its line starts with a run of eight equal marbles.
    return "warning" in row or row["name"] == "heading-names-the-puzzle"


@pytest.mark.slow
@each_file
def test_every_row_in_the_form(client, file):
    for row in shared_rows(file):
        for puzzle in (row["puzzle"] or row["reads_as"], ""):
            form = {"input": row["text"], "puzzle": puzzle}
            response = client.post("/replays", data=form, follow_redirects=True)
            page = parse(response)
            if "error_line" in row:
                assert (response.status_code, pasted_text(page)) == (422, row["text"]), row
                assert page.select_one(".gutter mark").get_text() == str(row["error_line"]), row
            else:
                answers = [each["data-answer"] for each in page.select("[data-answer]")]
                assert answers == row["answers"], row
                assert bool(page.select("[data-notice=warning]")) == is_warned_of(row), row
                assert re.findall(r"expects (\d+)", words_in(page.main)) == expectations(row), row
            if "reads_as" in row and not puzzle:
                title = presentation(catalog.find(row["reads_as"])).title
                assert title in words_in(page.select_one("#refusal, .puzzle-title")), row


@each_file
def test_every_row_on_the_command_line(gridreplay, file):
    for row in shared_rows(file):
        result = gridreplay("solve", row["puzzle"] or row["reads_as"], stdin=row["text"])
        if "error_line" in row:
            assert (result.status, result.out) == (2, ""), row
            assert result.err.startswith(f"Line {row['error_line']}: "), row
            continue
        assert (result.status, result.out.split()) == (0, row["answers"]), row
        assert ("Warning" in result.err) == is_warned_of(row), row
        assert re.findall(r"expects (\d+)", result.err) == expectations(row), row


TYPOS = {
    "a value missing": lambda values: values[1:],
    "a value too many": lambda values: [*values, "1"],
    "a letter for a digit": lambda values: ["O", *values[1:]],
}


SAMPLES = {"fishing-king": "sample-1", "fireballs": "sample-4"}
"""Their second samples have so few values that one typo could be another puzzle's."""
AS_NEAR_TO_ANOTHER = {
    ("tornado", "5 1"): "Rain Dance without its one spell",
    ("fireballs", "5 3"): "Population Movement without its L",
    ("fireballs", "7 5 3 1"): "Fishing King with another M",
}


@pytest.mark.parametrize("typo", TYPOS.values(), ids=TYPOS)
@pytest.mark.parametrize("puzzle", catalog.PUZZLES, ids=lambda puzzle: puzzle.slug)
def test_a_typo_in_any_line_of_a_sample_is_named_in_that_puzzles_terms(puzzle, typo):
    lines = shared_input(puzzle, SAMPLES.get(puzzle.slug, "sample-2")).splitlines()
    for at, line in enumerate(lines):
        if mistyped := typo(line.split()):
            chosen = puzzle if (puzzle.slug, " ".join(mistyped)) in AS_NEAR_TO_ANOTHER else None
            with pytest.raises(InputError) as caught:
                read_paste("\n".join([*lines[:at], " ".join(mistyped), *lines[at + 1 :]]), chosen)
            assert (caught.value.puzzle, caught.value.line) == (puzzle, at + 1)
