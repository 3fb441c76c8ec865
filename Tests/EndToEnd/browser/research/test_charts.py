"""The charts of the Overview and the Historical segment, and the sparklines."""

import re

import pytest
from playwright.sync_api import expect

from browser.chart import Chart
from browser.screens import buy, follow, move
from support.driving import Fingers, choose, stop_the_clock

WHOLE = "Jan 2, 2019 – Dec 31, 2020 · weekly"


@pytest.fixture
def historical(page):
    page.goto("/stocks/UP?segment=historical")
    return Chart(page)


def test_the_overview_opens_on_two_years_of_candles_with_an_average_and_volume(page):
    page.goto("/stocks/UP")
    chart = Chart(page)
    expect(chart.button("2Y")).to_have_attribute("aria-pressed", "true")
    expect(chart.button("Candles")).to_have_attribute("aria-pressed", "true")
    expect(chart.dates).to_have_text(WHOLE)
    expect(chart.heading).to_contain_text("SMA (50 days)")
    expect(chart.summary).to_contain_text("From $100.00 to $230.25, up $130.25")
    assert chart.pixels_of("rise") > 200
    assert chart.pixels_of("fall") == 0

    chart.show("1M")
    expect(chart.dates).to_have_text("Dec 1 – 31, 2020 · daily")
    chart.plot.press("End")
    expect(chart.plot).to_have_attribute(
        "aria-valuetext",
        "Dec 31, 2020, Open $230.00, High $230.75, Low $229.50, Close $230.25, "
        "SMA (50 days) $224.13, Volume 1.00M",
    )


def test_a_chart_is_repainted_for_dark_mode(page):
    page.goto("/stocks/DOWN")
    chart = Chart(page)
    assert chart.pixels_of("fall") > 200
    page.evaluate("""() => {
      const dark = matchMedia("(prefers-color-scheme: dark)");
      dark.onchange = () => { window.isDark = dark.matches };
    }""")
    page.emulate_media(color_scheme="dark")
    page.wait_for_function("() => window.isDark")
    assert chart.pixels_of("fall") > 200


def test_only_a_page_with_a_chart_loads_the_library(page):
    scripts = []
    page.on("request", lambda request: scripts.append(request.url))
    page.goto("/stocks/UP?segment=news")
    expect(page.locator(".article").first).to_be_visible()
    assert not any(url.endswith("libraries/chart.js") for url in scripts)
    page.get_by_role("link", name="Historical").click()
    Chart(page)
    assert any(url.endswith("libraries/chart.js") for url in scripts)


def test_the_ranges_are_those_that_the_market_has_data_for(historical, page, server, api):
    expect(historical.ranges).to_have_text(["1W", "1M", "3M", "6M", "YTD", "1Y", "All"])
    historical.show("YTD")
    expect(historical.dates).to_have_text("Jan 1 – Dec 31, 2020 · daily")

    choose(page, server, api.open_account()).goto("/stocks/AAPL?segment=historical")
    chart = Chart(page)
    expect(chart.ranges).to_have_text(["1D", "1W", "1M", "3M", "6M", "YTD", "1Y", "5Y", "All"])
    chart.show("1W")
    expect(chart.dates).to_contain_text("30-minute")


def test_a_pinch_zooms_in_and_a_drag_then_pans(historical, page):
    fingers = Fingers(page)
    fingers.press(historical.at(0.4), historical.at(0.5))
    fingers.slide(historical.at(0.1), historical.at(0.8))
    fingers.lift()
    expect(historical.dates).to_have_text(re.compile(r"2019 – .*, 2020 · daily"))
    expect(historical.button("All")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("visualViewport.scale") == 1

    historical.show("1M")
    stop_the_clock(page)  # Or a slow machine's drag would be taken for a hold.
    fingers.drag(historical.at(0.1), historical.at(0.8))
    page.clock.resume()
    expect(historical.dates).to_have_text(re.compile(r"Nov \d+ – Dec \d+, 2020 · daily"))


def test_a_vertical_drag_on_a_chart_scrolls_the_page(page):
    page.set_viewport_size({"width": 390, "height": 500})
    page.goto("/stocks/UP?segment=historical")
    chart = Chart(page)
    chart.show("1M")
    before = page.evaluate("scrollY")
    Fingers(page).drag(chart.at(0.5, 0.3), chart.at(0.5, 0.9))
    page.wait_for_function("before => scrollY < before", arg=before)
    expect(chart.dates).to_have_text("Dec 1 – 31, 2020 · daily")


def test_a_held_finger_moves_the_crosshair_and_not_the_chart(historical, page):
    historical.show("1M")
    fingers = Fingers(page)
    fingers.press(historical.at(0.5))
    expect(historical.crosshair).to_be_visible()
    fingers.slide(historical.at(0.01))
    fingers.lift()
    expect(historical.crosshair).to_contain_text("Dec 1, 2020Price $224.75")
    expect(historical.dates).to_have_text("Dec 1 – 31, 2020 · daily")
    page.get_by_role("heading", name="UP").first.tap()
    expect(historical.crosshair).to_be_hidden()


def test_the_mouse_reads_zooms_and_pans(desktop, server, account):
    choose(desktop, server, account).goto("/stocks/UP?segment=historical")
    chart = Chart(desktop)
    desktop.mouse.move(*chart.at(0.99))
    expect(chart.crosshair).to_contain_text("Dec 28 – 31, 2020Price $230.25")
    desktop.mouse.move(*chart.at(0.7))
    desktop.mouse.wheel(0, -1200)
    expect(chart.dates).to_have_text(re.compile(r"Apr \d+ – Ju\w \d+, 2020 · daily"))
    desktop.mouse.down()
    desktop.mouse.move(*chart.at(0.1), steps=4)
    desktop.mouse.up()
    expect(chart.dates).to_have_text(re.compile(r"– (Aug|Sep) \d+, 2020 · daily"))


def test_buttons_and_keys_do_what_the_gestures_do(historical):
    expect(historical.button("Zoom out")).to_be_disabled()
    historical.button("Zoom in").click()
    expect(historical.dates).to_have_text(re.compile(r"Jan \d – Dec 31, 2020 · daily"))
    expect(historical.button("Show later")).to_be_disabled()
    historical.button("Show earlier").click()
    expect(historical.dates).to_have_text(re.compile(r"Jul \d, 2019 – Jul \d, 2020 · daily"))
    historical.plot.press("-")
    expect(historical.dates).to_have_text(WHOLE)

    historical.show("1M")
    for key in ("Home", *["ArrowRight"] * 4):
        historical.plot.press(key)
    # The step from Friday the 4th leads straight to Monday.
    expect(historical.crosshair).to_contain_text("Dec 7, 2020Price $225.75")
    historical.plot.press("Escape")
    expect(historical.crosshair).to_be_hidden()


def test_a_trade_is_marked_in_the_shares_of_today(phone, server, api):
    account = api.open_account(market="history", start="2020-06-12")
    buy(account, "SPLIT", "5")
    choose(phone, server, account).goto("/stocks/SPLIT?segment=historical")
    expect(Chart(phone).summary).to_contain_text("to $80.00")

    move(account, "2020-06-15")
    chart = Chart(phone)
    expect(chart.summary).to_contain_text("From $40.00 to $40.00")
    expect(chart.summary).to_contain_text("1 trade of yours marked")
    assert chart.pixels_of("primary") > 50
    chart.show("1M")
    chart.plot.press("End")
    chart.plot.press("ArrowLeft")
    expect(chart.crosshair).to_contain_text("Bought 10 at $40.00")


def test_the_last_bar_follows_the_live_price(phone):
    phone.goto("/stocks/NVDA")
    chart = Chart(phone)
    expect(chart.summary).not_to_have_text(chart.summary.text_content())
    phone.wait_for_function(
        """() => document.querySelector("figcaption").textContent
          .includes(` to ${document.querySelector(".price.prominent").ariaLabel},`)"""
    )


def test_apple_has_no_cliff_at_its_split_and_its_own_prices_before(shared, start_server, open_page):
    server = start_server("--history", shared / "history")
    account = server.api.open_account(market="history", start="2014-06-06")
    page = choose(open_page(server), server, account)
    page.goto("/stocks/AAPL?segment=historical")
    chart = Chart(page)
    chart.plot.press("End")
    expect(chart.crosshair).to_contain_text("Price $645.57")

    move(account, "2014-06-09")
    expect(chart.dates).to_contain_text("Jun 9, 2014")
    chart.show("1M")
    chart.plot.press("End")
    expect(chart.crosshair).to_contain_text("Jun 9, 2014Price $93.70")
    chart.plot.press("ArrowLeft")
    expect(chart.crosshair).to_contain_text("Jun 6, 2014Price $92.22")


def test_rows_on_the_home_screen_have_sparklines(page, account):
    follow(account, "UP", "DOWN", "PAYS")
    page.goto("/")
    for name in ("up 2.56%", "down 7.62%", "unchanged"):
        expect(page.get_by_role("img", name=f"Past month: {name}")).to_be_visible()
