"""Market orders, and the books that they leave."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest


@pytest.fixture
def account(api):
    """An account with $5,000 in the history market, where PAYS costs $50."""
    return api.open_account(market="history", start="2019-06-03", cash="5000")


def buy(account, symbol="PAYS", **fields):
    return account.post("/orders", {"symbol": symbol, "side": "buy", **fields})


def test_a_new_user_has_twenty_thousand_simulated_dollars(api):
    [account] = api.get("/api/v1/accounts").expect()["accounts"]
    assert account["market"] == "simulated"
    assert account["fills"] == "instant"
    assert account["cash"] == account["buyingPower"] == account["netWorth"] == "20000.00"
    assert account["positions"] == []


def test_everything_survives_a_kill(server):
    account = server.api.first_account()
    assert "AMZN" in [found["symbol"] for found in account.get("/search?q=ama").expect()["results"]]
    account.put("/favorites", {"symbols": ["msft", " AMZN "]}).expect()
    order = buy(account, "AMZN", shares="2.5").expect(201)
    bars = account.get("/stocks/AMZN/bars").expect()["bars"]

    server.kill()
    server.start()

    after = account.get().expect()
    assert after["favorites"] == ["MSFT", "AMZN"]
    assert Decimal(after["cash"]) == 20_000 - Decimal(order["fill"]["amount"])
    [position] = after["positions"]
    assert (position["symbol"], Decimal(position["shares"])) == ("AMZN", Decimal("2.5"))
    assert position["costBasis"] == order["fill"]["amount"]
    assert account.get(f"/orders/{order['id']}").expect() == order
    settled = slice(10, len(bars) - 2)
    again = {bar["date"]: bar for bar in account.get("/stocks/AMZN/bars").expect()["bars"]}
    assert [again[bar["date"]] for bar in bars[settled]] == bars[settled]


def test_concurrent_buys_cannot_spend_the_same_dollar(account):
    with ThreadPoolExecutor(50) as pool:
        replies = list(pool.map(lambda _: buy(account, shares=1), range(200)))
    assert Counter(reply.status for reply in replies) == {201: 100, 422: 100}
    after = account.get().expect()
    assert after["cash"] == "0.00"
    assert Decimal(after["positions"][0]["shares"]) == 100


def test_a_repeated_order_trades_once(account):
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: buy(account, shares=1, clientOrderId="a"), range(8)))
    assert Counter(reply.status for reply in replies) == {201: 1, 200: 7}
    assert len({reply.body for reply in replies}) == 1
    assert account.get().expect()["cash"] == "4950.00"


def test_an_order_by_dollars_buys_fractions(account):
    order = buy(account, amount=125).expect(201)
    assert (order["status"], Decimal(order["shares"])) == ("filled", Decimal("2.5"))
    assert order["fill"]["amount"] == "125.00"
    assert order["fill"]["date"] == "2019-06-03"


def test_a_sale_realizes_its_gain(account):
    buy(account, "UP", shares=4).expect(201)
    account.post("/advance", {"to": "2019-06-07"}).expect()
    account.post("/orders", {"symbol": "UP", "side": "sell", "shares": 4}).expect(201)
    after = account.get().expect()
    assert (after["realizedGain"], after["cash"], after["positions"]) == ("4.00", "5004.00", [])


def test_apple_on_a_real_day(start_server, shared):
    api = start_server("--history", shared / "history").api
    account = api.open_account(market="history", start="2014-05-01")
    assert buy(account, "AAPL", shares=10).expect(201)["fill"]["price"] == "591.48"
    assert account.get().expect()["cash"] == "14085.20"
