import re

import pytest
from playwright.sync_api import expect

from browser.screens import move
from support.driving import Fingers, point_in, stop_the_clock

FETCHED = re.compile(r"Last fetched \d+:\d\d:\d\d [AP]M E[SD]T")


@pytest.fixture
def rows(page):
    page.goto("/markets")
    rows = page.locator(".movers li")
    expect(rows).to_have_count(5)
    return rows


def test_movers_are_ranked_and_tinted_by_their_change(rows, page):
    expect(page.get_by_role("link", name="Most Active")).to_have_attribute("aria-current", "page")
    expect(page.get_by_text(FETCHED)).to_be_visible()
    expect(page.get_by_text("History · 31 Dec 2020").first).to_be_visible()

    def tint(row):
        color = row.evaluate("row => getComputedStyle(row).backgroundColor")
        red, green = map(int, re.findall(r"\d+", color)[:2])
        return "green" if green > red else "red"

    page.get_by_role("link", name="Gainers").click()
    expect(rows).to_have_text([re.compile(r"UP.*\$230\.25\+0\.11%"), re.compile(r"SPY.*\+0\.03%")])
    assert tint(rows.first) == "green"
    page.get_by_role("link", name="Losers").click()
    expect(rows).to_have_text([re.compile(r"DOWN.*\$69\.75-0\.36%")])
    assert tint(rows.first) == "red"
    rows.first.tap()
    expect(page).to_have_url(re.compile("/stocks/DOWN$"))


def double_tap(page):
    # The page's clock stands still, so the taps are close however slow the machine is.
    stop_the_clock(page)
    for _ in range(2):
        page.touchscreen.tap(*point_in(page.locator(".movers li").first))
    page.clock.run_for(1000)


def pull(page):
    x, y = point_in(page.locator(".movers li").first)
    Fingers(page).drag((x, y), (x, y + 200))


def press_refresh(page):
    page.get_by_role("button", name="Refresh").tap()


@pytest.mark.parametrize("gesture", [double_tap, pull, press_refresh])
def test_fetching_again_updates_the_time(rows, page, gesture):
    page.get_by_text(FETCHED).evaluate("time => { time.textContent = 'Long ago' }")
    gesture(page)
    expect(page.get_by_text(FETCHED)).to_be_visible()
    expect(page).to_have_url(re.compile("/markets$"))


def test_a_failure_pops_up_an_alert_and_leaves_the_list(rows, page):
    page.route("**/markets/movers?*", lambda route: route.abort())
    press_refresh(page)
    alert = page.locator("dialog[open]")
    expect(alert).to_contain_text("Couldn't load the markets")
    expect(alert).to_contain_text("Can't reach the server")
    expect(rows).to_have_count(5)
    page.unroute_all()
    with page.expect_response("**/markets/movers?*"):
        alert.get_by_role("button", name="Retry").click()
    expect(alert).to_be_hidden()


def test_the_list_follows_the_date_of_a_history(page, api):
    account = api.open_account(market="history", start="2019-01-03")
    page.goto(f"/markets?list=losers&account={account.id}")
    expect(page.locator(".movers li")).to_contain_text("$199.75")
    move(account, "2019-01-04")
    expect(page.locator(".movers li")).to_contain_text("$199.50")
