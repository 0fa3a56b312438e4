"""A puzzle keeps to its own folders, but for one line in the catalogue and its rows in the docs."""

import re

import pytest
import tinycss2
from bs4 import BeautifulSoup

from tests.support.html import parse
from tests.support.kits import each_puzzle, folder_of
from tests.support.server import ROOT
from webapp.assets import STATIC, TEMPLATES
from webapp.drawing.rendering import puzzle_macros
from webapp.presentation.puzzle import presentation
from webapp.wording.languages import translations


def is_scoped(name, puzzle):
    return f"{name}-".startswith(f"{puzzle.slug}-")


def classes_in(css):
    return re.findall(r"\.([a-z][\w-]*)", css)


@each_puzzle
def test_its_style_sheet_reaches_only_its_own_classes_and_colours(puzzle):
    css = (STATIC / "css" / "puzzles" / f"{puzzle.slug}.css").read_text(encoding="utf-8")
    root, *rules = tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)
    colours = re.findall(r"--([\w-]+):", css)
    selectors = [
        selector
        for rule in rules
        # Commas inside brackets do not end a selector.
        for selector in re.split(r",(?![^()]*\))", tinycss2.serialize(rule.prelude))
    ]
    assert tinycss2.serialize(root.prelude).strip() == ":root"
    assert colours
    assert selectors
    assert [name for name in colours if not is_scoped(name, puzzle)] == []
    assert [s for s in selectors if not any(is_scoped(c, puzzle) for c in classes_in(s))] == []


@each_puzzle
def test_its_templates_use_its_own_classes_or_shared_ones(puzzle):
    sheets = (STATIC / "css").glob("*.css")
    shared = {name for sheet in sheets for name in classes_in(sheet.read_text(encoding="utf-8"))}
    files = (TEMPLATES / "puzzles" / puzzle.slug).iterdir()
    markup = re.sub("{{.*?}}", "", "".join(file.read_text(encoding="utf-8") for file in files))
    used = {name for names in re.findall('class="([^"]*)"', markup) for name in names.split()}
    assert any(is_scoped(name, puzzle) for name in used)
    # A class that ends in a dash is completed by an expression.
    unknown = [name for name in used if not any(each.startswith(name) for each in shared)]
    assert [name for name in unknown if not is_scoped(name, puzzle)] == []


@each_puzzle
def test_every_class_in_its_style_sheet_is_used(puzzle):
    css = (STATIC / "css" / "puzzles" / f"{puzzle.slug}.css").read_text(encoding="utf-8")
    files = (TEMPLATES / "puzzles" / puzzle.slug).iterdir()
    markup = "".join(file.read_text(encoding="utf-8") for file in files)
    # A number at the end of a class is filled in by an expression.
    names = {name.rstrip("0123456789") for name in classes_in(css) if is_scoped(name, puzzle)}
    assert [name for name in names if name not in markup] == []


@each_puzzle
def test_its_sprites_have_ids_of_their_own(puzzle):
    sprites = BeautifulSoup(puzzle_macros("en", puzzle, "board.svg").sprites(), "html.parser")
    ids = [each["id"] for each in sprites.select("[id]")]
    assert ids
    assert [id for id in ids if not is_scoped(id, puzzle)] == []


def test_the_home_page_draws_every_puzzle_without_a_repeated_id(client):
    ids = [each["id"] for each in parse(client.get("/")).select("[id]")]
    assert len(ids) == len(set(ids))


@each_puzzle
def test_shared_code_never_names_a_puzzle(puzzle):
    name = re.compile(rf"""puzzles[./]{puzzle.slug.replace("-", ".")}|["']{puzzle.slug}["']""")
    folders = [
        TEMPLATES,
        STATIC / "js",
        *(TEMPLATES.with_name(each) for each in ("engine", "webapp")),
    ]
    files = (file for folder in folders for file in folder.rglob("*.*"))
    shared = [
        f for f in files if f.suffix in (".py", ".js", ".html", ".svg") and "puzzles" not in f.parts
    ]
    assert [f.name for f in shared if name.search(f.read_text(encoding="utf-8"))] == ["catalog.py"]


@each_puzzle
def test_it_has_its_rules_as_tests(puzzle):
    assert (folder_of(puzzle) / "test_rules.py").is_file()


@pytest.mark.parametrize(
    ("page", "heading", "row"),
    [
        ("README.md", "| puzzle | slug |", "| {title} | `{slug}` | {number} |"),
        ("docs/README.ko.md", "| 문제 | 명령에 쓰는 이름 |", "| {korean} | `{slug}` | {number} |"),
        ("docs/input.md", "| puzzle | plays, with a warning |", "| {title} |"),
        ("docs/input.md", "| puzzle | limits |", "| {step_limit:,} |"),
        ("docs/interface.md", "| puzzle | steps |", "`{slug}`"),
        ("docs/find-my-bug.md", "| puzzle | values |", "| {title} |"),
        ("docs/performance.md", "| puzzle | first board", "| `{slug}` |"),
    ],
    ids=["readme", "korean", "warnings", "limits", "steps", "prints", "performance"],
)
@each_puzzle
def test_the_docs_have_its_row(puzzle, page, heading, row):
    text = (ROOT / page).read_text(encoding="utf-8")
    tables = [part for part in text.split("\n\n") if part.startswith(heading)]
    table = "\n".join(tables).splitlines()
    title = presentation(puzzle).title
    wanted = row.format(title=title, korean=translations("ko").gettext(title), **vars(puzzle))
    named = [line for line in table if f"| {title} |" in line or f"`{puzzle.slug}`" in line]
    assert len(named) == 1
    assert wanted in named[0]
