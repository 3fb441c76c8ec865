import MarketData

extension Fetched<PriceHistory> {
    /// A stand-in with a short memory adds to a long history, and does not replace it.
    static func extending(_ old: Self, with new: Self) -> Self {
        guard old.provider != new.provider || old.value.bars.count > new.value.bars.count,
            old.value.currency == new.value.currency, let first = new.value.bars.first?.day,
            old.value.bars.last?.day ?? first >= first
        else { return new }
        let earlier = old.value.through(first - 1)
        guard !earlier.bars.isEmpty else { return new }
        var joined = new
        joined.isStorable = old.isStorable && new.isStorable
        joined.value = PriceHistory(
            currency: earlier.currency, bars: earlier.bars + new.value.bars,
            splits: earlier.splits + new.value.splits.filter { $0.day >= first },
            dividends: earlier.dividends + new.value.dividends.filter { $0.day >= first })
        return joined
    }
}

extension PriceHistory {
    /// Whether `quote` starts its day so far from the last close that a split may be missing here.
    func seemsToLackSplit(before quote: Quote) -> Bool {
        let today = quote.time.newYorkDay
        guard let last = bar(onOrBefore: today - 1) else { return false }
        let expected = splitRatio(after: last.day, through: today).restate(last.close)
        func isFar(_ price: Price?, by percent: Int) -> Bool {
            price.map { ($0 - expected).magnitude > expected.portion(Percent(whole: percent)) }
                ?? false
        }
        return isFar(quote.previousClose, by: 15) || isFar(quote.open ?? quote.price, by: 30)
    }
}
