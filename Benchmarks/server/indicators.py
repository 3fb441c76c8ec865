"""The eight indicators over ten years, beside TA-Lib. Each side starts from arrays of prices."""

import subprocess
from collections.abc import Iterator

import numpy
import talib

from harness.bench import Bench, Row, in_turns, median_seconds
from harness.prices import price_files, read_bars
from support.program import BINARY


def measure(bench: Bench) -> Iterator[Row]:
    file = price_files(bench.history)[0]
    bars = read_bars(file)
    high, low, close = (
        numpy.array([float(bar[column]) for bar in bars]) for column in ("high", "low", "close")
    )

    def all_eight() -> None:
        talib.SMA(close, 20)
        talib.EMA(close, 10)
        talib.STOCH(high, low, close, 5, 3, 0, 3, 0)
        talib.RSI(close, 14)
        talib.ADX(high, low, close, 14)
        talib.CCI(high, low, close, 20)
        talib.BBANDS(close, 20, 2, 2)
        talib.MACD(close, 12, 26, 9)

    timer = [BINARY.with_name("IndicatorTimer"), file]
    ours, theirs = in_turns(
        lambda: float(subprocess.run(timer, capture_output=True, check=True).stdout),
        lambda: median_seconds(all_eight, runs=1001),
    )
    yield Row(
        "Eight indicators over ten years",
        f"{ours * 1e6:.0f} µs",
        f"TA-Lib, {theirs * 1e6:.0f} µs",
        f"{ours / theirs:.2f} times its time",
        "1.5",
        ours / theirs <= 1.5,
    )
