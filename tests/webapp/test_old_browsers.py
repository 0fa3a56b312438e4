"""The styles that we serve need nothing that Safari 16.4 lacks."""

import re

import pytest

from webapp import assets

SHEETS = [name for name in assets.static_files() if name.startswith("css/")]


@pytest.mark.parametrize("name", SHEETS)
def test_a_served_sheet_has_no_nesting_and_no_light_dark(client, name):
    css = client.get(f"/static/{assets.build()}/{name}").text
    assert "light-dark(" not in css
    assert "&" not in css
    assert len(re.findall("(?<!-)user-select", css)) == css.count("-webkit-user-select")
