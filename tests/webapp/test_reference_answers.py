import pytest

from engine import catalog
from engine.puzzles.tornado import TORNADO
from tests.support.html import parse
from tests.support.inputs import SHARK, SNAKE, shared_rows

FILES = [
    *((puzzle, kind) for puzzle in catalog.PUZZLES for kind in ("samples", "generated")),
    *((puzzle, "mistakes") for puzzle in (SNAKE, SHARK)),
    (TORNADO, "largest"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("puzzle", "kind"), FILES, ids=lambda each: getattr(each, "slug", each))
def test_every_row_gives_its_answer(puzzle, kind, gridreplay, client):
    rows = shared_rows(f"puzzles/{puzzle.number}/{kind}.jsonl" + ".gz" * (kind == "largest"))
    assert rows
    for row in rows:
        printed = "".join(f"{line}\n" for line in row["answer"].splitlines())
        solved = gridreplay("solve", puzzle.number, stdin=row["input"])
        assert (solved.status, solved.out, solved.err) == (0, printed, "")
        page = parse(client.post("/replays", data={"input": row["input"]}, follow_redirects=True))
        if offered := page.select_one(f"[data-notice=also] a[href$='/{puzzle.slug}']"):
            page = parse(client.get(offered["href"], follow_redirects=True))
        assert page.select_one("#answer")["data-answer"] == row["answer"]
