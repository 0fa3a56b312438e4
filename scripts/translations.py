"""Brings the .po files up to date with the messages in the code and the templates.

A message that only puzzles use goes into the file of each of them, and any other into the shared
file. A new message gets an empty translation, which the tests refuse. Unused ones are dropped.
"""

import io
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT / "webapp" / "wording"
MessageId = str | tuple[str, ...]
_METHODS = {
    "webapp": [("**.py", "python")],
    "templates": [("**.html", "jinja2"), ("**.svg", "jinja2")],
}


def messages_by_folder() -> dict[Path, list[MessageId]]:
    """Returns the messages for each folder's .po file, in the source's order."""
    found: dict[Path, dict[MessageId, None]] = {SHARED: {}}
    for top, methods in _METHODS.items():
        for file, _, message, _, _ in extract_from_dir(
            ROOT / top,
            methods,
            options_map={"**.html": {"silent": "false"}},
            keywords={**DEFAULT_KEYWORDS, "N_": None},
            directory_filter=lambda _: True,
        ):
            found.setdefault(_folder_for(Path(file)), {})[message] = None
    return {
        folder: [each for each in messages if folder == SHARED or each not in found[SHARED]]
        for folder, messages in found.items()
    }


def _folder_for(source: Path) -> Path:
    """`source` is relative to webapp/ or templates/."""
    if source.parts[0] == "puzzles" and len(source.parts) > 2:
        return ROOT / "webapp" / "puzzles" / source.parts[1].replace("-", "_")
    return SHARED


def update(language: str) -> None:
    """Rewrites a language's files. A message keeps its translation when it moves between them."""
    known: dict[object, Any] = {}
    for path in (ROOT / "webapp").rglob(f"{language}.po"):
        with path.open("rb") as source:
            known |= {each.id: each.string for each in read_po(source) if any(each.string or ())}
    for folder, messages in messages_by_folder().items():
        catalog, body = Catalog(locale=language), io.BytesIO()
        for message in messages:
            catalog.add(message, known.get(message))
        write_po(body, catalog, width=100, omit_header=True)
        (folder / f"{language}.po").write_bytes(_header(catalog).encode() + body.getvalue())


def _header(catalog: Catalog) -> str:
    """Returns a file's header without Babel's dates and names, which change on every run."""
    return (
        'msgid ""\nmsgstr ""\n'
        f'"Language: {catalog.locale_identifier}\\n"\n'
        f'"Plural-Forms: {catalog.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )


if __name__ == "__main__":
    for translation in SHARED.glob("*.po"):
        update(translation.stem)
