"""Brings the .po files up to date with the messages in the code and the templates.

New messages get an empty translation, which the tests refuse; unused ones are dropped.
"""

import io
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
_METHODS = {
    "webapp": [("**.py", "python")],
    "templates": [("**.html", "jinja2"), ("**.svg", "jinja2")],
}


def messages_in_source() -> list[str | tuple[str, ...]]:
    """In the order in which they stand, so that a translator sees each among its neighbours."""
    found = (
        message
        for folder, methods in _METHODS.items()
        for _, _, message, _, _ in extract_from_dir(
            ROOT / folder,
            methods,
            options_map={"**.html": {"silent": "false"}},
            keywords={**DEFAULT_KEYWORDS, "later": None},
            directory_filter=lambda _: True,
        )
    )
    return list(dict.fromkeys(found))


def update(path: Path) -> None:
    with path.open("rb") as source:
        old = read_po(source)
    new = Catalog(locale=path.stem)
    for message in messages_in_source():
        known = old.get(message if isinstance(message, str) else message[0])
        new.add(message, known.string if known and known.id == message else None)
    body = io.BytesIO()
    write_po(body, new, width=100, omit_header=True)
    path.write_bytes(_header(new).encode() + body.getvalue())


def _header(catalog: Catalog) -> str:
    """Without Babel's dates and names, which would change on every run."""
    return (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalog.locale_identifier}\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )


if __name__ == "__main__":
    for translation in (ROOT / "webapp" / "translations").glob("*.po"):
        update(translation)
