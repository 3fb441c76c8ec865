"""Ten years with a holding and a resting order in every stock, beside backtrader."""

import csv
import itertools
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from harness.bench import Bench, Row, Session, in_turns, seconds
from harness.prices import price_files, read_bars

BACKTRADER = Path(__file__).parents[1] / "references/backtrader_replay.py"


def measure(bench: Bench) -> Iterator[Row]:
    files = price_files(bench.history)
    plain = bench.folder / "plain"
    plain.mkdir()
    for file in files:
        bars = read_bars(file)
        with (plain / file.name).open("w") as copy:
            csv.writer(copy).writerows(bar.values() for bar in bars)
    runs = itertools.count()

    def replay() -> float:
        start = time.perf_counter()
        with bench.server("--history", bench.history, data=f"data-{next(runs)}") as server:
            session = Session(server)
            account = session.open_account(market="history", start=bars[0]["date"])
            for file in files:
                order = {"symbol": file.stem, "shares": "100"}
                session.fetch(f"{account}/orders", order | {"side": "buy"})
                resting = {"side": "sell", "type": "limit", "limit": "100000", "timeInForce": "gtc"}
                session.fetch(f"{account}/orders", order | resting)
            end = session.json(f"{account}/advance", {"to": bars[-1]["date"]})
            elapsed = time.perf_counter() - start
        if (end["date"], len(end["positions"])) != (bars[-1]["date"], len(files)):
            raise RuntimeError(f"The replay ended as {end}")
        return elapsed

    command = [sys.executable, BACKTRADER, plain]
    ours, theirs = in_turns(
        replay, lambda: seconds(lambda: subprocess.run(command, check=True)), rounds=7
    )
    yield Row(
        f"Ten years, {len(files)} holdings and resting orders, from process start",
        f"{ours:.2f} s",
        f"backtrader, {theirs:.1f} s",
        f"{theirs / ours:.1f} times faster",
        "20",
        theirs / ours >= 20,
    )
