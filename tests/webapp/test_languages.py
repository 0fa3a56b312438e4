import ast
import io
import re

import pytest
from babel.messages.pofile import read_po

from scripts.translations import messages_by_folder
from tests.support.html import KOREAN, parse, pasted_text, words_in
from tests.support.inputs import SMALL_SNAKE, path_of
from tests.support.server import ROOT
from webapp.assets import files_in, translation_files


@pytest.fixture(scope="module")
def catalogues():
    """The Korean messages in each folder."""
    files = {path.parent: io.BytesIO(path.read_bytes()) for path in translation_files("ko")}
    return {folder: [each for each in read_po(file) if each.id] for folder, file in files.items()}


@pytest.fixture(scope="module")
def korean(catalogues):
    return [message for messages in catalogues.values() for message in messages]


def last_form(text):
    return text if isinstance(text, str) else text[-1]


def test_each_catalogue_has_exactly_the_messages_that_its_folder_uses(catalogues):
    """If this fails, run scripts/translations.py and translate what it adds."""
    kept = {folder: {each.id for each in messages} for folder, messages in catalogues.items()}
    assert kept == {folder: set(messages) for folder, messages in messages_by_folder().items()}


def test_puzzles_that_share_a_message_translate_it_alike(korean):
    """The catalogues are merged when they are loaded, so only one of the two would be used."""
    translations = {message.id: message.string for message in korean}
    assert [each.id for each in korean if each.string != translations[each.id]] == []


def test_every_message_is_in_korean_with_the_same_placeholders(korean):
    placeholders = re.compile(r"%(?:\(\w+\)[sd])?")
    for message in korean:
        english, translated = last_form(message.id), last_form(message.string)
        assert re.search("[가-힣]", translated), english
        assert set(placeholders.findall(translated)) == set(placeholders.findall(english))
        assert "%" not in placeholders.findall(translated), "a bare % breaks rendering"


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ko-KR,en;q=0.5", "ko"),
        ("en-GB,ko;q=0.9", "en"),
        ("ja,ko;q=0.8,en;q=0.7", "ko"),
        ("fr,ko;q=0", "en"),
        ("kok-IN", "en"),
        ("", "en"),
    ],
)
def test_the_browser_chooses(client, header, language):
    response = client.get("/", headers={"Accept-Language": header})
    assert parse(response).html["lang"] == language
    assert "Accept-Language" in response.vary


def test_the_switch_keeps_the_step_and_is_remembered(client):
    switch = parse(client.get(path_of(SMALL_SNAKE, 5), headers=KOREAN)).select_one(".language")
    assert client.get(switch["href"], headers=KOREAN).location == path_of(SMALL_SNAKE, 5)
    assert parse(client.get("/", headers=KOREAN)).html["lang"] == "en"


def test_the_switch_stays_on_this_site(client):
    response = client.get("/", query_string="lang=ko", environ_overrides={"PATH_INFO": "//a.test"})
    assert response.location == "/a.test"


def test_switching_on_the_form_keeps_the_text_and_the_refusal(client):
    page = parse(client.post("/?lang=ko", data={"input": "7\nx", "submitted": "1"}))
    assert pasted_text(page) == "7\nx"
    assert words_in(page.select_one("#refusal")).startswith("2번째 줄")


def test_no_message_hides_in_an_f_string():
    """Babel does not look there, so it would stay in English unnoticed."""
    trees = (ast.parse(path.read_bytes()) for path in files_in(ROOT / "webapp", "*.py"))
    strings = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
    assert [text for text in map(ast.unparse, strings) if re.search(r"\b_\(['\"]", text)] == []
