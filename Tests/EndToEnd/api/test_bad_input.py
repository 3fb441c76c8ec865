"""Whatever is sent, the reply names the cause and the books stay as they were."""

import pytest

ORDER = '{"symbol": "UP", "side": "buy", %s}'
UNREADABLE = (400, "unreadable")
INVALID = (422, "invalid_amount")

BAD_ORDERS = [
    ("", UNREADABLE, "JSON"),
    ('{"symbol": "UP",', UNREADABLE, "JSON"),
    (b"\xff\xfe{\x00\x80", UNREADABLE, "JSON"),
    ("[" * 20_000, UNREADABLE, "JSON"),
    ("[]", UNREADABLE, "object"),
    ('{"side": "buy", "shares": 1}', UNREADABLE, "symbol"),
    ('{"symbol": 5, "side": "buy", "shares": 1}', UNREADABLE, "symbol"),
    ('{"symbol": "UP", "side": "hold", "shares": 1}', UNREADABLE, "side"),
    (ORDER % f'"shares": {"9" * 40}', INVALID, ""),
    (ORDER % f'"shares": "{"9" * 40}"', INVALID, ""),
    (ORDER % '"shares": "nan"', INVALID, ""),
    (ORDER % '"shares": NaN', UNREADABLE, "JSON"),
    (ORDER % '"shares": 1e999', INVALID, ""),
    (ORDER % '"shares": "1e9"', INVALID, ""),
    (ORDER % '"shares": "0.1234567"', INVALID, ""),
    (ORDER % '"shares": 0', INVALID, ""),
    (ORDER % '"shares": -1', INVALID, ""),
    (ORDER % '"shares": 1, "amount": 100', INVALID, ""),
    (ORDER % '"amount": "0.50"', INVALID, ""),
    (ORDER % '"shares": 1, "type": "limit"', INVALID, ""),
    (ORDER % '"shares": 1000', (422, "insufficient_cash"), ""),
    ('{"symbol": "UP", "side": "sell", "shares": 1}', (422, "insufficient_shares"), ""),
    ('{"symbol": "NOPE", "side": "buy", "shares": 1}', (404, "unknown_symbol"), "NOPE"),
    ('{"symbol": "<script>", "side": "buy", "shares": 1}', (404, "unknown_symbol"), ""),
    ('{"symbol": "NOPE", "side": "buy", "shares": -1}', INVALID, ""),
    (ORDER % f'"shares": 1, "padding": "{"x" * 100_000}"', (413, "too_large"), "64 KB"),
]

BAD_READS = [
    ("/stocks/NOPE/profile", (404, "unknown_symbol")),
    ("/stocks/%00%FF/bars", (404, "unknown_symbol")),
    ("/stocks/..%2F..%2FUP/bars", (404, "unknown_symbol")),
    ("/stocks/UP/bars?from=yesterday", UNREADABLE),
    ("/stocks/UP/bars?to=2019-02-30", UNREADABLE),
    ("/stocks/UP/bars?interval=2d", UNREADABLE),
    ("/stocks/UP/indicators/magic", (404, "not_found")),
    (f"/stocks/UP/indicators/sma?period={'9' * 30}", UNREADABLE),
    ("/movers?list=best", UNREADABLE),
    ("/search?q=up&type=bond", UNREADABLE),
    ("/nothing", (404, "not_found")),
]


@pytest.fixture
def account(api):
    account = api.open_account(market="history", start="2019-06-03")
    before = account.get().expect(), account.get("/activity").expect()
    yield account
    assert (account.get().expect(), account.get("/activity").expect()) == before


def test_bad_orders_are_refused(account, subtests):
    for body, problem, cause in BAD_ORDERS:
        with subtests.test(body=body[:70]):
            reply = account.post("/orders", body)
            assert reply.problem == problem
            assert cause in reply.json["detail"]


def test_bad_reads_are_refused(account, subtests):
    for path, problem in BAD_READS:
        with subtests.test(path=path):
            assert account.get(path).problem == problem


def test_unknown_accounts_and_orders_are_not_found(api, account):
    for missing in ("0", "999", "-1", "9" * 30, "%27%20OR%201=1"):
        assert api.get(f"/api/v1/accounts/{missing}").problem[0] == 404
        assert account.delete(f"/orders/{missing}").problem[0] == 404


def test_a_wrong_method_names_the_right_ones(account):
    reply = account.delete("/quotes")
    assert reply.problem == (405, "method_not_allowed")
    assert reply.headers["Allow"] == "GET, HEAD"


def test_bad_accounts_are_not_opened(api, subtests):
    for fields in (
        {"name": " "},
        {"name": "x" * 10_000},
        {"market": "moon"},
        {"cash": "-1"},
        {"cash": "9" * 40},
        {"market": "history", "start": "2019-13-01"},
        {"market": "history", "start": "1900-01-01"},
    ):
        with subtests.test(fields=str(fields)[:70]):
            reply = api.post("/api/v1/accounts", {"name": "A", "market": "simulated"} | fields)
            assert reply.problem[0] in (400, 422)
    assert len(api.get("/api/v1/accounts").expect()["accounts"]) == 1


def test_markup_in_a_name_stays_text(api):
    name = "<script>alert('\"')</script>"
    assert api.open_account(name).get().expect()["name"] == name
    page = api.get("/account").text
    assert "&lt;script&gt;alert" in page
    assert "<script>alert" not in page
