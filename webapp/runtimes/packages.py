"""The npm packages that hold the browser's Python, Clang and parser, and where they are kept."""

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
    "parser": Package(
        "web-tree-sitter",
        "0.27.2",
        1_163_420,
        "ZRo86GKI4aOSBAqOrPmCtriExI3xIzu1sNw/V6v3b4QGxrEmO19FGwbMNdyhw3MJLAZIw0xAV0oSpqX361eAyQ==",
    ),
    "grammar": Package(
        "tree-sitter-cpp",
        "0.23.4",
        3_208_986,
        "qR5qUDyhZ5jJ6V8/umiBxokRbe89bCGmcq/dk94wI4kN86qfdV8k0GHIUEKaqWgcu42wKal5E97LKpLeVW8sKw==",
    ),
}


def folder_of(settings: Settings) -> Path:
    return settings.runtimes_dir or settings.data_dir / "runtimes"
