"""What the engine of every puzzle in the catalogue owes the shared code."""

import re
from inspect import signature

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.diagnosis.cases import generated_cases, written_cases
from engine.diagnosis.guided_tests import screening_tests
from engine.diagnosis.plan import planned_cases
from engine.diagnosis.shrinking import smallest_exposing
from engine.paste.reading import read_paste
from engine.simulation.comparison import Comparison
from tests.support.inputs import shared_rows
from tests.support.kits import each_mistake, each_of, each_puzzle, kit, run, source_of
from webapp.presentation.puzzle import presentation


@each_puzzle
def test_known_answers(gridreplay, puzzle):
    answers = kit(puzzle).answers
    assert len(set(answers.values())) >= 4
    for text, answer in answers.items():
        assert gridreplay("solve", puzzle.slug, stdin=text).out.splitlines() == answer.splitlines()


@each_of("input_problems")
def test_the_puzzles_own_input_rules_are_named(gridreplay, puzzle, entry):
    text, said = entry
    assert said in gridreplay("solve", puzzle.slug, stdin=text).err


@pytest.mark.slow
@each_puzzle
@given(data=st.data())
def test_it_agrees_with_a_plain_second_implementation(puzzle, data):
    text = data.draw(kit(puzzle).inputs)
    setup = puzzle.read(text)
    timeline, (answer, grids) = puzzle.play(setup), run(source_of(puzzle), text)
    assert (setup.text(), puzzle.warnings(setup)) == (text, [])
    assert timeline.answer == answer
    assert timeline.last <= setup.most_steps()
    if phases := kit(puzzle).shown_after:
        assert [list(map(list, timeline.grid(at))) for at in timeline.steps_of(*phases)] == grids


@each_mistake
def test_a_mistake_overrides_one_rule_and_keeps_its_parameters(puzzle, mistake):
    assert mistake.rules.__bases__ == (puzzle.rules,)
    assert hasattr(puzzle.rules, mistake.rule), "the right rules have no such method"
    wrong, right = (getattr(each, mistake.rule) for each in (mistake.rules, puzzle.rules))
    assert list(signature(wrong).parameters.values()) == list(signature(right).parameters.values())


@pytest.mark.slow
@each_mistake
def test_a_mistake_answers_as_a_program_that_has_it(puzzle, mistake):
    cases = [*written_cases(puzzle, [mistake.example]), *generated_cases(puzzle, 1, [0] * 25)]
    for case in cases:
        predicted = case.predict((mistake,)).answer
        assert predicted in (None, run(source_of(puzzle, mistake.id), case.text)[0]), case.text


@each_mistake
def test_its_example_exposes_a_mistake_and_cannot_be_shrunk(puzzle, mistake):
    (case,) = written_cases(puzzle, [mistake.example])
    assert re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", mistake.id)
    assert case.exposes((mistake,))
    assert smallest_exposing(case, (mistake,)) is case
    runs = Comparison(puzzle.play(case.setup), puzzle.play(case.setup, [mistake]))
    assert runs.first_difference is not None
    shown = zip(*map(runs.indices, range(runs.last + 1)), strict=True)
    assert list(map(set, shown)) == [set(range(len(runs.right))), set(range(len(runs.wrong)))]


@each_mistake
def test_whether_a_mistake_passes_the_samples(puzzle, mistake):
    rows = shared_rows(f"puzzles/{puzzle.number}/samples.jsonl")
    answers = [puzzle.play(puzzle.read(row["input"]), [mistake]).answer for row in rows]
    assert mistake.passes_samples == (answers == [row["answer"] for row in rows])


@each_puzzle
def test_a_few_cases_expose_every_mistake(puzzle):
    cases = screening_tests(puzzle)
    assert len(puzzle.mistakes) >= 6
    assert len(puzzle.cases.screening) <= len(cases) <= 3
    assert [m.id for m in puzzle.mistakes if not any(case.exposes((m,)) for case in cases)] == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
@each_puzzle
def test_generated_cases_alone_expose_every_mistake(puzzle, seed):
    cases = list(planned_cases(puzzle, [], puzzle.cases.count, seed))
    assert [m.id for m in puzzle.mistakes if not any(case.exposes((m,)) for case in cases)] == []


@pytest.mark.slow
@each_puzzle
def test_written_and_generated_cases_are_legal(puzzle):
    texts, scales = [*puzzle.cases.edges, kit(puzzle).largest], [at / 10 for at in range(11)] * 4
    assert len(written_cases(puzzle, texts)) == len(set(texts))
    assert len(list(generated_cases(puzzle, 0, scales))) == len(scales)


@each_puzzle
def test_a_decorated_paste_reads_as_its_plain_text(puzzle):
    text = presentation(puzzle).examples[0].text
    setup, answer = puzzle.read(text), puzzle.play(puzzle.read(text)).answer
    for paste in (
        f"예제 입력 1 복사\n```\n{text}```\n예제 출력 1\n{answer}",
        f"{' '.join(text.split())}\n-> {answer}",
        text.replace(" ", ", ").replace("\n", "\r\n") + f"answer: {answer}",
    ):
        read = read_paste(paste)
        assert (read.puzzle, read.tests[0].setup, read.tests[0].expected) == (puzzle, setup, answer)
    assert [test.setup for test in read_paste(f"{text}\n{text}").tests] == [setup, setup]


@each_puzzle
def test_a_cells_changes_include_those_of_the_grid(puzzle):
    setup = puzzle.read(presentation(puzzle).examples[0].text)
    timeline = puzzle.play(setup)
    grids, seen = [timeline.grid(at) for at in range(len(timeline))], 0
    for row, column in setup.shape.cells():
        values = [grid[row - 1][column - 1] for grid in grids]
        changed = {at for at in range(1, len(values)) if values[at] != values[at - 1]}
        assert changed <= set(timeline.changes((row, column)))
        seen += len(changed)
    assert seen


@each_puzzle
def test_an_outcome_and_a_cut_run_agree_with_the_whole_timeline(puzzle):
    for mistake in puzzle.mistakes:
        setup = puzzle.read(mistake.example)
        for mistakes in ([], [mistake]):
            whole, outcome = puzzle.play(setup, mistakes), puzzle.outcome(setup, mistakes)
            facts = whole.answer, whole.last, len(whole.round_ends) - 1, list(whole.warnings)
            assert (outcome.answer, outcome.last, outcome.rounds, list(outcome.warnings)) == facts
            for rounds in range(min(outcome.rounds, 3)):
                cut = puzzle.play(setup, mistakes, rounds)
                assert cut.last == whole.round_ends[rounds]
                assert cut.grid(cut.last) == whole.grid(cut.last)
