import MarketData

extension PriceHistory {
    /// What traded, from prices that were restated for `splits` and rounded. Undoing a split
    /// multiplies that rounding (194.84 comes back as 194.839988), so it is rounded away again.
    init(
        undoing splits: [Split], in bars: [Bar], dividends: [Dividend], _ unit: Denomination
    ) {
        let rough = PriceHistory(splitAdjusted: bars, splits: splits, dividends: dividends)
        let lastSplit = rough.splits.last?.day ?? Day(ordinal: .min)
        func quoted(_ price: Price) -> Price {
            price.rounded(toDecimals: unit.isMinorUnit || price < Price(whole: 1) ? 4 : 2)
        }
        self.init(
            currency: unit.currency,
            bars: rough.bars.compactMap { bar in
                guard bar.day < lastSplit else { return bar }
                return Bar(
                    day: bar.day, open: quoted(bar.open), high: quoted(bar.high),
                    low: quoted(bar.low),
                    close: quoted(bar.close), volume: bar.volume)
            },
            splits: splits,
            dividends: rough.dividends.map {
                let decimals = $0.day < lastSplit ? 4 : Price.decimals
                return Dividend(day: $0.day, perShare: $0.perShare.rounded(toDecimals: decimals))
            })
    }
}
