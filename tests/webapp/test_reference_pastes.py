import re

import pytest

from tests.support.html import parse, pasted_text, words_in
from tests.support.inputs import shared_rows


def expectations(row):
    return row.get("expected", "").split()


@pytest.mark.slow
def test_every_row_in_the_form(client):
    for row in shared_rows("pastes.jsonl"):
        for puzzle in (row["puzzle"], ""):
            form = {"input": row["text"], "puzzle": puzzle}
            response = client.post("/replays", data=form, follow_redirects=True)
            page = parse(response)
            if "error_line" in row:
                assert (response.status_code, pasted_text(page)) == (422, row["text"]), row
                assert page.select_one(".gutter mark").get_text() == str(row["error_line"]), row
                continue
            assert [each["data-answer"] for each in page.select("[data-answer]")] == row["answers"]
            assert bool(page.select("[data-notice=warning]")) == ("warning" in row), row
            assert re.findall(r"expects (\d+)", words_in(page.main)) == expectations(row), row


def test_every_row_on_the_command_line(gridreplay):
    for row in shared_rows("pastes.jsonl"):
        result = gridreplay("solve", row["puzzle"], stdin=row["text"])
        if "error_line" in row:
            assert (result.status, result.out) == (2, ""), row
            assert result.err.startswith(f"Line {row['error_line']}: "), row
            continue
        assert (result.status, result.out.split()) == (0, row["answers"]), row
        assert ("Warning" in result.err) == ("warning" in row), row
        assert re.findall(r"expects (\d+)", result.err) == expectations(row), row
