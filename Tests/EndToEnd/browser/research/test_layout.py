"""Every research screen, at the sizes and in the colours that are hardest on it."""

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible

# Each address, and what it shows once all of it has loaded.
SCREENS = {
    "/stocks/UP": [".chart[data-ui-drawn]", ".articles"],
    "/stocks/DOWN?segment=current": [".chart[data-ui-drawn]", ".quote-table dl"],
    "/stocks/UP?segment=historical": [".chart[data-ui-drawn]"],
    "/stocks/UP?segment=news": [".articles"],
    "/markets": [".movers ol"],
    "/search?q=p": [".search-results ul"],
}


def each_screen(page):
    for address, parts in SCREENS.items():
        page.goto(address)
        for part in parts:
            expect(page.locator(part)).to_be_attached()
        yield address


def is_cut_off(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(("width", "height"), [(320, 568), (844, 390)])
def test_axe_finds_nothing(page, width, height, scheme):
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    for address in each_screen(page):
        assert not is_cut_off(page), address
        assert_accessible(page)


def test_nothing_is_cut_off_at_twice_the_text_size(page):
    page.set_viewport_size({"width": 320, "height": 568})
    for address in each_screen(page):
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert not is_cut_off(page), address
