"""Where the templates and static files are, and which build they belong to."""

import hashlib
from functools import cache
from pathlib import Path

import engine

_PACKAGE = Path(__file__).resolve().parent
# A wheel has them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
TRANSLATIONS = _PACKAGE / "translations"


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(path for path in folder.rglob(pattern) if path.is_file())


@cache
def static_files() -> dict[str, Path]:
    """Every static file, by its name in an address."""
    return {path.relative_to(STATIC).as_posix(): path for path in files_in(STATIC)}


@cache
def build() -> str:
    """A hash of all that can change a reply, so an address that holds it may be cached for ever."""
    digest = hashlib.sha256()
    for path in (
        *files_in(Path(engine.__file__).parent, "*.py"),
        *files_in(_PACKAGE, "*.py"),
        *files_in(TRANSLATIONS),
        *files_in(TEMPLATES),
        *files_in(STATIC),
    ):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
