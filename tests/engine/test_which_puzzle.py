"""Which puzzle a paste is taken for, and in whose terms it is refused."""

import pytest

from engine import catalog
from engine.paste.reading import PasteError, read_paste
from engine.reading import problems
from tests.support.inputs import SMALL_SNAKE
from webapp.web.gallery import names_of

BOTH = "3 1\n0 0 0\n1 0 0\n0 0 0\n1 1\n"
"""Valid for Blizzard, which answers 0, and for Rain Dance, which answers 5."""
BLIZZARD = "5 1\n0 0 0 0 0\n0 0 0 0 0\n0 1 0 0 0\n0 2 0 0 0\n0 0 0 0 0\n1 1\n"
BABY_SHARK = "4\n4 3 2 1\n0 0 0 0\n0 0 9 0\n1 2 3 4\n"

CHOICES = {
    "the catalogue's order": (BOTH, "blizzard"),
    "a number": (f"21610번 반례\n{BOTH}", "rain-dance"),
    "a number alone": (f"# 21610\n{BOTH}", "rain-dance"),
    "a number after a label": (f"반례 21610\n{BOTH}", "rain-dance"),
    "an address": (f"{BOTH}https://example.com/problem/21610", "rain-dance"),
    "a name": (f"비바라기 질문입니다\n{BOTH}", "rain-dance"),
    "a slug": (f"// rain_dance.txt\n{BOTH}", "rain-dance"),
    "a footer": (f"블리자드\n{BOTH}이전 글: 21610 비바라기", "blizzard"),
    "an answer between two names": (f"블리자드 다음 문제, 비바라기\n{BOTH}답 5", "rain-dance"),
    "a measurement": (f"메모리 21610 KB\n{BOTH}", "blizzard"),
    "the first that is named": (f"21610, 블리자드랑 비슷해요\n{BOTH}", "rain-dance"),
    "an answer": (f"{BOTH}정답: 5", "rain-dance"),
    "an answer in a sentence": (f"{BOTH}이 경우 답은 5입니다", "rain-dance"),
    "a name before an answer": (f"Blizzard\n{BOTH}정답: 5", "blizzard"),
    "an answer that neither gives": (f"{BOTH}정답: 77", "blizzard"),
    "an answer that is a problem's number": (f"{BOTH}정답: 21610", "blizzard"),
    "the same above the test": (f"정답: 21610\n{BOTH}", "blizzard"),
    "the same in a sentence": (f"{BOTH}여기서 정답은 21610입니다", "blizzard"),
    "a name in passing": (f"뱀 문제처럼 풀었어요\n{BABY_SHARK}", "baby-shark"),
}


@pytest.mark.parametrize(("text", "slug"), CHOICES.values(), ids=CHOICES)
def test_what_decides(text, slug):
    assert read_paste(text).puzzle.slug == slug


def test_a_chosen_puzzle_beats_a_named_one():
    assert read_paste(f"21610\n{BOTH}", catalog.find("blizzard")).puzzle.slug == "blizzard"


@pytest.mark.parametrize("puzzle", catalog.PUZZLES, ids=lambda puzzle: puzzle.slug)
def test_each_title_names_its_puzzle(puzzle):
    for name in names_of(puzzle):
        with pytest.raises(PasteError) as caught:
            read_paste(f"{name}\n7 7 7 7 7 7 7 7\n")
        assert caught.value.puzzle is puzzle, name


NEAR_MISSES = {
    "a marble 4": (BLIZZARD.replace("0 2", "0 4"), 5),
    "a strike of 4": (BLIZZARD.replace("\n1 1", "\n1 4"), 7),
    "a marble in the centre": (BLIZZARD.replace("0 1 0", "0 1 1"), 4),
}


@pytest.mark.parametrize(("text", "line"), NEAR_MISSES.values(), ids=NEAR_MISSES)
def test_a_puzzle_that_fits_but_for_one_line(text, line):
    paste = read_paste(text)
    assert paste.puzzle.slug == "rain-dance"
    assert [(each.puzzle.slug, each.error.line) for each in paste.near_misses] == [
        ("blizzard", line)
    ]

    answer = paste.puzzle.play(paste.tests[0].setup).answer
    assert not read_paste(f"{text}정답 {answer}").near_misses
    assert not read_paste(f"비바라기\n{text}").near_misses
    with pytest.raises(PasteError) as caught:
        read_paste(f"블리자드\n{text}")
    error = caught.value
    assert (error.puzzle.slug, error.line, error.fits.slug) == ("blizzard", line + 1, "rain-dance")


def test_two_wrong_lines_are_no_near_miss():
    assert not read_paste(BLIZZARD.replace("0 2", "0 4").replace("0 1", "0 5")).near_misses


FISH = "4 3 5\n1 3 5\n2 4 2\n2 1 6\n3 4 4\n4 2\n"
TYPOS = {
    "a short first row": (BABY_SHARK.replace("4 3 2 1", "4 3 2"), "baby-shark", 2),
    "a short row with the shark": ("2\n1\n0 0\n", "baby-shark", 2),
    "no second count": (f"5\n{FISH}", "shark-duplication", 1),
    "no first count": (f"1\n{FISH}", "shark-duplication", 1),
    "a wrong size": (BABY_SHARK.replace("4", "5", 1), "baby-shark", 1),
    "words after the size": (SMALL_SNAKE.replace("7", "7 보드 크기", 1), "snake", 1),
    "a fraction for the size": (SMALL_SNAKE.replace("7", "7.0", 1), "snake", 1),
    "a typo under a heading": (f"1 초 128 MB\n{SMALL_SNAKE}".replace("3 4", "3"), "snake", 5),
    "a typo in the second test": (f"5 1\n{FISH}\n5\n{FISH}", "shark-duplication", 9),
}


@pytest.mark.parametrize(("text", "slug", "line"), TYPOS.values(), ids=TYPOS)
@pytest.mark.parametrize("chosen", [False, True], ids=["detected", "chosen"])
def test_the_mistyped_line_is_named(text, slug, line, chosen):
    with pytest.raises(PasteError) as caught:
        read_paste(text, catalog.find(slug) if chosen else None)
    assert (caught.value.puzzle.slug, caught.value.line) == (slug, line)


def test_a_wrong_size_is_told_the_size_that_fits():
    with pytest.raises(PasteError) as caught:
        read_paste(BABY_SHARK.replace("4", "5", 1))
    assert caught.value.problem == problems.WrongSize(found="5", fitting="4")
