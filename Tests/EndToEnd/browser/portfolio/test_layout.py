"""Every portfolio and account screen, at the sizes and in the colours that are hardest on it."""

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible

# Each address, and what it shows once all of it has loaded.
SCREENS = {
    "/portfolio": ".chart[data-ui-drawn]",
    "/portfolio/chart": ".bars",
    "/portfolio/chart?view=value": ".ring",
    "/portfolio/import": ".drop-zone",
    "/account": ".account-card",
    "/account/new?market=history": "[type=date]",
    "/account/delete": ".question",
    "/account/activity": ".activity",
    "/replay/jump": "[type=date]",
}

# A list clips what overflows it, so the page's own width would not tell.
CUT_OFF = """() => [...document.querySelectorAll("main *, .replay-bar *")]
  .filter((element) => element.checkVisibility() && !element.closest(".spoken, canvas"))
  .filter((element) => {
    const [box, list] = [element, element.closest(".list, .card, .replay-bar")]
      .map((part) => part?.getBoundingClientRect());
    return box.right > Math.min(innerWidth, list?.right ?? innerWidth) + 1 || box.left < -1;
  })
  .map((element) => element.outerHTML.slice(0, 100))"""


def each_screen(page):
    for address, part in SCREENS.items():
        page.goto(address)
        page.locator(".lazy").evaluate_all("parts => parts.map((part) => part.scrollIntoView())")
        expect(page.locator(part)).to_be_visible()
        page.locator(".activity details").evaluate_all("rows => rows.map((row) => row.open = true)")
        yield address


@pytest.mark.parametrize(("width", "height", "scheme"), [(320, 568, "light"), (844, 390, "dark")])
def test_axe_finds_nothing(page, width, height, scheme):
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme)
    for address in each_screen(page):
        assert page.evaluate(CUT_OFF) == [], address
        assert_accessible(page)


def test_nothing_is_cut_off_at_twice_the_text_size(page):
    page.set_viewport_size({"width": 320, "height": 568})
    for address in each_screen(page):
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(CUT_OFF) == [], address
