"""The npm packages that hold the browser's Python and Clang, and where they are kept."""

import base64
import hashlib
from pathlib import Path
from typing import NamedTuple

from webapp.settings import Settings


class Package(NamedTuple):
    name: str
    version: str
    size: int
    sha512: str
    """The tarball's hash in base64, as npm's `integrity` has it."""

    @property
    def spec(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def file(self) -> str:
        """The name that `npm pack` gives the tarball."""
        return f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"

    def is_in(self, folder: Path) -> bool:
        """Says whether a folder has the very tarball that is pinned."""
        try:
            with (folder / self.file).open("rb") as file:
                digest = hashlib.file_digest(file, "sha512").digest()
        except OSError:
            return False
        return base64.b64encode(digest).decode() == self.sha512


PACKAGES = {
    "python": Package(
        "pyodide",
        "314.0.8",
        6_487_361,
        "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    ),
    "clang": Package(
        "@yowasp/clang",
        "22.0.0-git20695-13",
        26_954_747,
        "nNIUdoQKrttdSEvO7gpkgczB1fhRtiWEqxYNJHloD9EBf0HBu1bvcYnkTYTmUacXDItRGTFWnogWKnfSe+04Cg==",
    ),
}


def folder_of(settings: Settings) -> Path:
    return settings.runtimes_dir or settings.data_dir / "runtimes"
