"""News in a live account, from a stand-in for the providers. No link is ever followed."""

import json
import re
from datetime import datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE, assert_accessible
from support.driving import Fingers, choose, point_in
from support.site import serving

LONG_TITLE = "Acme <b>beats</b> forecasts" + ", and has a great deal more to say about it" * 5
LINK = "https://news.example/0?a=1&b=two+words"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100"/>'
AGES = {
    "5 minutes ago": timedelta(minutes=5),
    "1 hour ago": timedelta(minutes=61),
    "23 hours ago": timedelta(hours=23),
    "1 day ago": timedelta(hours=25),
    **{f"{days} days ago": timedelta(days=days) for days in range(2, 6)},
}


def articles(now):
    stories = [
        {
            "source": {"name": "The Daily Example"},
            "author": None if n else "Markets Desk",
            "title": f"{LONG_TITLE} ({n})",
            "url": LINK.replace("/0", f"/{n}"),
            "urlToImage": f"https://pictures.example/{n}.svg",
            "publishedAt": (now - age).isoformat(timespec="seconds"),
        }
        for n, age in enumerate(AGES.values())
    ]
    return {"status": "ok", "articles": stories}


def chart(now):
    meta = {"currency": "USD", "regularMarketPrice": 12, "regularMarketTime": int(now.timestamp())}
    times = [meta["regularMarketTime"] - days * 86_400 for days in (2, 1, 0)]
    columns = dict.fromkeys(("open", "high", "low", "close"), (10, 11, 12))
    result = {"meta": meta, "timestamp": times, "indicators": {"quote": [columns]}}
    return {"chart": {"result": [result]}}


class Providers(BaseHTTPRequestHandler):
    def do_GET(self):
        route = self.path.split("/")[1]
        reply = {"v2": articles, "v8": chart}.get(route.partition("?")[0])
        self.send_response(200 if reply else 404)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply(datetime.now(timezone.utc)) if reply else {}).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def visit(start_server, open_page):
    """`visit(address, device)` gives a page of a live account, with its articles loaded."""
    with serving(Providers) as url:
        settings = {
            "PAPERFOLIO_PROVIDERS": "newsapi,yahoo",
            "PAPERFOLIO_NEWSAPI_KEY": "key",
            "PAPERFOLIO_NEWSAPI_URL": url,
            "PAPERFOLIO_YAHOO_URL": url,
            "PAPERFOLIO_HASHTAG": "#Class5B",
        }

        def visit(address, device=PHONE):
            server = start_server(env=settings)
            page = open_page(server, device)
            page.context.route(lambda url: not url.startswith(server.url), answer_for_the_outside)
            choose(page, server, server.api.open_account(market="live")).goto(address)
            page.locator(".article").first.scroll_into_view_if_needed()
            return page

        yield visit


def answer_for_the_outside(route):
    """Every picture but the third is there, and nothing else is."""
    if re.fullmatch(r"https://pictures\.example/[^2]\.svg", route.request.url):
        route.fulfill(content_type="image/svg+xml", body=PICTURE)
    else:
        route.abort()


def lines_in(title):
    return title.evaluate(
        """title => {
          const shown = title.clientHeight / parseFloat(getComputedStyle(title).lineHeight);
          return [Math.round(shown), title.scrollHeight > title.clientHeight + 2];
        }"""
    )


def test_the_overview_has_one_large_article_and_compact_ones_after_it(visit):
    page = visit("/stocks/ACME")
    rows = page.locator(".article")
    ages = list(AGES)[1:6]
    expect(rows.locator(".article-time")).to_have_text([re.compile(r"\d minutes ago"), *ages])
    expect(rows.first).to_contain_text(f"The Daily Example{LONG_TITLE}")

    lines, is_cut = lines_in(rows.first.locator(".article-title"))
    assert lines > 3
    assert not is_cut
    assert lines_in(rows.nth(1).locator(".article-title")) == [3, True]

    large, small = (rows.nth(n).locator("img") for n in (0, 1))
    assert large.bounding_box()["width"] > 300
    assert small.bounding_box()["width"] == small.bounding_box()["height"]
    expect(small).to_have_css("object-fit", "cover")
    rows.nth(2).scroll_into_view_if_needed()
    expect(rows.nth(2).locator("img")).to_have_count(0)


def test_the_news_segment_has_every_article_with_its_author_and_date(visit):
    rows = visit("/stocks/ACME?segment=news").locator(".article")
    expect(rows).to_have_count(len(AGES))
    date = r"\w{3} \d+, \d{4}, \d+:\d\d [AP]M E[SD]T"
    expect(rows.first).to_contain_text(re.compile(f"By Markets Desk.*\\(0\\){date}"))
    expect(rows.last).to_contain_text(re.compile("^The Daily Example"))
    link = rows.first.get_by_role("link")
    expect(link).to_have_attribute("href", LINK)
    expect(link).to_have_attribute("target", "_blank")


def long_press(page, row):
    fingers = Fingers(page)
    fingers.press(point_in(row, 0.2, 0.2))
    expect(row.locator(".menu-items")).to_be_visible()
    fingers.lift()


def right_click(page, row):
    row.click(button="right")


def press_button(page, row):
    row.locator("summary").press("Enter")


@pytest.mark.parametrize(
    ("gesture", "device"), [(long_press, PHONE), (right_click, DESKTOP), (press_button, DESKTOP)]
)
def test_an_article_has_a_menu_to_open_or_share_it(visit, gesture, device):
    page = visit("/stocks/ACME?segment=news", device)
    row = page.locator(".article").first
    gesture(page, row)
    items = row.locator(".menu-items").get_by_role("link")
    expect(items).to_have_text(["Open in Browser", "Share on X"])
    expect(items.locator("svg:visible")).to_have_count(2)
    expect(items.first).to_have_attribute("href", LINK)
    intent = urlsplit(items.last.get_attribute("href"))
    assert intent[:3] == ("https", "twitter.com", "/intent/tweet")
    assert parse_qs(intent.query) == {
        "text": ["Check out this link:"],
        "url": [LINK],
        "hashtags": ["Class5B"],
    }
    assert page.context.pages == [page]
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(items).to_have_count(0)
