"""Puts a wrong setting into words, for the host who starts the server."""

from webapp.presentation.display import Translations
from webapp.settings import Allowed, SettingError
from webapp.wording.languages import N_
from webapp.wording.quoting import quoted

_ALLOWED = {
    Allowed.URL: N_("an address of up to 100 characters, such as https://example.org"),
    Allowed.PREFIX: N_("a short path such as /gridreplay"),
    Allowed.SAME_PREFIX: N_("the same as the path in GRIDREPLAY_PUBLIC_URL"),
    Allowed.PROXY: N_("the proxy’s IP address, or *"),
    Allowed.FOLDER: N_("a folder, or a place where one can be made"),
    Allowed.DATABASE: N_("an address such as postgresql://USER:PASSWORD@HOST/DATABASE"),
    Allowed.MEGABYTES: N_("a whole number of megabytes, such as 64"),
    Allowed.RATE: N_("a rate such as 100/minute (or second, hour, day), or off"),
}


def wrong_setting(error: SettingError, translations: Translations) -> str:
    """Says which variable is wrong, and what it may be."""
    _ = translations.gettext
    facts = {
        "name": error.name,
        "allowed": _(_ALLOWED[error.allowed]),
        "found": quoted(error.value),
    }
    return _("%(name)s must be %(allowed)s, but it is %(found)s.") % facts
