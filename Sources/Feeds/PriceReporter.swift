import MarketData

/// Writes news out of a stock's own prices, for markets that have no other. Every headline says
/// so, and none gives a reason for a move.
struct PriceReporter {
    static let simulated = PriceReporter(label: "Simulated", source: "Simulated") {
        TradingCalendar.aroundTheClock.hours(on: $0).closes - .seconds(1)
    }

    static let historical = PriceReporter(label: "Derived from prices", source: "Price history") {
        TradingCalendar.nyse.hours(on: $0).closes
    }

    /// How many sessions back it looks for large moves.
    static let sessionsCovered = 60
    private static let largeMovesReported = 6
    private static let actionsReported = 4

    let label: String
    let source: String
    let closingTime: @Sendable (Day) -> Timestamp

    /// The last session, the largest recent moves, and the last splits and dividends, newest first.
    func articles(about name: String, in history: PriceHistory) -> [Article] {
        func amount(_ price: Price) -> String {
            let digits = price.written(decimals: 2...4)
            return history.currency == .usd ? "$\(digits)" : "\(digits) \(history.currency)"
        }
        var stories: [(day: Day, text: String)] = []
        for split in history.splits.suffix(Self.actionsReported) {
            let kind = split.ratio.isReverse ? "reverse split" : "split"
            stories.append((split.day, "has a \(split.ratio.new)-for-\(split.ratio.old) \(kind)"))
        }
        for dividend in history.dividends.suffix(Self.actionsReported) {
            stories.append((dividend.day, "goes ex-dividend, \(amount(dividend.perShare)) a share"))
        }
        for (bar, change) in notableMoves(in: history) {
            let size = change.magnitude.written(decimals: 2...2)
            let verb = change.isPositive ? "rises" : "falls"
            let move = size == "0.00" ? "is flat" : "\(verb) \(size)%"
            stories.append((bar.day, "\(move), closing at \(amount(bar.close))"))
        }
        return stories.sorted { $0.day > $1.day }.map {
            Article(
                title: "\(label): \(name) \($0.text)", source: source,
                published: closingTime($0.day))
        }
    }

    private func notableMoves(in history: PriceHistory) -> [(bar: Bar, change: Percent)] {
        let bars = history.bars.suffix(Self.sessionsCovered + 1)
        let moves: [(bar: Bar, change: Percent)] = zip(bars, bars.dropFirst()).compactMap {
            let before = history.splitRatio(after: $0.day, through: $1.day).restate($0.close)
            guard let change = Percent($1.close - before, of: before) else { return nil }
            return ($1, change)
        }
        let largest = moves.dropLast().sorted { $0.change.magnitude > $1.change.magnitude }
        return Array(largest.prefix(Self.largeMovesReported)) + moves.suffix(1)
    }
}
