"""Each part of a stock's screen waits and fails by itself."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from browser.chart import Chart
from support.driving import Hold, choose, point_in

CAUSE = "The provider is down for repairs"
DRAWN = ".chart[data-ui-drawn]"

# The segment, the part's route and place, what it shows, and what must stand while it is down.
PARTS = {
    "table": ("current", "table", ".quote-table", "dl", DRAWN),
    "chart": ("current", "chart", ".chart-card", DRAWN, ".quote-table dl"),
    "history": ("historical", "chart", ".chart-card", DRAWN, ".price.prominent"),
    "news": ("news", "articles", ".news-card", ".articles", ".price.prominent"),
    "overview chart": ("overview", "chart", ".chart-card", DRAWN, ".articles"),
    "overview news": ("overview", "headlines", ".news-card", ".articles", DRAWN),
}


def refuse(route):
    route.fulfill(status=502, content_type="text/plain", body=CAUSE)


@pytest.mark.parametrize("part", PARTS)
def test_a_part_waits_fails_and_recovers_while_the_rest_stand(page, part):
    segment, route, place, content, other = PARTS[part]
    held = Hold(page, f"**/stocks/UP/{route}?*")
    page.goto(f"/stocks/UP?segment={segment}")
    card = page.locator(place)
    expect(card).to_have_text("Fetching Data...")
    expect(page.locator(other)).to_be_visible()

    refuse(held.next())
    message = card.get_by_role("alert").get_by_text(CAUSE)
    assert point_in(message)[0] == pytest.approx(point_in(card)[0], abs=1)
    expect(page.locator(other)).to_be_visible()
    expect(page.locator(".failure")).to_have_count(1)

    page.unroute_all()
    card.get_by_role("button", name="Retry").click()
    expect(card.locator(content)).to_be_visible()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (lambda route: route.abort(), "Can't reach the server"),
        (lambda route: route.fulfill(body='{"frame": {'), "could not be read"),
    ],
)
def test_a_range_that_cannot_be_fetched_says_why(page, fault, cause):
    page.goto("/stocks/UP?segment=historical")
    chart = Chart(page)
    page.route("**/frame?*", fault)
    chart.button("1M").click()
    expect(chart.figure.get_by_role("alert")).to_contain_text(cause)
    page.unroute_all()
    chart.button("Retry").click()
    expect(chart.dates).to_have_text("Dec 1 – 31, 2020 · daily")
    expect(chart.figure.get_by_role("alert")).to_be_hidden()


def test_a_chart_whose_library_does_not_come_can_be_tried_again(page):
    page.route("**/libraries/chart.js", lambda route: route.abort())
    page.goto("/stocks/UP")
    expect(page.locator(".chart").get_by_role("alert")).to_contain_text("Can't reach the server")
    page.unroute_all()
    page.get_by_role("button", name="Retry").click()
    expect(Chart(page).dates).to_contain_text("Dec 31, 2020")


def test_a_statement_says_what_it_lacks(phone, server, api):
    holdings = "Symbol,Name,Quantity,Price\nACME,Acme Corp,10,12.50\n"
    reply = api.post("/api/v1/accounts/import?name=Mine", holdings, {"Content-Type": "text/csv"})
    account = SimpleNamespace(id=reply.expect(201)["id"])
    choose(phone, server, account).goto("/stocks/ACME")
    expect(phone.get_by_text("This market has no price history for ACME")).to_be_visible()
    expect(phone.get_by_text("No news about ACME in this market")).to_be_visible()
    phone.goto("/stocks/ACME?segment=current")
    expect(phone.locator(".quote-table")).to_contain_text("Last Price$12.50")
    expect(phone.locator(".failure")).to_have_count(0)
