"""Waiting orders, splits and dividends, as a history account moves through time."""

import re
from decimal import Decimal

import pytest


@pytest.fixture
def account(api):
    """Stands on a Monday when UP closes at $175.75 and DOWN at $124.25."""
    return api.open_account(market="history", start="2020-03-02")


def place(account, side, shares, symbol, **fields):
    order = {"symbol": symbol, "side": side, "shares": shares, **fields}
    return account.post("/orders", order).expect(201)


def advance(account, day):
    return account.post("/advance", {"to": day}).expect()


def test_a_limit_order_holds_cash_until_it_fills(account):
    order = place(account, "buy", 10, "DOWN", type="limit", limit="122.10", timeInForce="gtc")
    assert (order["status"], order["fill"]) == ("open", None)
    before = account.get().expect()
    assert (before["cash"], before["buyingPower"]) == ("20000.00", "18779.00")

    after = advance(account, "2020-03-31")

    order = account.get(f"/orders/{order['id']}").expect()
    assert order["status"] == "filled"
    assert (order["fill"]["price"], order["fill"]["date"]) == ("122.10", "2020-03-11")
    assert "122.10" in order["explanation"]
    assert after["cash"] == after["buyingPower"] == "18779.00"


def test_a_stop_sells_and_a_trailing_stop_follows(account):
    for symbol in ("UP", "DOWN"):
        place(account, "buy", 10, symbol)
    place(account, "sell", 10, "DOWN", type="stop", stop=120, timeInForce="gtc")
    trailing = place(account, "sell", 10, "UP", type="trailing_stop", trail=5, timeInForce="gtc")
    after = advance(account, "2020-04-30")
    assert [position["symbol"] for position in after["positions"]] == ["UP"]
    assert after["realizedGain"] == "-42.50"
    raised = account.get(f"/orders/{trailing['id']}").expect()
    assert Decimal(raised["stop"]) > Decimal(trailing["stop"])


def test_orders_can_be_cancelled_and_day_orders_expire(account):
    cancelled, expired = (place(account, "buy", 1, "UP", type="limit", limit=10) for _ in range(2))
    assert account.delete(f"/orders/{cancelled['id']}").expect()["status"] == "cancelled"
    assert advance(account, "2020-03-04")["buyingPower"] == "20000.00"
    assert account.get(f"/orders/{expired['id']}").expect()["status"] == "expired"


def test_a_filled_order_cannot_be_cancelled(account):
    order = place(account, "buy", 1, "UP")
    assert account.delete(f"/orders/{order['id']}").problem[0] == 409


def test_the_exchange_rule_waits_for_the_next_open(api):
    account = api.open_account(market="history", start="2020-03-02", fills="exchange")
    order = place(account, "buy", 1, "UP")
    assert order["status"] == "open"
    advance(account, "2020-03-03")
    fill = account.get(f"/orders/{order['id']}").expect()["fill"]
    assert (fill["price"], fill["date"]) == ("175.75", "2020-03-03")


def test_splits_and_dividends_arrive_once(server, account):
    place(account, "buy", 10, "SPLIT")
    place(account, "buy", 10, "PAYS")
    advance(account, "2020-06-15")
    server.kill()
    server.start()
    after = advance(account, "2020-07-01")
    held = {each["symbol"]: (each["shares"], each["costBasis"]) for each in after["positions"]}
    assert (Decimal(held["SPLIT"][0]), held["SPLIT"][1]) == (20, "800.00")
    assert (after["cash"], after["realizedGain"]) == ("18705.00", "0.00")


def test_time_moves_forward_to_the_last_session(account):
    assert advance(account, "2020-03-08")["date"] == "2020-03-06"
    assert account.post("/advance", {"to": "2020-03-03"}).problem[0] in (409, 422)
    assert account.get().expect()["date"] == "2020-03-06"


def test_performance_follows_net_worth_against_the_benchmark(account):
    place(account, "buy", 80, "UP")
    advance(account, "2020-03-04")
    points = account.get("/performance").expect()["points"]
    assert [(point["date"], point["netWorth"]) for point in points] == [
        ("2020-03-02", 20_000),
        ("2020-03-03", 20_020),
        ("2020-03-04", 20_040),
    ]
    assert points[-1]["benchmark"] == pytest.approx(20_000 * 330.5 / 330.3, abs=0.01)


def test_no_route_shows_the_future(account):
    place(account, "buy", 1, "SPLIT")
    for path in (
        "",
        "/quotes?symbols=SPLIT,PAYS",
        "/movers?list=active",
        "/performance",
        "/stocks/SPLIT/bars?to=2020-12-31",
        "/stocks/SPLIT/indicators/macd?to=2020-12-31",
    ):
        reply = account.get(path)
        dates = re.findall(r'(?<!"lastDate":)"(20(?:19|20)-\d\d-\d\d)', reply.text)
        assert max(dates) == "2020-03-02", path
