from bs4 import BeautifulSoup

KOREAN = {"Accept-Language": "ko"}


def parse(response):
    return BeautifulSoup(response.text, "html.parser")


def words_in(element):
    return " ".join(element.get_text().split())


def pasted_text(page):
    """Returns the paste box's text as a browser reads it, without the first leading newline."""
    return page.select_one("textarea[name=input]").get_text().removeprefix("\n")
