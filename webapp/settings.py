"""Reads a host's settings from the environment variables that docs/hosting.md lists."""

import ipaddress
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from platformdirs import user_data_path

MEGABYTE = 1_000_000
LONGEST_ROOT = 100
"""The longest public address, prefix included, that keeps every link under 2,000 characters."""


class Rate(NamedTuple):
    amount: int
    seconds: int


USUAL_RATES = {
    "typing": Rate(12_000, 60),
    "replays": Rate(2_000, 60),
    "exports": Rate(1_000, 60),
    "storing": Rate(2_000, 3600),
    "stored_mb": Rate(100, 86_400),
    "work": Rate(1_200, 3600),
}
"""The default rate limits for one IP address, which a whole classroom may share."""


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None
    """The scheme and the host, without the prefix."""
    path_prefix: str = ""
    trusted_proxy: str | None = None
    data_dir: Path = field(default_factory=lambda: user_data_path("gridreplay", appauthor=False))
    database_url: str | None = field(default=None, repr=False)
    """The PostgreSQL database for long inputs, if they are not kept in `data_dir`."""
    runtimes_dir: Path | None = None
    """The folder of the browser's Python and Clang, if it is not within `data_dir`."""
    store_mb: int = 500
    cache_mb: int = 64
    rates: Mapping[str, Rate | None] = field(default_factory=dict)
    """The rate limits that the host has set, by kind. None turns a limit off."""

    @property
    def root(self) -> str | None:
        """Returns the public address with its prefix, or None if no public address is set."""
        return self.public_url and self.public_url + self.path_prefix


class Allowed(Enum):
    """The kinds of value that a setting can take."""

    URL = auto()
    PREFIX = auto()
    SAME_PREFIX = auto()
    PROXY = auto()
    FOLDER = auto()
    DATABASE = auto()
    MEGABYTES = auto()
    RATE = auto()


@dataclass
class SettingError(ValueError):
    """An environment variable has a value that is not allowed."""

    name: str
    value: str
    allowed: Allowed


def _url(text: str) -> str:
    parts = urlsplit(text)
    plain = re.fullmatch(r"https?://([a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(:[0-9]+)?(/[^?#]*)?", text)
    if not plain or parts.port == 0 or len(text) > LONGEST_ROOT:
        raise ValueError
    return f"{parts.scheme}://{parts.netloc.lower()}{_prefix(parts.path)}"


def _prefix(text: str) -> str:
    if not re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", text, re.ASCII) or len(text) > LONGEST_ROOT // 2:
        raise ValueError
    return text.rstrip("/")


def _proxy(text: str) -> str:
    return text if text == "*" else str(ipaddress.ip_address(text))


def _folder(text: str) -> Path:
    folder = Path(text).expanduser().absolute()
    if not nearest_existing(folder).is_dir():
        raise ValueError
    return folder


def nearest_existing(path: Path) -> Path:
    """Returns the path if it exists, or else its nearest parent that does."""
    return next(filter(os.path.lexists, (path, *path.parents)), path)


def is_database_url(text: str) -> bool:
    return text.startswith(("postgresql://", "postgres://"))


def _database(text: str) -> str:
    if not is_database_url(text):
        raise ValueError
    return text


def _megabytes(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,6}", text):
        raise ValueError
    return int(text)


def _rate(text: str) -> Rate | None:
    # Imported here, because it would add 0.2 s to the start of every command.
    import limits

    if text.lower() == "off":
        return None
    rate = limits.parse(text)
    # `limits.parse` would ignore all but the first of several rates.
    if not rate.amount or len(limits.parse_many(text)) > 1:
        raise ValueError
    return Rate(rate.amount, rate.get_expiry())


_READERS: dict[str, tuple[Callable[[str], Any], Allowed]] = {
    "public_url": (_url, Allowed.URL),
    "path_prefix": (_prefix, Allowed.PREFIX),
    "trusted_proxy": (_proxy, Allowed.PROXY),
    "data_dir": (_folder, Allowed.FOLDER),
    "database_url": (_database, Allowed.DATABASE),
    "runtimes_dir": (_folder, Allowed.FOLDER),
    "store_mb": (_megabytes, Allowed.MEGABYTES),
    "cache_mb": (_megabytes, Allowed.MEGABYTES),
    **{f"rate_{kind}": (_rate, Allowed.RATE) for kind in USUAL_RATES},
}


def variable(setting: str) -> str:
    """Returns the name of the environment variable that holds a setting."""
    return f"GRIDREPLAY_{setting.upper()}"


VARIABLES = tuple(map(variable, _READERS))


def read_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    """Reads the settings from the environment, where an empty variable counts as unset.

    Raises `SettingError` if a value is not allowed.
    """
    given = {}
    for setting, (read, allowed) in _READERS.items():
        if text := environment.get(variable(setting), "").strip():
            try:
                given[setting] = read(text)
            except (ValueError, OSError, RuntimeError):
                # A database's address may hold a password.
                shown = f"{text[:4]}…" if allowed is Allowed.DATABASE else text
                raise SettingError(variable(setting), shown, allowed) from None
    rates = {kind: given.pop(f"rate_{kind}") for kind in USUAL_RATES if f"rate_{kind}" in given}
    if "public_url" in given:
        given |= _split_address(given["public_url"], given.get("path_prefix"))
    return Settings(**given, rates=rates)


def _split_address(address: str, prefix: str | None) -> dict[str, str]:
    """Splits the public address into its origin and its path prefix.

    The prefix may be given in the address, in its own variable, or in both if they agree.
    """
    path = urlsplit(address).path
    origin = address.removesuffix(path)
    if path and prefix is not None and prefix != path:
        raise SettingError(variable("path_prefix"), prefix or "/", Allowed.SAME_PREFIX)
    if len(origin + (prefix or "")) > LONGEST_ROOT:
        raise SettingError(variable("public_url"), origin + (prefix or ""), Allowed.URL)
    return {"public_url": origin, "path_prefix": prefix or path}


def unknown_variables(environment: Mapping[str, str] = os.environ) -> list[str]:
    """Lists the GRIDREPLAY_ variables that are not settings, and so are probably typos.

    They are not errors, so that a host can roll back a release without removing its new settings.
    """
    known = (*VARIABLES, "GRIDREPLAY_CHROMIUM")
    return sorted(n for n in environment if n.startswith("GRIDREPLAY_") and n not in known)
