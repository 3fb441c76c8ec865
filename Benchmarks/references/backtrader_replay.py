"""Buys each stock in a folder, offers it at a price that never comes, and runs to the end."""

import sys
from pathlib import Path

import backtrader


class Hold(backtrader.Strategy):
    def nextstart(self) -> None:
        for stock in self.datas:
            self.buy(stock, size=100)
            self.sell(stock, size=100, price=100_000, exectype=backtrader.Order.Limit)


def main() -> None:
    engine = backtrader.Cerebro(stdstats=False)
    engine.broker.set_cash(1e9)
    for file in Path(sys.argv[1]).iterdir():
        layout = {"headers": False, "dtformat": "%Y-%m-%d", "openinterest": -1}
        engine.adddata(backtrader.feeds.GenericCSVData(dataname=str(file), **layout))
    engine.addstrategy(Hold)
    engine.run()
    if any(engine.broker.getposition(stock).size != 100 for stock in engine.datas):
        sys.exit("backtrader did not end with every holding")


if __name__ == "__main__":
    main()
