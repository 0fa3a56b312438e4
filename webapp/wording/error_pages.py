"""The title and the advice of each error page."""

from webapp.presentation.display import Translations
from webapp.wording.languages import N_

_PAGES = {
    "broken-link": (
        N_("This link is cut short or altered"),
        N_(
            "Every character of a replay’s link counts. Ask for the link again, or paste the "
            "input yourself."
        ),
    ),
    "unknown-input": (
        N_("This server does not have that input"),
        N_(
            "An input that is too long for an address is kept by the server that made its link. "
            "This link was made by another server, or the host has removed its input. Ask the "
            "sender for the input: their Share dialog saves it as a file."
        ),
    ),
    "store-full": (
        N_("This server has no room for more long inputs"),
        N_(
            "This input is too long for an address, and the store for such inputs is full. "
            "Shorter inputs and existing links still work. Tell the host, or run gridreplay on "
            "your own computer."
        ),
    ),
    "not-stored": (
        N_("This server cannot save long inputs just now"),
        N_(
            "This input is too long for an address, and the server’s store for it is out of "
            "space, read-only or damaged. Shorter inputs still work. Tell the host, or run "
            "gridreplay on your own computer."
        ),
    ),
    "store-failed": (
        N_("This server cannot use its stored inputs just now"),
        N_("Nothing is wrong with your link. Try again later, or tell the host."),
    ),
    "too-many": (
        N_("Too many requests have come from your network"),
        N_("This server limits costly work for each address. Try again in %(time)s."),
    ),
    "long-address": (
        N_("That address is too long"),
        N_(
            "Paste the link into the box instead of the address bar. If short addresses fail too, "
            "clear this site’s cookies."
        ),
    ),
    "wrong-method": (
        N_("This address cannot be opened that way"),
        N_("Check the address, or start again from the paste box."),
    ),
    "not-found": (
        N_("There is no such page"),
        N_("Check the address, or start again from the paste box."),
    ),
    "too-large": (
        N_("That text is too large"),
        N_(
            "It is far longer than any puzzle’s input. Your browser’s Back button returns to the "
            "form with your text."
        ),
    ),
    "bad-request": (
        N_("That request cannot be served"),
        N_("Check the address, or start again from the paste box."),
    ),
    "export": (N_("That cannot be exported"), "%(cause)s"),
    "busy": (
        N_("The server is busy"),
        N_("It has no room for more heavy work just now. Try again in a few seconds."),
    ),
    "our-fault": (
        N_("Something went wrong on our side"),
        N_("It is not your input’s fault. Your browser’s Back button returns to where you were."),
    ),
}


def title_and_advice(kind: str, translations: Translations, **facts: str) -> tuple[str, str]:
    """Returns the two texts of an error page. `facts` fill the placeholders in the advice."""
    title, advice = map(translations.gettext, _PAGES[kind])
    return title, advice % facts
