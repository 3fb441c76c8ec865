"""Makes the sample database of the current schema, with `make schema-sample`.

It is written by the program itself, on made-up prices. Beside it goes what the API said of it then.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

from faults.books import DATABASE, ended
from support import history
from support.program import Server, run

FOLDER = Path(__file__).with_name("schemas")
USER = "Sample"
BOOKS = ("name", "market", "fills", "cash", "buyingPower", "realizedGain", "favorites")


def schema_version(file):
    with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def facts(api):
    """What no later release may change, and the passing of time does not."""
    accounts = {}
    for books in api.get("/api/v1/accounts").expect()["accounts"]:
        account = api.at(f"/api/v1/accounts/{books['id']}")
        activity = account.get("/activity").expect()["activity"]
        accounts[books["id"]] = {field: books[field] for field in BOOKS} | {
            "positions": [[p["symbol"], p["shares"], p["costBasis"]] for p in books["positions"]],
            "openOrders": [order["explanation"] for order in books["openOrders"]],
            "activity": [f"{item['time']} {item['receipt']}" for item in activity],
        }
    bars = api.first_account().get("/stocks/F/bars?from=2021-03-01&to=2021-03-03").expect()["bars"]
    return {"accounts": accounts, "simulatedCloses": [bar["close"] for bar in bars]}


def trade(api):
    def order(account, side, symbol, **terms):
        return account.post("/orders", {"symbol": symbol, "side": side} | terms).expect(201)

    resting = {"timeInForce": "gtc"}
    practice = api.first_account()
    practice.put("/favorites", {"symbols": ["MSFT", "AAPL"]}).expect()
    order(practice, "buy", "AAPL", shares="2.5", clientOrderId="first")
    order(practice, "buy", "F", amount=500)
    order(practice, "sell", "AAPL", shares=1)
    order(practice, "buy", "F", shares=100, type="limit", limit="0.01", **resting)
    stop = order(practice, "sell", "F", shares=1, type="trailing_stop", trail="90%", **resting)
    practice.delete(f"/orders/{stop['id']}").expect()
    ended(practice, order(practice, "buy", "F", shares=1, type="limit", limit=1000)["id"])

    # Enough sessions for a snapshot, with a dividend, a split and an expiry on the way.
    replay = api.open_account("Replay", "history", start="2020-03-02")
    order(replay, "buy", "PAYS", shares=10)
    order(replay, "buy", "SPLIT", shares=10)
    order(replay, "sell", "SPLIT", shares=4, type="stop_limit", stop=20, limit=19, **resting)
    order(replay, "buy", "UP", shares=1, type="limit", limit=1)
    replay.post("/advance", {"to": "2020-07-01"}).expect()
    order(replay, "sell", "SPLIT", shares=5)

    holdings = "symbol,name,shares,price,cost,currency\nACME,Acme,3,10,25,USD\nOY,Oy,2,5,,EUR\n"
    api.post("/api/v1/accounts/import?name=Statement", holdings).expect(201)


def main():
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryDirectory() as prices:
        history.write(Path(prices))
        with closing(
            Server(Path(data), ["--require-login", "--history", prices]).start()
        ) as server:
            api = server.add_user(USER)
            trade(api)
            tomorrow = (datetime.now(timezone.utc) + timedelta(days=1)).isoformat()
            record = {"authorization": api.headers, "nextDay": tomorrow, "facts": facts(api)}
            sample = FOLDER / f"{schema_version(Path(data) / DATABASE)}.sqlite"
            result = run("backup", sample, "--data", data)
    if result.returncode != 0:
        raise SystemExit(result.stderr)
    sample.chmod(0o644)
    sample.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n")


if __name__ == "__main__":
    main()
