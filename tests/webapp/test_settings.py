import re

import pytest

from tests.support.html import parse
from tests.support.nginx import MANUAL
from webapp import __version__
from webapp.settings import USUAL_RATES, VARIABLES, Rate, read_settings, unknown_variables


def test_the_manual_has_every_setting_with_its_default():
    rows = dict(re.findall(r"^\| `(GRIDREPLAY_\w+)` \| (.*?) \|", MANUAL, re.MULTILINE))
    assert tuple(rows) == VARIABLES
    documented = read_settings({name: value for name, value in rows.items() if value[0].isdigit()})
    usual = read_settings({})
    assert documented.rates == USUAL_RATES
    assert (documented.store_mb, documented.cache_mb) == (usual.store_mb, usual.cache_mb)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PUBLIC_URL", "example.org", "https://example.org"),
        ("PUBLIC_URL", "https://example.org/?a=1", "an address"),
        ("PUBLIC_URL", "https://example.org:99999", "an address"),
        ("PATH_PREFIX", "gridreplay", "/gridreplay"),
        ("PATH_PREFIX", "//example.org", "a short path"),
        ("TRUSTED_PROXY", "nginx", "IP address"),
        ("DATA_DIR", __file__, "a folder"),
        ("STORE_MB", "0", "megabytes"),
        ("CACHE_MB", "64MB", "megabytes"),
        ("RATE_EXPORTS", "10/week", "100/minute"),
    ],
)
def test_a_bad_value_stops_the_start_with_its_cause(gridreplay, monkeypatch, name, value, cause):
    monkeypatch.setenv(f"GRIDREPLAY_{name}", value)
    result = gridreplay("serve", "--port", 0)
    assert result.status == 2
    assert f"GRIDREPLAY_{name} must be" in result.err
    assert cause in result.err


def test_the_prefix_may_stand_in_either_variable_but_not_differ():
    both = {"GRIDREPLAY_PUBLIC_URL": "https://Example.org/a/", "GRIDREPLAY_PATH_PREFIX": "/a"}
    for change in (
        {},
        {"GRIDREPLAY_PATH_PREFIX": ""},
        {"GRIDREPLAY_PUBLIC_URL": "https://example.org"},
    ):
        assert read_settings(both | change).root == "https://example.org/a"
    with pytest.raises(ValueError, match="GRIDREPLAY_PATH_PREFIX"):
        read_settings(both | {"GRIDREPLAY_PATH_PREFIX": "/b"})


def test_rates_and_typos():
    given = {"GRIDREPLAY_RATE_TYPING": "off", "GRIDREPLAY_RATE_EXPORTS": "5/hour"}
    assert read_settings(given).rates == {"typing": None, "exports": Rate(5, 3600)}
    assert unknown_variables(given | {"GRIDREPLAY_CACHE": "1", "HOME": ""}) == ["GRIDREPLAY_CACHE"]


def test_the_command_and_the_footer_give_the_version(gridreplay, client):
    assert gridreplay("--version").out == f"gridreplay {__version__}\n"
    assert __version__ in parse(client.get("/")).select_one("footer#version").text


def test_commands_print_links_on_the_public_address(gridreplay, monkeypatch):
    monkeypatch.setenv("GRIDREPLAY_PUBLIC_URL", "https://example.org/a")
    assert gridreplay("link", "snake", stdin="4 0 1 2 D").out.startswith("https://example.org/a/r/")
