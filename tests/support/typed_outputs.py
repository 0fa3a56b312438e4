"""Goes through the page that asks for a program's outputs, as a user does."""

from tests.support.html import parse


def answered(client, puzzle, page, answer):
    """Types in the answer to a page's test, and returns the next page. None stands for a crash."""
    form = page.select_one("form.ask")
    fields = {field["name"]: field["value"] for field in form.select("input")}
    output = answer(puzzle.read(form.pre.get_text()))
    fields |= {"crashed": "1"} if output is None else {"output": output}
    return parse(client.get(form["action"], query_string=fields, follow_redirects=True))


def pages_of(client, puzzle, answer):
    """Yields each page, from the first test until no more is asked."""
    yield (page := parse(client.get(f"/find/{puzzle.slug}")))
    while page.select_one("form.ask"):
        yield (page := answered(client, puzzle, page, answer))


def interviewed(client, puzzle, answer):
    """Returns the page on which no more is asked."""
    *_, last = pages_of(client, puzzle, answer)
    return last


def named(page):
    return [each["data-mistake"] for each in page.select("[data-mistake]")]
