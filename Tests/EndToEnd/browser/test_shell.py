"""What holds on every screen: waiting, failure, weight and being offline."""

import gzip
from contextlib import closing
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler

import pytest
from playwright.sync_api import expect

from browser.screens import button, buy, follow, row, toast, visit
from support.cold_visit import visit_cold
from support.driving import Hold, choose, kept_home, service_worker
from support.program import PATIENCE, poll
from support.site import serving

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture
def busy(account):
    """The account, with something in each of its lists."""
    buy(account, "UP", "10")
    buy(account, "UP", "1", type="stop_limit", stop="150", limit="151", timeInForce="gtc")
    follow(account, "DOWN", "SPY")
    account.post("/advance", {"by": "day"}).expect()
    return account


def test_the_large_title_moves_into_the_bar(page, busy):
    visit(page)
    expect(page.locator(".nav-title")).to_have_css("opacity", "0")
    page.mouse.wheel(0, 200)
    expect(page.locator(".nav-title")).to_have_css("opacity", "1")


def test_a_sheet_waits_with_a_spinner_and_fails_with_retry(page):
    visit(page, "/stocks/UP")
    held = Hold(page, "**/trade?*")
    page.get_by_role("link", name="Trade", exact=True).tap()
    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_text("Fetching Data...")).to_be_visible()
    held.next().fulfill(status=502, content_type="text/html", body="<h1>Bad Gateway</h1>")
    expect(sheet.get_by_role("alert")).to_contain_text("The server's reply could not be read.")
    page.unroute("**/trade?*")
    button(sheet, "Retry").tap()
    expect(sheet.get_by_label("Amount")).to_be_visible()


def test_a_page_whose_account_is_deleted_moves_on(page, api, account):
    api.open_account()
    visit(page, "/stocks/UP")
    assert account.delete().status == 204
    expect(page.get_by_role("heading", level=1)).to_have_text("Stocks")


def test_the_cold_home_page_is_light_steady_and_from_one_server(browser, server, busy):
    cold = visit_cold(browser, server, busy)
    assert 20_000 < cold.total < 60_000, cold.sizes
    assert cold.layout_shift == 0
    assert cold.outside_requests == []


def test_a_page_is_not_painted_before_its_last_element_is_read(plain):
    plain.goto("/")
    awaited = plain.locator("link[rel=expect][blocking=render]").get_attribute("href")
    assert awaited == "#" + plain.locator("body > :last-child").get_attribute("id")


def test_a_pages_stream_is_compressed_and_ends_whole(server, api, account):
    api.open_account()
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request("GET", f"/?stream=1&account={account.id}", None, GZIP)
        reply = connection.getresponse()
        account.delete()
        assert '"location":"/"' in gzip.decompress(reply.read()).decode()


def test_it_is_installable_and_shows_the_last_home_screen_offline(open_page, server, busy):
    page = choose(open_page(server, service_workers="allow"), server, busy)
    manifest = server.api.get("/manifest.webmanifest").expect()
    assert manifest["display"] == "standalone"
    assert all(server.api.get(icon["src"]).status == 200 for icon in manifest["icons"])
    visit(page)
    service_worker(page)

    server.stop()
    page.goto("/stocks/UP")
    notice = page.get_by_text("You're offline.")
    expect(notice).to_be_visible()
    expect(row(page, "DOWN")).to_contain_text("$199.75")
    expect(page.locator("#open-orders form")).to_have_attribute("inert", "")

    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(notice).to_be_hidden()
    button(page, "Cancel: Buy 1 share of UP").tap()
    expect(toast(page, "Cancelled your order to buy 1 share of UP")).to_be_visible()


def test_the_offline_home_screen_follows_a_switch_of_accounts(open_page, server):
    server.api.first_account()
    follow(server.api.open_account("Second"), "NFLX")
    page = open_page(server, service_workers="allow")
    page.goto("/account")
    worker = service_worker(page)
    assert "NFLX" not in kept_home(worker)
    # Closing a profile can hang while its service worker is loading a page.
    with page.expect_navigation():
        page.get_by_role("button", name="Second").tap()
    poll(lambda: kept_home(worker), until=lambda home: "NFLX" in home)


class Refusing(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(429)

    def log_message(self, *_):
        pass


@pytest.fixture
def refusing_provider():
    with serving(Refusing) as address:
        yield address


def test_one_tap_opens_a_live_account_which_names_its_providers_trouble(
    open_page, start_server, refusing_provider
):
    env = {"PAPERFOLIO_PROVIDERS": "yahoo", "PAPERFOLIO_YAHOO_URL": refusing_provider}
    server = start_server(env=env)
    follow(server.api.first_account(), "AAPL")
    page = open_page(server)
    visit(page)
    button(page, "Use real prices").tap()
    expect(page.get_by_role("link", name="Live")).to_be_visible()
    expect(page.locator("#today .notice")).to_contain_text("Couldn't update AAPL. Yahoo")
    expect(page.get_by_role("link", name="Powered by Yahoo")).to_be_visible()
    expect(page.get_by_role("img", name="$20,000.00")).to_be_visible()
