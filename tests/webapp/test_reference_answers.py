import pytest

from engine import catalog
from tests.inputs import shared_rows
from tests.webapp.html import parse


@pytest.mark.parametrize("kind", ["samples", "generated", "mistakes"])
@pytest.mark.parametrize("puzzle", catalog.PUZZLES, ids=lambda puzzle: puzzle.slug)
def test_every_row_gives_its_answer(puzzle, kind, gridreplay, client):
    rows = shared_rows(f"puzzles/{puzzle.number}/{kind}.jsonl")
    assert rows
    for row in rows:
        solved = gridreplay("solve", puzzle.number, stdin=row["input"])
        assert (solved.status, solved.out, solved.err) == (0, row["answer"] + "\n", "")
        page = parse(client.post("/replays", data={"input": row["input"]}, follow_redirects=True))
        assert page.select_one("#answer")["data-answer"] == row["answer"]
