"""What must be true of the books after any fault."""

from decimal import Decimal

from support.program import poll, run

DATABASE = "paperfolio.sqlite"
CASH = 1_000_000_000


def open_account(server):
    """An account in which PAYS costs $50 for good."""
    return server.api.open_account(market="history", start="2019-06-03", cash=CASH)


def buy(account, key):
    order = {"symbol": "PAYS", "side": "buy", "shares": 1, "clientOrderId": str(key)}
    return account.post("/orders", order)


def assert_bought(account, keys):
    """The ledger has one `buy` for each key and no other, and the totals agree with it."""
    ledger = account.get("/export/account.json").expect()["ledger"]
    orders = [entry["event"]["orderEnded"]["order"] for entry in ledger[1:]]
    assert sorted(order["clientOrderId"] for order in orders) == sorted(map(str, keys))
    books = account.get().expect()
    assert Decimal(books["cash"]) == CASH - 50 * len(keys)
    assert sum(int(position["shares"]) for position in books["positions"]) == len(keys)


def assert_verifies(server):
    result = run("verify", "--data", server.data)
    assert result.returncode == 0, result.stderr


def ended(account, number):
    """The order, once it is no longer open."""
    return poll(
        lambda: account.get(f"/orders/{number}").expect(),
        until=lambda order: order["status"] != "open",
    )
