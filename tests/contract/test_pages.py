"""What every puzzle in the catalogue has on the web, in both languages."""

import io
import re

import pytest
from PIL import Image

from tests.support.html import KOREAN, parse, words_in
from tests.support.inputs import path_of
from tests.support.kits import each_mistake, each_of, each_puzzle, kit, run, source_of
from webapp.app import create_app
from webapp.drawing import frames, panels
from webapp.presentation.display import DisplayOptions
from webapp.presentation.puzzle import presentation
from webapp.replays.replay import uncached_replay
from webapp.replays.side_by_side import compare
from webapp.wording.languages import translations


def example_path(puzzle, route="r"):
    return path_of(presentation(puzzle).examples[0].text, None, puzzle).replace("/r/", f"/{route}/")


def telling_steps(replay):
    """The start of a run, every kind of mark, and its end."""
    marked = {mark.kind: mark.step for mark in replay.timeline.marks()}.values()
    return sorted({*range(min(len(replay.timeline), 30)), *marked, replay.last})


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "ko"])
@each_puzzle
def test_every_kind_of_step_is_drawn_told_and_explained(puzzle, language):
    shown, view, phases, marks = presentation(puzzle), DisplayOptions(language), set(), set()
    for text in [*(each.text for each in shown.examples), *puzzle.cases.edges]:
        replay = uncached_replay(puzzle, puzzle.read(text))
        marks |= {mark.kind for mark in replay.timeline.marks()}
        for index in telling_steps(replay):
            phases.add(replay.timeline[index].phase)
            narration = frames.caption(replay, index, view).narration
            assert bool(re.search("[가-힣]", narration)) == (language == "ko")
            assert narration.endswith("."), narration
            assert "<svg" in frames.frame(replay, index, view)
            cell = replay.context(index)["scene"].focus
            why, about_cell = (
                panels.render(replay, index, view, panels.Panel(tab, cell)).striptags()
                for tab in ("why", "cell")
            )
            contents = shown.contents(replay.timeline[index], translations(language))
            assert re.search("[가-힣]" if language == "ko" else "[a-z]{3}", why)
            assert about_cell.startswith(f"({cell[0]}, {cell[1]}) {contents.get(cell, '')}")
    assert phases >= set(shown.phases)
    assert marks == set(shown.marks)


@each_of("tabs")
def test_a_tab_gives_the_facts_of_its_step(client, puzzle, entry):
    text, query, said = entry
    assert said in words_in(parse(client.get(path_of(text, query, puzzle))).select_one("#panel"))


@each_puzzle
def test_the_kit_has_the_cell_tab_and_the_why_tab_of_every_phase(puzzle):
    why = [(text, int(query)) for text, query, _ in kit(puzzle).tabs if query.isdigit()]
    phases = {puzzle.play(puzzle.read(text)).phase_of(step) for text, step in why}
    assert phases >= set(presentation(puzzle).phases)
    assert any("tab=cell" in query for _, query, _ in kit(puzzle).tabs)


@pytest.mark.slow
@each_puzzle
def test_the_player_and_its_tabs(client, puzzle):
    for example in presentation(puzzle).examples:
        for tab in panels.TABS:
            page = parse(client.get(f"{path_of(example.text, example.step, puzzle)}&tab={tab}"))
            assert page.select_one("#frame")["data-step"] == str(example.step)
            assert words_in(page.select_one("#panel"))
            used = set(re.findall(r'(?:href="|url\()#([\w-]+)', str(page)))
            assert used <= {each["id"] for each in page.select("[id]")}


@each_puzzle
def test_the_rules_page(client, puzzle):
    page = parse(client.get(f"/puzzles/{puzzle.slug}", headers=KOREAN))
    assert "단계" in words_in(page.select_one("#steps + p"))
    assert len(page.select(".example")) >= 3
    assert len(page.select(".mistake")) == len(puzzle.mistakes)
    assert page.select(".format tr")
    assert str(puzzle.number) in page.select_one(".credit").text
    assert re.search("[12]초.*(128|512|1024) MB", words_in(page.select_one("#limits")))
    assert presentation(puzzle).statement.codetree_title in page.select_one("#other-version").text
    assert not page.select_one("details#mistakes").has_attr("open")
    assert [each.id for each in puzzle.mistakes if each.id in page.get_text()] == []


@each_puzzle
def test_each_rule_has_a_picture_of_its_own_phase(client, puzzle):
    shown, page = presentation(puzzle), parse(client.get(f"/puzzles/{puzzle.slug}"))
    for rule, item in zip(shown.statement.rules, page.select(".steps > li"), strict=True):
        timeline = puzzle.play(puzzle.read(shown.examples[rule.example].text))
        assert shown.phases.get(timeline.phase_of(rule.step), rule.title) == rule.title
        before, after = (picture.decode_contents() for picture in item.select(".picture"))
        assert before != after
    assert {rule.title for rule in shown.statement.rules} >= set(shown.phases.values())


@each_puzzle
def test_the_plain_solution_gives_the_answers_on_the_rules_page(client, puzzle):
    page = parse(client.get(f"/puzzles/{puzzle.slug}"))
    examples = [pair for card in page.select(".example") if (pair := card.select("pre"))]
    assert len(examples) >= 3
    for given, answer in examples:
        assert str(run(source_of(puzzle), given.text)[0]) == answer.text


@each_puzzle
def test_each_array_is_a_table_and_a_text(client, puzzle):
    example = presentation(puzzle).examples[0]
    address = f"{path_of(example.text, example.step, puzzle)}&tab=table"
    page = parse(client.get(address))
    ids = [option["value"] for option in page.select("#array option")]
    assert {fact.id for fact in puzzle.facts if fact.kind.is_board and not fact.lingers} < {*ids}
    for id in ids[1:]:
        table = parse(client.get(f"{address}&array={id}")).select_one("#panel table")
        slot = page.select_one("[data-slot=text]")["hx-get"]
        text = parse(client.get(f"{slot}&step={example.step}&array={id}")).text
        cells = re.findall("[0-9]+", " ".join(each.text for each in table.select("td")))
        copied = iter(re.findall("[0-9]+", text))
        # The text may have more: a piece's number, and a 0 for each heading without fish.
        assert cells
        assert all(number in copied for number in cells), id


@each_puzzle
def test_presenting_marks_every_sentence_that_gives_the_answer(client, puzzle):
    for example in presentation(puzzle).examples[:2]:
        address = path_of(example.text, 10**6, puzzle).replace("/r/", "/present/")
        narration = parse(client.get(address)).select_one("#narration")
        for ending in narration.select(".ending"):
            ending.decompose()
        assert "answer" not in narration.text


@pytest.mark.slow
@each_puzzle
def test_a_comparison_exports_both_runs_at_their_first_difference(gridreplay, tmp_path, puzzle):
    def shows_on_the_board(mistake):
        both = compare(uncached_replay(puzzle, puzzle.read(mistake.example)), (mistake,))
        return both.runs.differing_cells(both.opening_step)

    mistake, file = next(filter(shows_on_the_board, puzzle.mistakes)), tmp_path / "a.png"
    link = f"{path_of(mistake.example, None, puzzle).replace('/r/', '/compare/')}/{mistake.id}"
    assert gridreplay("export", puzzle.slug, link, "-o", file, "--no-captions").status == 0
    picture = Image.open(file).convert("RGB")
    right, wrong = (picture.crop((left, 40, left + 500, 540)) for left in (0, 500))
    assert picture.size == (1000, 540)
    assert right.tobytes() != wrong.tobytes()
    assert (0, 0, 0) not in dict(map(reversed, picture.getcolors(10**6)))


@pytest.mark.parametrize("size", ["small", "large"])
@each_puzzle
def test_a_random_input_plays_without_a_warning(client, puzzle, size):
    response = client.post(f"/random/{puzzle.slug}", data={"size": size}, follow_redirects=True)
    assert response.request.path.startswith(f"/r/{puzzle.slug}/")
    assert parse(response).select("#frame")
    assert not parse(response).select("[data-notice]")


@pytest.mark.slow
@each_puzzle
def test_the_largest_input_gets_a_short_link_that_opens_after_a_restart(client, puzzle):
    form = {"input": kit(puzzle).largest, "puzzle": puzzle.slug}
    address = client.post("/replays", data=form).location
    assert len(address) < 1900
    reopened = create_app().test_client().get(address)
    assert parse(reopened).select("#frame")
    assert len(reopened.data) < 300_000


@pytest.mark.slow
@each_puzzle
def test_embeds_and_exports(client, gridreplay, tmp_path, puzzle):
    assert parse(client.get(example_path(puzzle, "embed"))).select(".compact #frame")
    made = {}
    for ending in ("gif", "png", "svg", "html"):
        file = tmp_path / f"a.{ending}"
        text = presentation(puzzle).examples[0].text
        assert gridreplay("export", puzzle.slug, "-o", file, "--to", 3, stdin=text).status == 0
        made[ending] = file.read_bytes()
    assert Image.open(io.BytesIO(made["gif"])).n_frames == 4
    # What the style sheets do not reach comes out black.
    pixels = dict(
        map(reversed, Image.open(io.BytesIO(made["png"])).convert("RGB").getcolors(10**6))
    )
    assert pixels.get((0, 0, 0), 0) == 0
    assert b"var(" not in made["svg"]
    assert b'id="frame"' in made["html"]


@pytest.mark.slow
@each_mistake
def test_a_mistake_has_words_and_a_comparison(client, puzzle, mistake):
    address = path_of(mistake.example, None, puzzle).replace("/r/", "/compare/")
    page = parse(client.get(f"{address}/{mistake.id}"))
    assert page.select(".first-difference")
    assert presentation(puzzle).mistakes[mistake.id].title in words_in(page.select_one(".mistake"))
    said = re.findall(r"should hold: (.*?)\. With the mistake: (.*?)\.", words_in(page.main))
    if page.select(".run-right .differing rect"):
        assert said
        assert all(right != wrong for right, wrong in said)
    else:
        answers = re.search(
            r"the same, but the answer (?:so far )?is (.+?) instead of (.+?)\.", words_in(page.main)
        )
        assert answers[1] != answers[2]


@pytest.mark.slow
@each_puzzle
def test_a_bad_value_or_a_cut_anywhere_is_refused_in_words(client, puzzle):
    lines = presentation(puzzle).examples[1].text.splitlines()
    for at, line in enumerate(lines):
        values = line.split()
        spoiled = [
            " ".join([*values[:k], bad, *values[k + 1 :]])
            for k in range(min(len(values), 3))
            for bad in ("-7", "9" * 12)
        ]
        for changed in ([*lines[:at], new, *lines[at + 1 :]] for new in [*spoiled, line + " 1 1"]):
            form = {"input": "\n".join(changed), "puzzle": puzzle.slug}
            refusal = parse(client.post("/replays", data=form)).select_one("#refusal")
            assert words_in(refusal).startswith("Line "), changed
        form = {"input": "\n".join(lines[:at]), "puzzle": puzzle.slug}
        assert client.post("/replays", data=form).status_code == 422
