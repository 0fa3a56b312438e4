"""Paste, scrub, share and submit, in Firefox and in WebKit."""

import json

from selenium.common.exceptions import NoSuchFrameException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.inputs import SMALL_SNAKE, SNAKE, path_of
from tests.support.kits import source_of


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def put(driver, text):
    """Puts a text into the paste box by script, because WebKit's driver drops typed newlines."""
    script = """const [box, text] = arguments;
        box.value = text;
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));"""
    driver.execute_script(script, find(driver, "#input"), text)


def sees_step(driver, step):
    find(driver, f"#frame[data-step='{step}']")


def test_paste_scrub_and_share(driver, server):
    driver.get(f"{server}/?lang=en")
    put(driver, f"예제 입력 1\n{SMALL_SNAKE}정답: 12")
    find(driver, ".preview-board[data-puzzle=snake]")
    find(driver, "#submit").click()
    assert find(driver, "#answer").text == "12"
    assert find(driver, "[data-notice=match]").is_displayed()

    scrubber = find(driver, "#scrubber")
    half = scrubber.size["width"] // 2
    drag = ActionChains(driver).move_to_element_with_offset(scrubber, 4 - half, 0)
    drag.click_and_hold().move_to_element(scrubber).release().perform()
    sees_step(driver, 6)
    ActionChains(driver).send_keys(Keys.ARROW_RIGHT).perform()
    sees_step(driver, 7)

    find(driver, "#open-share").click()
    link = find(driver, "dialog[open] #share-link").get_property("textContent")
    assert link == server + path_of(SMALL_SNAKE, 7)
    driver.get(link)
    sees_step(driver, 7)


def test_both_themes_have_their_colours_and_the_board_cannot_be_selected(driver, server):
    for theme, page in (("light", "248, 247, 243"), ("dark", "20, 25, 27")):
        driver.get(f"{server}{path_of(SMALL_SNAKE)}?theme={theme}")
        assert page in find(driver, "body").value_of_css_property("background-color")
    assert find(driver, ".board").value_of_css_property("-webkit-user-select") == "none"


def test_a_right_and_a_wrong_program_get_their_verdicts(driver, server):
    right = source_of(SNAKE)
    wrong = right.replace("way = second = 0", "way, second = 1, 0")
    for source, verdict in ((right, "accepted"), (wrong, "wrong-answer")):
        driver.get(server)
        put(driver, source)
        find(driver, "#which-puzzle:not([hidden]) [data-slug=snake]").click()
        # WebKit's driver fails a search during which the page changes.
        loading = WebDriverWait(driver, 20, ignored_exceptions=[NoSuchFrameException])
        loading.until(lambda _: "second" in find(driver, ".cm-content").text)
        find(driver, "#judge").click()
        report = WebDriverWait(driver, 180).until(lambda _: find(driver, "#verdict[data-report]"))
        assert json.loads(report.get_attribute("data-report"))["verdict"] == verdict
