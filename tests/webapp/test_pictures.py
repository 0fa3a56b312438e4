"""Exports and explanations show what they are meant to show."""

import io
import re

import pytest
from PIL import Image, ImageChops, ImageSequence

from engine import catalog
from engine.puzzles.blizzard import BLIZZARD
from engine.puzzles.blizzard.spiral import cells_of
from engine.puzzles.rain_dance import RAIN_DANCE
from engine.puzzles.robot_vacuum import ROBOT_VACUUM
from engine.puzzles.robot_vacuum.events import sights
from engine.puzzles.robot_vacuum.setup import DIRTY
from tests.support.html import parse, words_in
from tests.support.inputs import LONGEST_SNAKE, SMALL_SNAKE, flooded, path_of, replay_of
from webapp.drawing.frames import caption
from webapp.drawing.geometry import centre
from webapp.export.pictures import png
from webapp.presentation.display import DisplayOptions
from webapp.presentation.puzzle import presentation


def address(kind, text, puzzle=None):
    return path_of(text, puzzle=puzzle).replace("/r/", f"/{kind}/")


def example_page(client, puzzle, step, tab="why"):
    text = presentation(puzzle).examples[0].text
    return parse(client.get(f"{path_of(text, step, puzzle)}&tab={tab}"))


def test_a_large_board_has_its_numbers_from_the_width_that_the_warning_names(
    client, gridreplay, tmp_path
):
    def exported(*options):
        file = tmp_path / "board.svg"
        told = gridreplay("export", "rain-dance", "-o", file, *options, stdin=flooded(50)).err
        sevens = "".join(re.findall(">(7+)<", file.read_text(encoding="utf-8")))
        return len(sevens) == 2500, re.findall(r"(\d+) px", told)

    assert exported() == (False, ["1290"])
    assert exported("--size", 1280) == (False, ["1290"])
    assert exported("--size", 1290) == (True, [])
    dialog = parse(client.get(f"{address('share', flooded(50), RAIN_DANCE)}?kind=picture"))
    assert not parse(client.get(dialog.select_one("#no-numbers a")["href"])).select("#no-numbers")
    assert not parse(client.get(f"{address('share', LONGEST_SNAKE)}?kind=gif")).select(
        "#no-numbers"
    )


@pytest.mark.parametrize("speed", [3, 35, 40, 50])
def test_a_gif_plays_at_its_speed_on_average(gridreplay, tmp_path, speed):
    file = tmp_path / "replay.gif"
    options = "--to", 30, "--speed", speed, "--size", 200
    gridreplay("export", "snake", "-o", file, *options, stdin=LONGEST_SNAKE)
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(file.read_bytes())))
    *delays, _ = (frame.info["duration"] for frame in frames)
    assert sum(delays) == pytest.approx(30_000 / speed, abs=5)
    assert min(delays) >= 20


def test_steps_past_the_end_show_the_last_one_once(gridreplay, tmp_path):
    file = tmp_path / "strip.svg"
    gridreplay("export", "snake", "-o", file, "--steps", "3,3,11-90", stdin=SMALL_SNAKE)
    assert re.findall(r"(\d+) / 12", file.read_text(encoding="utf-8")) == ["3", "3", "11", "12"]


def test_the_embeds_code_opens_at_the_current_step(client):
    dialog = parse(client.get(f"{address('share', SMALL_SNAKE)}?kind=embed&step=5"))
    source = re.search('src="([^"]+)"', dialog.select_one("#embed-code").get_text())[1]
    assert parse(client.get(source.replace("&amp;", "&"))).select_one("#frame")["data-step"] == "5"


def test_blizzard_numbers_its_slots_on_the_board_and_in_the_rules(client):
    numbers = example_page(client, BLIZZARD, 0).select_one("#frame .blizzard-slot-numbers")
    assert words_in(numbers) == "".join(map(str, range(1, 49)))
    rules = parse(client.get("/puzzles/blizzard"))
    drawn = rules.select_one(".blizzard-groove[d]").parent.select("text")
    assert [(each.get_text(), each["transform"]) for each in drawn] == [
        (str(slot), "translate({} {})".format(*centre(cell)))
        for slot, cell in enumerate(cells_of(5))
        if slot
    ]


def test_blizzards_regroup_example_tells_length_from_value(client):
    rules = words_in(parse(client.get("/puzzles/blizzard")))
    before, after = re.search(r"([1-3 ]+) becomes ([1-3 ]+)\.", rules).groups()
    runs = [run[0] for run in re.finditer(r"(.)\1*", before.replace(" ", ""))]
    assert after.replace(" ", "") == "".join(f"{len(run)}{run[0]}" for run in runs)
    assert all(str(len(run)) != run[0] for run in runs)


def test_bursting_marbles_are_not_dimmed(client):
    replay = replay_of(BLIZZARD, presentation(BLIZZARD).examples[0].text)
    dimmed = ".blizzard-marbles-struck, .blizzard-marbles-gone"
    for phase, is_dimmed in (("strike", True), ("burst", False)):
        page = example_page(client, BLIZZARD, replay.timeline.steps_of(phase)[0])
        assert bool(page.select_one("#frame").select(dimmed)) == is_dimmed


@pytest.mark.parametrize(("phase", "side"), [("advance", "Ahead"), ("reverse", "Behind")])
def test_the_robots_why_tab_explains_its_move(client, phase, side):
    timeline = replay_of(ROBOT_VACUUM, presentation(ROBOT_VACUUM).examples[0].text).timeline
    panel = example_page(client, ROBOT_VACUUM, timeline.steps_of(phase)[0]).select_one("#panel")
    assert "not looked" not in words_in(panel)
    assert [words_in(each) for each in panel.select(".rows b")] == [side]


def test_left_comes_first_opens_where_left_beats_ahead():
    example = presentation(ROBOT_VACUUM).examples[0]
    step = replay_of(ROBOT_VACUUM, example.text).timeline[example.step]
    left, *_, ahead = sights(step.state)
    assert (step.phase, left.value, ahead.value) == ("look", DIRTY, DIRTY)


def test_adult_sharks_move_speaks_of_the_heading_before_it(client):
    puzzle = catalog.find("adult-shark")
    assert "present heading" in words_in(example_page(client, puzzle, 1).select_one("#panel"))
    assert "had before" in words_in(example_page(client, puzzle, 2).select_one("#panel"))


@pytest.mark.parametrize(
    ("slug", "text"),
    [
        ("shark-duplication", "0 2\n1 1\n"),
        ("blizzard", "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n"),
        ("rain-dance", "2 2\n0 0\n0 0\n1 1\n1 1\n"),
        ("baby-shark", "2\n9 0\n0 0\n"),
    ],
)
def test_every_step_of_an_empty_board_has_narration(slug, text):
    replay = replay_of(catalog.find(slug), text)
    steps = range(replay.last + 1)
    assert all(caption(replay, step, DisplayOptions("en", 1)).narration for step in steps)


@pytest.mark.parametrize("ending", ["png", "gif"])
def test_a_wide_picture_that_is_drawn_in_bands_is_the_whole_picture(gridreplay, tmp_path, ending):
    options = "--steps", 3, "--size", 1100
    for name in ("whole.svg", f"bands.{ending}"):
        gridreplay("export", "rain-dance", "-o", tmp_path / name, *options, stdin=flooded(20))
    whole = Image.open(io.BytesIO(png((tmp_path / "whole.svg").read_text(encoding="utf-8"))))
    bands = Image.open(tmp_path / f"bands.{ending}")
    assert bands.size == whole.size
    assert ImageChops.difference(whole.convert("L"), bands.convert("L")).getextrema()[1] < 70


def test_each_frame_of_a_gif_is_its_whole_step(gridreplay, tmp_path):
    def frames(*options):
        gridreplay("export", "snake", "-o", tmp_path / "a.gif", *options, stdin=SMALL_SNAKE)
        return [
            each.convert("L") for each in ImageSequence.Iterator(Image.open(tmp_path / "a.gif"))
        ]

    forwards, backwards = frames("--steps", "1,2,3,4"), frames("--steps", "4,3,2,1")
    for one, other in zip(forwards, backwards[::-1], strict=True):
        assert ImageChops.difference(one, other).getbbox() is None
    assert ImageChops.difference(forwards[0], forwards[1]).getbbox()
