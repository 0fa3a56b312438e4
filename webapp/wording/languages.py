"""Loads the translations of the supported languages, and chooses between them."""

import io
import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from webapp.assets import translation_files
from webapp.presentation.display import Translations

LANGUAGES = {"en": "English", "ko": "한국어"}
"""The name of each supported language, written in that language."""
SOURCE_LANGUAGE = "en"


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Marks a message that is translated when it is shown."""
    return message


@cache
def translations(language: str) -> Translations:
    if language == SOURCE_LANGUAGE:
        return NullTranslations()
    # Compiled in memory, so that there is no build step and no stale .mo file.
    catalog, compiled = Catalog(locale=language), io.BytesIO()
    for path in translation_files(language):
        with path.open("rb") as source:
            for message in read_po(source):
                if message.id:
                    catalog[message.id] = message
    write_mo(compiled, catalog)
    compiled.seek(0)
    return GNUTranslations(compiled)


def first_spoken(preferences: Iterable[str]) -> str:
    """Returns the first supported language among the preferred ones, or else English.

    It understands tags such as `ko-KR`, `ko_KR.UTF-8` and Windows' `Korean_Korea`.
    """
    for tag in preferences:
        language = re.split(r"[-_.@]", tag.lower())[0]
        language = {"korean": "ko", "english": "en"}.get(language, language)
        if language in LANGUAGES:
            return language
    return SOURCE_LANGUAGE
