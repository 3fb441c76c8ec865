import MarketData

/// What is known of a ``HistoryFolder`` once all of its files have been read.
struct FolderSurvey: Sendable {
    /// Every day on which any stock traded, oldest first.
    let sessions: [Day]
    /// The readable stocks, best known first, each with its first day.
    let stocks: [(listing: Listing, since: Day)]
    let problems: [String]
    let fingerprint: String

    init(of files: [Symbol: FolderFile]) async {
        let symbols = Catalog.bestKnownFirst(Set(files.keys))
        let results = await symbols.concurrentMap { await files[$0]?.contents.value }
        var (days, daysOfLast) = (Set<Day>(), [Day]())
        var stocks: [(listing: Listing, since: Day)] = []
        var problems: [String] = []
        var digest: UInt64 = 0
        for case (let symbol, let result?) in zip(symbols, results) {
            switch result {
            case .failure(let problem):
                problems.append(problem.sentence)
            case .success(let history):
                guard let first = history.bars.first else { continue }
                // Most files have the same days, and comparing them is quicker than hashing them.
                if !history.bars.lazy.map(\.day).elementsEqual(daysOfLast) {
                    daysOfLast = history.bars.map(\.day)
                    days.formUnion(daysOfLast)
                }
                var listing = HistoryFolder.listing(of: symbol)
                listing.currency = history.currency
                stocks.append((listing, first.day))
                digest &+= Self.digest(of: history, named: symbol)
            }
        }
        sessions = days.sorted()
        self.stocks = stocks
        self.problems = problems
        fingerprint = String(digest, radix: 16)
    }

    private static func digest(of history: PriceHistory, named symbol: Symbol) -> UInt64 {
        var hash = Dice(seed: 0)[symbol.description][history.currency.description]
        for bar in history.bars {
            hash = hash[bar.day.ordinal][Int(bar.open.units)][Int(bar.high.units)]
            hash = hash[Int(bar.low.units)][Int(bar.close.units)][bar.volume ?? -1]
        }
        for split in history.splits { hash = hash[split.day.ordinal][split.ratio.description] }
        for dividend in history.dividends {
            hash = hash[dividend.day.ordinal][Int(dividend.perShare.units)]
        }
        return hash.state
    }
}
